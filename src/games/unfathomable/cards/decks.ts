/** Our four decks, and whether a home-made one is large enough to stand in for ours. */
import { sumOf } from '../../../engine/lists';
import type { UnfathomableExpansion } from '../expansion';
import type { Cards } from './cards';
import { DECK_NAMES, type DeckName } from './components';
import { ITEMS } from './items';
import { MYTHOS } from './mythos';
import { SPELLS } from './spells';
import { WAYPOINTS } from './waypoints';

export const OUR_CARDS: Cards = {
  mythos: MYTHOS,
  items: ITEMS,
  spells: SPELLS,
  waypoints: WAYPOINTS,
};

/** Our decks with these expansions. */
export function decksWith(expansions: readonly UnfathomableExpansion[]): Cards {
  const joined = <Card extends { id: string }>(
    ours: readonly Card[],
    more: readonly Card[],
  ): Card[] => [...ours.filter((card) => more.every(({ id }) => id !== card.id)), ...more];
  return expansions.reduce(
    (ours, { cards }) => ({
      mythos: joined(ours.mythos, cards.mythos),
      items: joined(ours.items, cards.items),
      spells: joined(ours.spells, cards.spells),
      waypoints: joined(ours.waypoints, cards.waypoints),
    }),
    OUR_CARDS,
  );
}

/** Below this share of our deck, the same few cards decide every game. */
const SMALLEST_SHARE = 1 / 3;

export interface SmallDeck {
  deck: DeckName;
  size: number;
  /** Of our deck. */
  usual: number;
}

const sizeOf = (cards: readonly { id: string; copies?: number }[]): number =>
  sumOf(cards, ({ copies = 1 }) => copies);

/** The decks that are far too small for a usual game. */
export function smallDecks(decks: Partial<Cards>): SmallDeck[] {
  return DECK_NAMES.map((deck) => {
    const ours = OUR_CARDS[deck];
    return { deck, size: sizeOf(decks[deck] ?? ours), usual: sizeOf(ours) };
  }).filter(({ size, usual }) => size < usual * SMALLEST_SHARE);
}

export function smallDeckWarning({ deck, size, usual }: SmallDeck): string {
  return (
    `The ${deck} deck has only ${size} ${size === 1 ? 'card' : 'cards'}, where ours has ${usual}: a list replaces the whole deck. ` +
    `To add cards to ours, give them as { "add": { "${deck}": [...] } }.`
  );
}
