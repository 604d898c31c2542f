import type { AiEnumerate, Game, LongFormMove, MoveMap, TurnConfig } from 'boardgame.io';
import type { Outcome, Result, Rules, Table, View } from '../engine/contract';
import { flowOf, seatOf, takeMove, viewerOf, viewOf, type Match } from './match';
import { checkOptions, playersIn, readSetupData, type GameOptions } from './options';
import { refusalPlugin, type RefusalApi } from './refusal-plugin';

/** What the plugin adds to the context of moves and hooks. */
type Extras<G> = { refusal: RefusalApi; plain: G };

const NO_EVENTS = {
  endGame: false,
  endPhase: false,
  endTurn: false,
  setPhase: false,
  endStage: false,
  setStage: false,
  pass: false,
  setActivePlayers: false,
};

function createMoves<State, GameTable extends Table>(
  rules: Rules<State, View, GameTable>,
  { seed, from }: GameOptions<State>,
): MoveMap<Match<State, GameTable>, Extras<Match<State, GameTable>>> {
  type G = Match<State, GameTable>;
  const deal = (table: GameTable): Result<State> =>
    from === undefined
      ? { ok: true, state: rules.setup(seed === undefined ? table : { ...table, seed }) }
      : rules.migrate(from);

  const createMove = (name: string): LongFormMove<G, Extras<G>> => ({
    client: false,
    redact: true,
    // Else simultaneous moves are dropped. Prompt ids stop repeats.
    ignoreStaleStateID: true,
    // Else even a refused move is counted in `ctx`.
    noLimit: true,
    move({ plain, ctx, playerID, refusal, log }, ...args: unknown[]) {
      const seat = seatOf(ctx, playerID);
      const result: Result<State> =
        seat === null
          ? { ok: false, code: 'notASeat', message: 'Only a seat can move.' }
          : takeMove(rules, plain, { seat, name, args }, deal);
      if (!result.ok) return refusal.refuse(seat, result);
      refusal.accept();
      log.setMetadata({ events: rules.openEvents(result.state) });
      // Frozen, so that immer does not walk it.
      return Object.freeze({ table: plain.table, hotseat: plain.hotseat, state: result.state });
    },
  });

  // With a prototype, a move named `toString` would be found, and its result would become G.
  const moves: MoveMap<G, Extras<G>> = Object.create(null);
  for (const name of ['choose', 'start', ...rules.moves]) moves[name] = createMove(name);
  return moves;
}

/**
 * Mirrors the rules in `ctx`. Active players that are set along with the end of a turn or phase are
 * lost, so a move raises one event, and a new turn sets its own.
 */
function createTurn<State, G extends Match<State>>(rules: Rules<State>): TurnConfig<G, Extras<G>> {
  const current = ({ G }: { G: G }): number => Number(flowOf(rules, G).current);
  return {
    order: { first: current, next: current },
    onBegin({ plain, events }) {
      events.setActivePlayers({ value: flowOf(rules, plain).active });
    },
    onMove({ plain, ctx, events, refusal }) {
      if (refusal.verdict !== null || plain.state === null) return;
      const outcome = rules.outcome(plain.state);
      if (outcome) {
        events.setActivePlayers({ value: {} });
        events.endGame(outcome);
        return;
      }
      const flow = flowOf(rules, plain);
      if (flow.phase !== ctx.phase) events.setPhase(flow.phase);
      else if (flow.current !== ctx.currentPlayer) events.endTurn({ next: flow.current });
      else events.setActivePlayers({ value: flow.active });
    },
  };
}

/** Without `takeBack`, with which a random bot would never finish. */
function enumerate({ prompt }: View): AiEnumerate {
  return (prompt?.options ?? [])
    .filter(({ move }) => move !== 'takeBack')
    .map(({ move, args }) => ({ move, args: [args] }));
}

function problemOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/**
 * Turns any `Rules` into a boardgame.io `Game`. Call it once and share the result: `Local()` finds
 * a match by the identity of its game.
 */
export function toGame<
  State,
  GameView extends View,
  GameTable extends Table,
  GameOutcome extends Outcome,
>(
  rules: Rules<State, GameView, GameTable, GameOutcome>,
  options: GameOptions<NoInfer<State>> = {},
): Game<GameView> {
  type G = Match<State, GameTable>;
  checkOptions(options);
  const { hotseat = false, from, name = rules.name } = options;
  const position = from === undefined ? undefined : playersIn(rules, from);

  const game: Game<G, Extras<G>, unknown> = {
    name,
    minPlayers: position ?? rules.minPlayers,
    maxPlayers: position ?? rules.maxPlayers,
    // The framework's generator is unused, but its seed is public and by default the time.
    seed: 'unused',
    disableUndo: true,
    events: { ...NO_EVENTS },
    plugins: [refusalPlugin<G>()],
    validateSetupData: (setupData, players) =>
      hotseat
        ? 'A hotseat game shows hands to spectators, so it is for the single-player client only.'
        : problemOf(() => readSetupData(rules, setupData, players, position)),
    setup({ ctx, refusal }, setupData) {
      const table = readSetupData(rules, setupData, ctx.numPlayers, position);
      refusal.accept();
      return Object.freeze({ table, hotseat, state: null });
    },
    moves: createMoves(rules, options),
    phases: Object.fromEntries(rules.phases.map((phase) => [phase, { start: phase === 'setup' }])),
    turn: createTurn<State, G>(rules),
    playerView: ({ G, ctx, playerID }) => viewOf(rules, G, viewerOf(G, ctx, playerID)),
    ai: {
      // A bot gets the stored G from the single-player client, and a view from any other.
      enumerate: (G: G | GameView, ctx, playerID) =>
        enumerate('hint' in G ? G : viewOf(rules, G, viewerOf(G, ctx, playerID))),
    },
  };
  // `Game` has one type for the stored G and for the view, and a board must get the view's.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return game as unknown as Game<GameView>;
}
