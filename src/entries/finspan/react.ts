/** `bgio-fathom/finspan/react`: Finspan's board and its parts. */
export { FinspanBoard, type FinspanBoardOptions } from '../../games/finspan/board/finspan-board';
export { FinspanCard, type FinspanCardProps } from '../../games/finspan/board/finspan-card';
export { FinspanMat, type FinspanMatProps } from '../../games/finspan/board/finspan-mat';
export type { FinspanBoardExpansion } from '../../games/finspan/board/added';
