/** `bgio-fathom/finspan/sharks-and-reefs/react`: the expansion, with what the board needs to draw it. */
export { sharksAndReefsWithArt as sharksAndReefs } from '../../../games/finspan/sharks-and-reefs/board';
