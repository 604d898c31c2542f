export { finspanPosition, unfathomablePosition } from '../catalog/positions';
export { finspanRulesFor } from '../games/finspan/position/position';
export type {
  FinspanNautomaSpec,
  FinspanPlayerSpec,
  FinspanPositionSpec,
  FinspanSpaceSpec,
} from '../games/finspan/position/spec';
export { unfathomableRulesFor } from '../games/unfathomable/position/position';
export type {
  UnfathomableDecksSpec,
  UnfathomablePlayerSpec,
  UnfathomablePositionSpec,
} from '../games/unfathomable/position/spec';
export { boardProps } from '../catalog/board-props';
export { checkLesson } from '../react/lesson/check';
