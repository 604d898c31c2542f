/** Every shipped expansion, for the entries that serve every game. */
import { sharksAndReefsForBots } from '../games/finspan/sharks-and-reefs/bot';
import { fromTheAbyssForBots } from '../games/unfathomable/from-the-abyss/bot';

export const FINSPAN_EXPANSIONS = [sharksAndReefsForBots];
export const UNFATHOMABLE_EXPANSIONS = [fromTheAbyssForBots];

/** Puts the shipped expansion in the place of each name. */
const byName =
  <Shipped extends { name: string }>(shipped: readonly Shipped[]) =>
  <Given>(given: readonly Given[] = []): (Given | Shipped)[] =>
    given.map((each) => shipped.find(({ name }) => name === each) ?? each);

export const finspanExpansions = byName(FINSPAN_EXPANSIONS);
export const unfathomableExpansions = byName(UNFATHOMABLE_EXPANSIONS);
