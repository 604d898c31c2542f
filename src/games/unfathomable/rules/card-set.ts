import { CardSets } from '../../../engine/card-sets';
import { must } from '../../../engine/lists';
import type { Cards, ItemCard, MythosCard, SpellCard, WaypointCard } from '../cards/cards';
import type { DeckName } from '../cards/components';
import type { Effect } from '../cards/effects';
import type { EffectKind } from './effects/effect-rule';

export const BASE_SET_ID = 'base-1';

/** The four decks of named cards that a match is played with. */
export interface CardSet {
  id: string;
  cards: Cards;
  /** The decks that are not ours. */
  custom: Partial<Cards>;
  /** The effects that its cards are written in. An effect can so ask another, which it could not import. */
  effects: Readonly<Record<Effect['type'], EffectKind>>;
  ids: Record<DeckName, readonly string[]>;
  mythos: ReadonlyMap<string, MythosCard>;
  items: ReadonlyMap<string, ItemCard>;
  spells: ReadonlyMap<string, SpellCard>;
  waypoints: ReadonlyMap<string, WaypointCard>;
}

const cardSets = /* @__PURE__ */ new CardSets<CardSet>();

/** Makes a set known to the steps by its id. */
export const keepCardSet = (set: CardSet): CardSet => cardSets.add(set);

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
