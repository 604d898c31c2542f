/** `bgio-fathom/finspan/import`. An entry of its own, so that a game's bundle holds no parser. */
export { CardFileError } from '../../games/finspan/import/card-file-error';
export { parseFinspanCards } from '../../games/finspan/import/parse';

export type { Problem as CardProblem } from '../../games/finspan/cards/problems';
export type { ParsedFinspanCards } from '../../games/finspan/import/parse';
