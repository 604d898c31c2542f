export { finspanPosition, finspanRulesFor } from './finspan-position';
export type {
  FinspanNautomaSpec,
  FinspanPlayerSpec,
  FinspanPositionSpec,
  FinspanSpaceSpec,
} from './finspan-spec';
export { unfathomablePosition, unfathomableRulesFor } from './unfathomable-position';
export type {
  UnfathomableDecksSpec,
  UnfathomablePlayerSpec,
  UnfathomablePositionSpec,
} from './unfathomable-spec';
export { boardProps } from './board-props';
