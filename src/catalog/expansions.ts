/** Every shipped expansion, for the entries that serve every game. */
import { sharksAndReefsForBots } from '../games/finspan/sharks-and-reefs/bot';

export const FINSPAN_EXPANSIONS = [sharksAndReefsForBots];

/** Puts the shipped expansion in the place of each name. */
export function finspanExpansions<Given>(
  given: readonly Given[] = [],
): (Given | (typeof FINSPAN_EXPANSIONS)[number])[] {
  return given.map((each) => FINSPAN_EXPANSIONS.find(({ name }) => name === each) ?? each);
}
