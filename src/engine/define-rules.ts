import { applyMove, type PromptCache } from './apply';
import type { Flow, Playout, Result, Rules, Seat } from './contract';
import type { Definition, Types } from './definition';
import { noted } from './noted';
import { InPlace } from './playout';
import { pendingPrompts, runnerOf, settle } from './run';
import { sampleState } from './sample';
import { movesOf } from './stages';
import { FORMAT, revisionOf, seatIndex, type Unions } from './state';
import type { RawPrompt } from './steps';
import { buildPreview, buildView, openEvents, type EventOf, type FullView } from './view';

export interface RulesOf<U extends Unions, T extends Types<U>> extends Rules<
  T['state'],
  FullView<U, T>,
  T['table'],
  U['outcome']
> {
  playout(state: T['state']): Playout<T['state'], FullView<U, T>, U['outcome'], RawPrompt<U>>;
}

/** What has been worked out from one state, each part when it was first needed. */
interface Known<U extends Unions, T extends Types<U>> {
  prompts: readonly RawPrompt<U>[] | undefined;
  events: EventOf<U>[] | undefined;
  /** The spectator's, and then by seat. */
  views: (FullView<U, T> | undefined)[];
}

/** Turns a game's steps, views and texts into its public `Rules`. */
export function defineRules<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
): RulesOf<U, T> {
  type State = T['state'];
  const runner = runnerOf(game.machine);
  const known = noted<State, Known<U, T>>(() => ({
    prompts: undefined,
    events: undefined,
    views: [],
  }));
  const prompts: PromptCache<U, State> = {
    runner,
    of: (state) => (known(state).prompts ??= pendingPrompts(runner, state)),
    keep(state, open) {
      known(state).prompts = open;
    },
  };
  const eventsOf = (state: State): EventOf<U>[] =>
    (known(state).events ??= openEvents<U>(game.texts(state.cardSet), state));

  function migrate(state: State): Result<State> {
    if (state.format !== FORMAT) {
      const message = `This match is stored in format ${state.format}; this release reads format ${FORMAT}.`;
      return { ok: false, code: 'unknownFormat', message };
    }
    if (revisionOf(state) > revisionOf(game)) {
      const message = `This match began under revision ${state.revision} of the rules; this release has revision ${revisionOf(game)}.`;
      return { ok: false, code: 'unknownFormat', message };
    }
    if (!game.cardSets.includes(state.cardSet)) {
      const expansion = game.missingExpansion?.(state);
      if (expansion !== undefined) {
        const message = `This match uses the expansion ${expansion}. Give the game that expansion to open it.`;
        return { ok: false, code: 'unknownExpansion', message };
      }
      const message = `This match uses the card set ${state.cardSet}. Give the game those cards to open it.`;
      return { ok: false, code: 'unknownCardSet', message };
    }
    return { ok: true, state };
  }

  /** Prompts and views are kept by state and share its lists, but a playout's state changes. */
  const atRest = (state: State): State =>
    state.events === null ? game.machine.copy(state) : state;

  /** Nothing in such a state can be trusted, so the table is bare and the hint says why. */
  function unreadableView(seat: Seat | null, hint: string): FullView<U, T> {
    const bare = buildPreview(game, game.readTable({ players: game.minPlayers }), null);
    return { ...bare, hint, seat, waitingOn: [] };
  }

  function view(stored: State, viewer: Seat | null): FullView<U, T> {
    const opened = migrate(stored);
    if (!opened.ok) return unreadableView(viewer, opened.message);
    const state = atRest(opened.state);
    const seat = viewer !== null && state.seats.includes(viewer) ? viewer : null;
    const at = seat === null ? 0 : seatIndex(seat) + 1;
    return (known(state).views[at] ??= buildView(
      game,
      state,
      prompts.of(state),
      eventsOf(state),
      seat,
    ));
  }

  function flow(state: State): Flow {
    const active: Flow['active'] = {};
    if (!migrate(state).ok) return { phase: 'setup', current: '0', active };
    for (const { seat, fields } of prompts.of(atRest(state))) active[seat] = fields.kind;
    return { phase: game.phase(state), current: game.current(state), active };
  }

  return {
    name: game.name,
    minPlayers: game.minPlayers,
    maxPlayers: game.maxPlayers,
    revision: revisionOf(game),
    phases: Object.keys(game.stages.phases),
    moves: [...movesOf(game.stages), 'takeBack'],
    stages: game.stages,
    factoryOnly: game.factoryOnly,
    readTable: (input) => game.readTable(input),
    setup(table) {
      const state = game.deal(game.readTable(table));
      prompts.keep(state, settle(runner, state));
      return state;
    },
    waitingOn: (state) => (migrate(state).ok ? [...state.waiting] : []),
    view,
    apply(stored, seat, move) {
      const opened = migrate(stored);
      return opened.ok ? applyMove(game, prompts, atRest(opened.state), seat, move) : opened;
    },
    outcome: (state) => state.outcome ?? undefined,
    sample: (seen, seed) => sampleState(game, runner, seen, seed),
    playout(stored) {
      const opened = migrate(stored);
      if (!opened.ok) throw new Error(opened.message);
      return new InPlace(runner, opened.state, view);
    },
    flow,
    openEvents: (state) => (migrate(state).ok ? eventsOf(state) : []),
    preview: (table, seat) => buildPreview(game, table, seat),
    migrate,
  };
}
