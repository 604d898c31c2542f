/** A board's props without a client, for whatever shows a state that no match holds. */
import type { Outcome, Rules, Seat, Table, View } from '../engine/contract';
import type { BoardPropsOf } from './client';

const doNothing = (): void => undefined;

/** The log of a match that started from this position, so that `history` and `cardsOf` work. */
function logOf<State>(rules: Rules<State>, state: State): BoardPropsOf<View>['log'] {
  const action = {
    type: 'MAKE_MOVE',
    payload: { type: 'start', args: [], playerID: '0' },
  } as const;
  const metadata = { events: rules.openEvents(state) };
  return [{ action, _stateID: 0, turn: 1, phase: 'setup', metadata }];
}

/** What boardgame.io would give a board at a state. The moves do nothing. */
export function propsOf<State, GameView extends View, End extends Outcome>(
  rules: Rules<State, GameView, Table, End>,
  state: State & { seats: Seat[] },
  seat: Seat | null,
): BoardPropsOf<GameView, End> {
  if (seat !== null && !state.seats.includes(seat)) {
    throw new Error(`boardProps takes a seat from '0' to '${state.seats.at(-1)}', or null.`);
  }
  const G = rules.view(state, seat);
  const { phase, current, active } = rules.flow(state);
  const gameover = rules.outcome(state);
  const ctx = {
    numPlayers: state.seats.length,
    playOrder: [...state.seats],
    playOrderPos: Number(current),
    currentPlayer: current,
    activePlayers: active,
    phase,
    turn: 1,
    numMoves: 0,
  };
  const props: Omit<BoardPropsOf<GameView>, 'moves' | 'ctx'> & { moves: object; ctx: object } = {
    G,
    ctx: gameover ? { ...ctx, gameover, phase: null, activePlayers: null } : ctx,
    plugins: { refusal: { data: null } },
    log: logOf(rules, state),
    moves: Object.fromEntries(['choose', 'start', ...rules.moves].map((name) => [name, doNothing])),
    events: {},
    playerID: seat,
    matchID: 'default',
    isActive: G.prompt !== null,
    isConnected: true,
    isMultiplayer: false,
    chatMessages: [],
    sendChatMessage: doNothing,
    reset: doNothing,
    undo: doNothing,
    redo: doNothing,
    _undo: [],
    _redo: [],
    _stateID: 1,
  };
  // The compiler cannot see that `rules.moves` names every move, and boardgame.io's types deny that
  // `ctx.phase` is null at the end.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return props as BoardPropsOf<GameView, End>;
}
