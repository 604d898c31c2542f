/** `bgio-fathom/finspan/react`: Finspan's board and its parts. */
export { FinspanBoard, type FinspanBoardOptions } from '../../games/finspan/board/finspan-board';
