/** `bgio-fathom/unfathomable/react`: Unfathomable's board and its parts. */
export { UnfathomableBoard } from '../../games/unfathomable/board/unfathomable-board';
export {
  UnfathomableCard,
  UnfathomableDials,
  UnfathomableShip,
  type UnfathomableCardProps,
  type UnfathomableDialsProps,
  type UnfathomableShipProps,
} from '../../games/unfathomable/board/parts';
