/**
 * Our own deck. The species are real; their lengths (about the greatest recorded) and zones were
 * compiled by a language model. Costs, points and abilities are our design.
 */

import type { FishCard } from './card';
import { GAME_END } from './deck/game-end';
import { IF_ACTIVATED } from './deck/if-activated';
import { STARTERS } from './deck/starters';
import { WHEN_PLAYED } from './deck/when-played';

/** Names our deck in stored matches. A rebalanced deck would be a new set, with a new id. */
export const FINSPAN_SET_ID = 'fathom-1';

/** The deck that Finspan plays by default: 125 main cards and 10 starters. It is not the retail one. */
export const FINSPAN_CARDS: readonly FishCard[] = [
  ...WHEN_PLAYED,
  ...IF_ACTIVATED,
  ...GAME_END,
  ...STARTERS,
];
