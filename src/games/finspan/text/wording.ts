/** The small parts that all of Finspan's texts are made of. */
import { counted } from '../../../engine/english';
import type { Seat } from '../../../engine/contract';
import type { FishCard } from '../cards/card';
import type { GoalId } from '../cards/goal-faces';
import { FORAGE_FISH, type FishId, type SpaceId } from '../cards/mat';
import type { CostKind } from '../types/moves';

/** What to call the players and the fish. */
export interface Wording {
  player(seat: Seat): string;
  fish(id: FishId): string;
}

/** A fish's name. One that is not known goes by its id. */
export function fishName(id: FishId, card: FishCard | undefined): string {
  return (card ?? FORAGE_FISH.find((forage) => forage.id === id))?.name ?? id;
}

export function spaceText(id: SpaceId): string {
  return `${id.slice(0, -1)} ${id.slice(-1)}`;
}

const COST_NOUNS = { cards: 'card', eggs: 'egg', schools: 'school' };

export function amountText(count: number, kind: CostKind): string {
  return kind === 'young' ? `${count} young` : counted(count, COST_NOUNS[kind]);
}

const GOAL_TEXT: Record<GoalId, string> = {
  eggsAndYoung: 'eggs and young',
  smallFish: 'small fish',
  fish: 'fish',
  young: 'young',
  predatorTags: 'predator tags',
  consumedFish: 'consumed fish',
  fullRows: 'full rows',
  fishWithTokens: 'fish with tokens',
  otherTags: 'tags other than predator',
  eggPairs: 'pairs of eggs',
  mediumFish: 'medium fish',
  schools: 'schools',
  eggTriples: 'triples of eggs',
  largeFish: 'large fish',
  fishWithoutTokens: 'fish without tokens',
  ifActivatedFish: 'if-activated fish',
};

/** What a goal counts, as a phrase: "pairs of eggs". */
export function goalText(goal: GoalId): string {
  return GOAL_TEXT[goal];
}
