/** `bgio-fathom/unfathomable/react`: Unfathomable's board and its parts. */
export { UnfathomableBoard } from '../../games/unfathomable/board/unfathomable-board';
