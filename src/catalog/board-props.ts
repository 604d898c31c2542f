import { propsOf } from '../boardgame/board-props';
import type { Seat } from '../engine/contract';
import type { FinspanBoardProps } from '../games/finspan/game';
import type { FinspanState } from '../games/finspan/rules/state';
import type { UnfathomableBoardProps } from '../games/unfathomable/game';
import type { UnfathomableState } from '../games/unfathomable/rules/state';
import { finspanRulesFor } from '../games/finspan/position/position';
import { unfathomableRulesFor } from '../games/unfathomable/position/position';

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
