/**
 * Our own cards for the expansion. The species are real; their lengths (about the greatest recorded)
 * and zones were compiled by a language model. Costs, points and abilities are our design.
 */
import type { FishCard } from '../../cards/card';
import { ALL_PLAYERS } from './deck/all-players';
import { GAME_END } from './deck/game-end';
import { IF_ACTIVATED } from './deck/if-activated';
import { SECOND_BENEFIT } from './deck/second-benefit';
import { STARTERS } from './deck/starters';
import { WHEN_PLAYED } from './deck/when-played';

/** The 75 main cards and 5 starters that Sharks & Reefs adds. They are not the retail ones. */
export const REEF_CARDS: readonly FishCard[] = /* @__PURE__ */ [
  WHEN_PLAYED,
  ALL_PLAYERS,
  SECOND_BENEFIT,
  IF_ACTIVATED,
  GAME_END,
  STARTERS,
].flatMap((cards) => cards.map((card) => ({ ...card, expansion: 'sharksAndReefs' as const })));
