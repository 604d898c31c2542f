import { customSetId } from '../../../engine/card-sets';
import { repeat } from '../../../engine/lists';
import type { Cards } from '../cards/cards';
import { ITEMS } from '../cards/items';
import { MYTHOS } from '../cards/mythos';
import { SPELLS } from '../cards/spells';
import { WAYPOINTS } from '../cards/waypoints';
import { BASE_SET_ID, keepCardSet, type CardSet } from './card-set';
import { EFFECTS } from './effects/index';

function byId<Card extends { id: string }>(cards: readonly Card[]): Map<string, Card> {
  return new Map(cards.map((card) => [card.id, card]));
}

function idsOf(cards: readonly { id: string; copies?: number }[]): string[] {
  return cards.flatMap(({ id, copies = 1 }) => repeat(id, copies));
}

/** Makes a set known to the steps. Each deck of `custom`, already checked, replaces ours. */
export function loadCardSet(custom: Partial<Cards> = {}): CardSet {
  const { mythos = MYTHOS, items = ITEMS, spells = SPELLS, waypoints = WAYPOINTS } = custom;
  return keepCardSet({
    id: Object.keys(custom).length === 0 ? BASE_SET_ID : customSetId(custom),
    cards: { mythos, items, spells, waypoints },
    custom,
    effects: EFFECTS,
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
