/** The type of our `Game` objects, and `viewOf`, with which a host's own moves and hooks read them. */
import type { FnContext, Game, LongFormMove, PhaseConfig, Plugin, TurnConfig } from 'boardgame.io';
import type { Seat, View } from '../engine/contract';
import type { RemarkReader } from '../engine/talk';

/**
 * The `G` that moves and hooks get. It holds every secret, and its shape is not stable, so read it
 * with `viewOf`.
 */
export type StoredG = object;

/** A host's own plugins add to it. */
type Context<Apis extends Record<string, unknown>> = FnContext<StoredG, Apis>;

/** Whatever a client sends, as in boardgame.io's own moves. */
type MoveArgs = Parameters<LongFormMove['move']> extends [unknown, ...infer Args] ? Args : never;

/** A move of a host's own. It may return boardgame.io's `INVALID_MOVE`. */
export type HostMove<Apis extends Record<string, unknown> = Record<string, unknown>> = (
  context: Context<Apis> & { playerID: Seat },
  ...args: MoveArgs
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- as boardgame.io's moves
) => void | 'INVALID_MOVE';

type WithHooks<Config, Apis extends Record<string, unknown>> = Omit<Config, 'onBegin' | 'onEnd'> & {
  onBegin?: (context: Context<Apis>) => void;
  onEnd?: (context: Context<Apis>) => void;
};

type Turn<GameView, Apis extends Record<string, unknown>> = WithHooks<
  Omit<TurnConfig<GameView, Apis>, 'onMove'>,
  Apis
> & { onMove?: (context: Context<Apis> & { playerID: Seat }) => void };

/**
 * A `Game` whose clients get a `GameView`. boardgame.io has one type for both a client's `G` and
 * the stored one, so its `Game<GameView>` would promise a view to moves and hooks too.
 */
export interface GameOf<
  GameView extends View,
  Apis extends Record<string, unknown> = Record<string, unknown>,
> extends Game<GameView, Apis> {
  moves: Record<
    string,
    HostMove<Apis> | (Omit<LongFormMove<StoredG, Apis>, 'move'> & { move: HostMove<Apis> })
  >;
  phases: Record<string, WithHooks<PhaseConfig<GameView, Apis>, Apis>>;
  turn: Turn<GameView, Apis>;
  plugins: Plugin[];
  endIf?: (context: Context<Apis>) => unknown;
  onEnd?: (context: Context<Apis>) => void;
}

/** What the adapter keeps on a `Game` for our other parts. A spread copies it along. */
export interface Adapter<GameView> {
  view(G: StoredG, seat: Seat | null): GameView;
  /** What fixes the deal, which no state shows before it: the factory's seed and position. */
  deal: unknown;
  readRemark: RemarkReader | undefined;
}

/** From the registry, as an app may hold both the ES and the CommonJS build. */
export const ADAPTER = Symbol.for('bgio-fathom adapter');

export function adapterOf<GameView>(game: Game<GameView>): Adapter<GameView> | undefined {
  const ours: Game<GameView> & { [ADAPTER]?: Adapter<GameView> } = game;
  return ours?.[ADAPTER];
}

/** What a seat may know of the `G` that a move or a hook gets. With no seat, what everyone may. */
export function viewOf<GameView extends View>(
  game: Game<GameView>,
  G: StoredG,
  seat: Seat | null = null,
): GameView {
  const adapter = adapterOf(game);
  if (!adapter) throw new Error('viewOf takes one of our games first, such as Finspan.');
  if (!isStored(G)) {
    throw new Error("viewOf takes the G of a move or a hook. A client's G is a view already.");
  }
  return adapter.view(G, seat);
}

export function isStored(G: unknown): boolean {
  return typeof G === 'object' && G !== null && 'hotseat' in G && 'state' in G;
}
