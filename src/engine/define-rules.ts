import { applyMove, PromptCache } from './apply';
import type { Flow, Result, Rules, Seat } from './contract';
import type { Definition, Types } from './definition';
import { settle } from './run';
import { sampleState } from './sample';
import { movesOf } from './stages';
import { FORMAT, revisionOf, type Unions } from './state';
import { buildPreview, buildView, openEvents, type EventOf, type FullView } from './view';

export type RulesOf<U extends Unions, T extends Types<U>> = Rules<
  T['state'],
  FullView<U, T>,
  T['table'],
  U['outcome']
>;

/** What has been made of one state for people to see. */
interface Shown<U extends Unions, T extends Types<U>> {
  events: EventOf<U>[];
  views: Map<Seat | null, FullView<U, T>>;
}

/** Turns a game's steps, views and texts into its public `Rules`. */
export function defineRules<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
): RulesOf<U, T> {
  type State = T['state'];
  const prompts = new PromptCache(game.machine);
  const shown = new WeakMap<State, Shown<U, T>>();

  function shownOf(state: State): Shown<U, T> {
    let known = shown.get(state);
    if (!known) {
      known = { events: openEvents<U>(game.texts(state.cardSet), state), views: new Map() };
      shown.set(state, known);
    }
    return known;
  }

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

  /** Nothing in such a state can be trusted, so the table is bare and the hint says why. */
  function unreadableView(seat: Seat | null, hint: string): FullView<U, T> {
    const bare = buildPreview(game, game.readTable({ players: game.minPlayers }), null);
    return { ...bare, hint, seat, waitingOn: [] };
  }

  function view(stored: State, viewer: Seat | null): FullView<U, T> {
    const opened = migrate(stored);
    if (!opened.ok) return unreadableView(viewer, opened.message);
    const { state } = opened;
    const seat = viewer !== null && state.seats.includes(viewer) ? viewer : null;
    const { events, views } = shownOf(state);
    const seen = views.get(seat) ?? buildView(game, state, prompts.of(state), events, seat);
    views.set(seat, seen);
    return seen;
  }

  function flow(state: State): Flow {
    const active: Flow['active'] = {};
    if (!migrate(state).ok) return { phase: 'setup', current: '0', active };
    for (const { seat, fields } of prompts.of(state)) active[seat] = fields.kind;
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
      prompts.keep(state, settle(game.machine, state));
      return state;
    },
    waitingOn: (state) => (migrate(state).ok ? [...state.waiting] : []),
    view,
    apply(stored, seat, move) {
      const opened = migrate(stored);
      return opened.ok ? applyMove(game, prompts, opened.state, seat, move) : opened;
    },
    outcome: (state) => state.outcome ?? undefined,
    sample: (seen, seed) => sampleState(game, seen, seed),
    flow,
    openEvents: (state) => (migrate(state).ok ? shownOf(state).events : []),
    preview: (table, seat) => buildPreview(game, table, seat),
    migrate,
  };
}
