/** The cards of a game, with all that the rules ask of each one worked out in advance. */
import { CardSets } from '../../../engine/card-sets';
import { keysOf } from '../../../engine/fields';
import { firstFound, must } from '../../../engine/lists';
import { sizeOf, type Ability, type FishCard, type Size, type Tag } from '../cards/card';
import { GOAL_FACES, type GoalFace } from '../cards/goal-faces';
import type { DiveStop, FishId, ForageFish, MatSpace } from '../cards/mat';
import { DIVE_STOPS, FORAGE_FISH, SPACES } from '../cards/mat';
import type { FinspanExpansion } from '../expansion';
import type { CostKind, RawOptionOf } from '../types/moves';
import { COSTS } from './costs';

/** A card or a forage fish. */
export interface Fish {
  id: FishId;
  card: FishCard | null;
  lengthCm: number;
  size: Size;
  points: number;
  tags: readonly Tag[];
  ability: Ability | null;
  /** The parts of its cost that are paid, in the order in which they are asked for. */
  price: readonly { cost: CostKind; count: number }[];
  mustConsume: boolean;
  /** The spaces that its zones and band allow, each with the move that plays it there. */
  habitat: readonly { at: MatSpace; play: RawOptionOf<'playFish'> }[];
}

export interface CardSet {
  id: string;
  cards: readonly FishCard[];
  fish: ReadonlyMap<FishId, Fish>;
  /** Those in play. The same cards with other expansions are another set. */
  expansions: readonly FinspanExpansion[];
  goalFaces: readonly GoalFace[];
  /** A dive from top to bottom. */
  stops: readonly DiveStop[];
}

/** F26: a card lives only in its zones. */
function inZones(card: FishCard, at: MatSpace): boolean {
  return card.zones.some((zone) => at.areas.includes(zone));
}

/** F27: a band confines a card to one column. */
function inBand(card: FishCard, at: MatSpace): boolean {
  return card.band === undefined || card.band === at.site;
}

function cardFish(card: FishCard): Fish {
  return {
    id: card.id,
    card,
    lengthCm: card.lengthCm,
    size: sizeOf(card.lengthCm),
    points: card.points,
    tags: card.tags,
    ability: card.ability,
    price: keysOf(COSTS)
      .map((cost) => ({ cost, count: card.cost[cost] ?? 0 }))
      .filter(({ count }) => count > 0),
    mustConsume: card.cost.consume ?? false,
    habitat: SPACES.filter((at) => inZones(card, at) && inBand(card, at)).map((at) => ({
      at,
      play: Object.freeze({ move: 'playFish', args: { card: card.id, space: at.id } }),
    })),
  };
}

/** F11: a forage fish has only a length. */
function forageFish({ id, lengthCm }: ForageFish): Fish {
  return {
    id,
    card: null,
    lengthCm,
    size: sizeOf(lengthCm),
    points: 0,
    tags: [],
    ability: null,
    price: [],
    mustConsume: false,
    habitat: [],
  };
}

const cardSets = /* @__PURE__ */ new CardSets<CardSet>();

export const loadedSets: Pick<CardSets<CardSet>, 'ids' | 'drop'> = cardSets;

/** Makes a set known to the steps by its id. */
export function keepCardSet(
  id: string,
  cards: readonly FishCard[],
  expansions: readonly FinspanExpansion[],
): CardSet {
  if (cardSets.has(id)) return cardSets.get(id);
  const fish = [...cards.map(cardFish), ...FORAGE_FISH.map(forageFish)];
  const added = expansions.flatMap(({ stops }) => stops);
  return cardSets.add({
    id,
    cards,
    fish: new Map(fish.map((each) => [each.id, each])),
    expansions,
    goalFaces: [...GOAL_FACES, ...expansions.flatMap(({ goalFaces }) => goalFaces)],
    stops: DIVE_STOPS.flatMap((stop) => [
      stop,
      ...added.filter(({ after }) => after === stop).map((each) => each.stop),
    ]),
  });
}

export function findCardSet(id: string): CardSet | undefined {
  return cardSets.has(id) ? cardSets.get(id) : undefined;
}

export function cardSetOf(state: { cardSet: string }): CardSet {
  return cardSets.get(state.cardSet);
}

export function fishOf(state: { cardSet: string }, id: FishId): Fish {
  return must(cardSetOf(state).fish.get(id), 'a fish with that id');
}

/** The record of a kind that the base game lacks, from the expansions in play. */
export function addedRecord<Found>(
  state: { cardSet: string },
  find: (expansion: FinspanExpansion) => Found | undefined,
): Found {
  return must(
    firstFound(cardSetOf(state).expansions, find),
    'the expansion that one of its cards needs',
  );
}
