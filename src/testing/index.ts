export { finspanPosition, finspanRulesFor } from './finspan-position';
export type {
  FinspanNautomaSpec,
  FinspanPlayerSpec,
  FinspanPositionSpec,
  FinspanSpaceSpec,
} from './finspan-spec';
export { boardProps } from './board-props';
