/** The cards of a game, with all that the rules ask of each one worked out in advance. */
import { must } from '../../../engine/lists';
import { customSetId, CardSets } from '../../../engine/card-sets';
import { sizeOf, type Ability, type FishCard, type Size, type Tag } from '../cards/card';
import { FINSPAN_CARDS, FINSPAN_SET_ID } from '../cards/deck';
import { readFishCards } from '../cards/schema';
import { FORAGE_FISH, SPACES, type FishId, type ForageFish, type MatSpace } from '../cards/mat';
import { COST_KINDS, type RawOptionOf, type CostKind } from '../types/moves';

/** A card or a forage fish. */
export interface Fish {
  id: FishId;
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
}

/** F26. */
function inZones(card: FishCard, at: MatSpace): boolean {
  return card.zones.some((zone) => at.areas.includes(zone));
}

/** F27. */
function inBand(card: FishCard, at: MatSpace): boolean {
  return card.band === undefined || card.band === at.site;
}

function cardFish(card: FishCard): Fish {
  return {
    id: card.id,
    lengthCm: card.lengthCm,
    size: sizeOf(card.lengthCm),
    points: card.points,
    tags: card.tags,
    ability: card.ability,
    price: COST_KINDS.map((cost) => ({ cost, count: card.cost[cost] ?? 0 })).filter(
      ({ count }) => count > 0,
    ),
    mustConsume: card.cost.consume ?? false,
    habitat: SPACES.filter((at) => inZones(card, at) && inBand(card, at)).map((at) => ({
      at,
      play: { move: 'playFish', args: { card: card.id, space: at.id } },
    })),
  };
}

/** F11. */
function forageFish({ id, lengthCm }: ForageFish): Fish {
  return {
    id,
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

function shelve(id: string, cards: readonly FishCard[]): CardSet {
  const fish = [...cards.map(cardFish), ...FORAGE_FISH.map(forageFish)];
  return cardSets.add({ id, cards, fish: new Map(fish.map((each) => [each.id, each])) });
}

let shipped: CardSet | undefined;

/** Checks a custom set, or takes ours, and makes it known to the steps by its id. */
export function loadCardSet(custom?: unknown): CardSet {
  if (custom === undefined) return (shipped ??= shelve(FINSPAN_SET_ID, FINSPAN_CARDS));
  const cards = readFishCards(custom);
  return shelve(customSetId(cards), cards);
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
