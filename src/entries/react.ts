/** `bgio-fathom/react`: both games' boards, and the kit. */
export * from './react/kit';
export { FinspanBoard, type FinspanBoardOptions } from '../games/finspan/board/finspan-board';
export { UnfathomableBoard } from '../games/unfathomable/board/unfathomable-board';
