import type { BoardPropsOf } from '../boardgame';
import type { Outcome, Rules, Seat, Table, View } from '../engine/contract';
import type { FinspanBoardProps } from '../games/finspan/game';
import type { FinspanState } from '../games/finspan/rules/state';
import type { UnfathomableBoardProps } from '../games/unfathomable/game';
import type { UnfathomableState } from '../games/unfathomable/rules/state';
import { finspanRulesFor } from '../games/finspan/position/position';
import { unfathomableRulesFor } from '../games/unfathomable/position/position';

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

function propsOf<State extends { seats: Seat[] }, GameView extends View, End extends Outcome>(
  rules: Rules<State, GameView, Table, End>,
  state: State,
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

/**
 * All the props that boardgame.io would give a board at a position, for a story or a test. `null`
 * is a spectator. The moves do nothing; to play on, give the position to a factory as `from`.
 */
export function boardProps(state: FinspanState, seat: Seat | null): FinspanBoardProps;
export function boardProps(state: UnfathomableState, seat: Seat | null): UnfathomableBoardProps;
export function boardProps(
  state: FinspanState | UnfathomableState,
  seat: Seat | null,
): FinspanBoardProps | UnfathomableBoardProps {
  return state.game === 'finspan'
    ? propsOf(finspanRulesFor(state), state, seat)
    : propsOf(unfathomableRulesFor(state), state, seat);
}
