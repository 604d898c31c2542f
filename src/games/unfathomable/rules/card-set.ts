import { must, repeat } from '../../../engine/lists';
import { customSetId, CardSets } from '../../../engine/card-sets';
import type { Cards, ItemCard, MythosCard, SpellCard, WaypointCard } from '../cards/cards';
import type { DeckName } from '../cards/components';
import { ITEMS } from '../cards/items';
import { MYTHOS } from '../cards/mythos';
import { SPELLS } from '../cards/spells';
import { WAYPOINTS } from '../cards/waypoints';

export const BASE_SET_ID = 'base-1';

/** The four decks of named cards that a match is played with. */
export interface CardSet {
  id: string;
  cards: Cards;
  /** The decks that are not ours. */
  custom: Partial<Cards>;
  ids: Record<DeckName, readonly string[]>;
  mythos: ReadonlyMap<string, MythosCard>;
  items: ReadonlyMap<string, ItemCard>;
  spells: ReadonlyMap<string, SpellCard>;
  waypoints: ReadonlyMap<string, WaypointCard>;
}

const cardSets = /* @__PURE__ */ new CardSets<CardSet>();

function byId<Card extends { id: string }>(cards: readonly Card[]): Map<string, Card> {
  return new Map(cards.map((card) => [card.id, card]));
}

function idsOf(cards: readonly { id: string; copies?: number }[]): string[] {
  return cards.flatMap(({ id, copies = 1 }) => repeat(id, copies));
}

/** Makes a set known to the steps. Each deck of `custom`, already checked, replaces ours. */
export function loadCardSet(custom: Partial<Cards> = {}): CardSet {
  const { mythos = MYTHOS, items = ITEMS, spells = SPELLS, waypoints = WAYPOINTS } = custom;
  return cardSets.add({
    id: Object.keys(custom).length === 0 ? BASE_SET_ID : customSetId(custom),
    cards: { mythos, items, spells, waypoints },
    custom,
    ids: {
      mythos: idsOf(mythos),
      items: idsOf(items),
      spells: idsOf(spells),
      waypoints: idsOf(waypoints),
    },
    mythos: byId(mythos),
    items: byId(items),
    spells: byId(spells),
    waypoints: byId(waypoints),
  });
}

export function findCardSet(id: string): CardSet | undefined {
  return cardSets.has(id) ? cardSets.get(id) : undefined;
}

interface HasCards {
  cardSet: string;
}

export const cardSetOf = ({ cardSet }: HasCards): CardSet => cardSets.get(cardSet);

export const mythosCard = (state: HasCards, id: string): MythosCard =>
  must(cardSetOf(state).mythos.get(id), 'a mythos card that is in play');
export const itemCard = (state: HasCards, id: string): ItemCard =>
  must(cardSetOf(state).items.get(id), 'an item that is in play');
export const spellCard = (state: HasCards, id: string): SpellCard =>
  must(cardSetOf(state).spells.get(id), 'a spell that is in play');
export const waypointCard = (state: HasCards, id: string): WaypointCard =>
  must(cardSetOf(state).waypoints.get(id), 'a waypoint that is in play');

/** The ids of all the cards of a deck, once for each copy. */
export function wholeDeck(state: HasCards, deck: DeckName): string[] {
  return cardSetOf(state).ids[deck].slice();
}
