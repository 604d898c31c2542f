import { applyMove, QuestionCache } from './apply';
import type { Flow, Result, Rules, Seat } from './contract';
import type { Definition, Types } from './definition';
import { settle } from './run';
import { sampleState } from './sample';
import { FORMAT, type Words } from './state';
import { buildPreview, buildView, openEvents, type EventOf, type FullView } from './view';

export type RulesOf<W extends Words, T extends Types<W>> = Rules<
  T['state'],
  FullView<W, T>,
  T['table'],
  W['outcome']
>;

/** What has been made of one state for people to see. */
interface Shown<W extends Words, T extends Types<W>> {
  events: EventOf<W>[];
  views: Map<Seat | null, FullView<W, T>>;
}

/** Turns a game's steps, views and texts into its public `Rules`. */
export function defineRules<W extends Words, T extends Types<W>>(
  game: Definition<W, T>,
): RulesOf<W, T> {
  type State = T['state'];
  const questions = new QuestionCache(game.machine);
  const shown = new WeakMap<State, Shown<W, T>>();

  function shownOf(state: State): Shown<W, T> {
    let known = shown.get(state);
    if (!known) {
      known = { events: openEvents<W>(game.texts(state.cardSet), state), views: new Map() };
      shown.set(state, known);
    }
    return known;
  }

  function migrate(state: State): Result<State> {
    if (state.format !== FORMAT) {
      const message = `This match is stored in format ${state.format}; this release reads format ${FORMAT}.`;
      return { ok: false, code: 'unknownFormat', message };
    }
    if (!game.cardSets.includes(state.cardSet)) {
      const message = `This match uses the card set ${state.cardSet}. Give the game those cards to open it.`;
      return { ok: false, code: 'unknownCardSet', message };
    }
    return { ok: true, state };
  }

  /** Nothing in such a state can be trusted, so the table is bare and the hint says why. */
  function unreadableView(seat: Seat | null, hint: string): FullView<W, T> {
    const bare = buildPreview(game, game.readTable({ players: game.minPlayers }), null);
    return { ...bare, hint, seat, waitingOn: [] };
  }

  function view(stored: State, viewer: Seat | null): FullView<W, T> {
    const opened = migrate(stored);
    if (!opened.ok) return unreadableView(viewer, opened.message);
    const { state } = opened;
    const seat = viewer !== null && state.seats.includes(viewer) ? viewer : null;
    const { events, views } = shownOf(state);
    const seen = views.get(seat) ?? buildView(game, state, questions.of(state), events, seat);
    views.set(seat, seen);
    return seen;
  }

  function flow(state: State): Flow {
    const active: Flow['active'] = {};
    if (!migrate(state).ok) return { phase: 'setup', current: '0', active };
    for (const { seat, topic } of questions.of(state)) active[seat] = topic.kind;
    return { phase: game.phase(state), current: game.current(state), active };
  }

  return {
    name: game.name,
    minPlayers: game.minPlayers,
    maxPlayers: game.maxPlayers,
    phases: game.phases,
    moves: [...game.moves, 'takeBack'],
    factoryOnly: game.factoryOnly,
    readTable: (input) => game.readTable(input),
    setup(table) {
      const state = game.deal(game.readTable(table));
      questions.keep(state, settle(game.machine, state));
      return state;
    },
    waitingOn: (state) => (migrate(state).ok ? [...state.waiting] : []),
    view,
    apply(stored, seat, move) {
      const opened = migrate(stored);
      return opened.ok ? applyMove(game, questions, opened.state, seat, move) : opened;
    },
    outcome: (state) => state.outcome ?? undefined,
    sample: (seen, seed) => sampleState(game, seen, seed),
    flow,
    openEvents: (state) => (migrate(state).ok ? shownOf(state).events : []),
    preview: (table, seat) => buildPreview(game, table, seat),
    migrate,
  };
}
