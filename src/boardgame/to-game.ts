import type { AiEnumerate, Game, LongFormMove, MoveMap, PhaseMap, TurnConfig } from 'boardgame.io';
import type { Outcome, Result, Rules, Table, View } from '../engine/contract';
import { ADAPTER, type Adapter, type GameOf } from './game-type';
import { closedView, flowOf, seatOf, takeMove, viewerOf, viewOfMatch, type Match } from './match';
import { mirrorPlugin } from './mirror-plugin';
import { checkOptions, playersIn, readSetupData, type GameOptions } from './options';
import { refusalPlugin, type Extras } from './refusal-plugin';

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
    // Without this, boardgame.io drops the second of two answers at once. Prompt ids stop repeats.
    ignoreStaleStateID: true,
    // Without this, even a refused move is counted in `ctx`.
    noLimit: true,
    move({ plain, ctx, playerID, refusal, log }, ...args: unknown[]) {
      const seat = seatOf(ctx, playerID);
      const result: Result<State> =
        seat === null
          ? { ok: false, code: 'notASeat', message: 'Only a seat can move.' }
          : takeMove(rules, plain, { seat, name, args }, deal);
      if (!result.ok) return refusal.refuse(seat, result);
      log.setMetadata({ events: rules.openEvents(result.state) });
      const { state } = result;
      const setOut = plain.state === null && from !== undefined;
      // Frozen, so that immer does not walk it.
      return Object.freeze(setOut ? { ...plain, state, from: state } : { ...plain, state });
    },
  });

  // With a prototype, a move named `toString` would be found, and its result would become G.
  const moves: MoveMap<G, Extras<G>> = Object.create(null);
  for (const name of ['choose', 'start', ...rules.moves]) moves[name] = createMove(name);
  return moves;
}

/** A phase's `stages` are for the reader: boardgame.io does not know the field. */
function createPhases<State, G>({ phases, stages }: Rules<State>): PhaseMap<G, Extras<G>> {
  const phaseOf = (phase: string): { start: boolean; stages?: readonly string[] } => ({
    start: phase === 'setup',
    ...(stages && { stages: stages.phases[phase] }),
  });
  return Object.fromEntries(phases.map((phase) => [phase, phaseOf(phase)]));
}

/**
 * A stage lists its moves as `offers`. With boardgame.io's own `moves` it would hide all others, so
 * a wrong move would get no reason, and a host could add none.
 */
function createTurn<State, G extends Match<State>>(rules: Rules<State>): TurnConfig<G, Extras<G>> {
  const current = ({ G }: { G: G }): number => Number(flowOf(rules, G).current);
  const stages = Object.entries(rules.stages?.moves ?? {});
  return {
    order: { first: current, next: current },
    stages: Object.fromEntries(
      stages.map(([stage, offers]): [string, object] => [stage, { offers }]),
    ),
    // The mirror plugin does the work. These are here for a host's hooks that call the game's.
    onBegin: () => undefined,
    onMove: () => undefined,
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
): GameOf<GameView> {
  type G = Match<State, GameTable>;
  checkOptions(options);
  const { hotseat = false, from, name = rules.name } = options;
  const position = from === undefined ? undefined : playersIn(rules, from);

  const game: Game<G, Extras<G>, unknown> & { [ADAPTER]: Adapter<GameView> } = {
    [ADAPTER]: {
      view: (G: G, seat) => viewOfMatch(rules, G, seat),
      deal: [options.seed, from],
      readRemark: rules.readRemark,
    },
    name,
    minPlayers: position ?? rules.minPlayers,
    maxPlayers: position ?? rules.maxPlayers,
    // The framework's generator is unused, but its seed is public and by default the time.
    seed: 'unused',
    disableUndo: true,
    events: { ...NO_EVENTS },
    plugins: [refusalPlugin<G>(), mirrorPlugin<State, G>(rules)],
    validateSetupData: (setupData, players) =>
      hotseat
        ? 'A hotseat game shows hands to spectators, so it is for the single-player client only.'
        : problemOf(() => readSetupData(rules, setupData, players, position)),
    setup({ ctx, refusal }, setupData) {
      if (!refusal) throw new Error(`${name} needs its own plugins: add yours to game.plugins.`);
      const table = readSetupData(rules, setupData, ctx.numPlayers, position);
      refusal.accept();
      return Object.freeze({ table, hotseat, state: null });
    },
    moves: createMoves(rules, options),
    phases: createPhases(rules),
    turn: createTurn<State, G>(rules),
    playerView({ G, ctx, playerID }) {
      const view = viewOfMatch(rules, G, viewerOf(G, ctx, playerID));
      return ctx.gameover === undefined ? view : closedView(view);
    },
    ai: {
      // A bot gets the stored G from the single-player client, and a view from any other.
      enumerate: (G: G | GameView, ctx, playerID) =>
        enumerate('hint' in G ? G : viewOfMatch(rules, G, viewerOf(G, ctx, playerID))),
    },
  };
  // `Game` has one type for the stored G and for the view, and a board must get the view's.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return game as unknown as GameOf<GameView>;
}
