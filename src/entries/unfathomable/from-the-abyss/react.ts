/** `bgio-fathom/unfathomable/from-the-abyss/react`: the expansion, with what the board needs to draw it. */
export { fromTheAbyssWithArt as fromTheAbyss } from '../../../games/unfathomable/from-the-abyss/board';
