import { customSetId } from '../../../engine/card-sets';
import { repeat } from '../../../engine/lists';
import type { Cards } from '../cards/cards';
import { CHARACTER_IDS, SKILL_TYPES } from '../cards/components';
import { decksWith } from '../cards/decks';
import { learn } from '../cards/known';
import { skillDeck } from '../cards/skill-cards';
import type { UnfathomableExpansion } from '../expansion';
import { BASE_SET_ID, findCardSet, keepCardSet, type CardSet } from './card-set';
import { NEEDS } from './effects/conditions';
import { EFFECTS } from './effects/index';
import { OCCASIONS } from './powers/occasions';
import { REACTIONS } from './powers/reactions';
import { perSkill } from './state';

function byId<Card extends { id: string }>(cards: readonly Card[]): Map<string, Card> {
  return new Map(cards.map((card) => [card.id, card]));
}

function idsOf(cards: readonly { id: string; copies?: number }[]): string[] {
  return cards.flatMap(({ id, copies = 1 }) => repeat(id, copies));
}

/** Makes a set known to the steps. Each deck of `custom`, already checked, replaces ours. */
export function loadCardSet(
  custom: Partial<Cards> = {},
  expansions: readonly UnfathomableExpansion[] = [],
): CardSet {
  const decks = Object.keys(custom).length === 0 ? BASE_SET_ID : customSetId(custom);
  const id = [decks, ...expansions.map(({ setId }) => setId)].join('+');
  const loaded = findCardSet(id);
  if (loaded) return loaded;
  expansions.forEach(learn);
  const cards = { ...decksWith(expansions), ...custom };
  const { mythos, items, spells, waypoints } = cards;
  const skillTypes = [...SKILL_TYPES, ...expansions.flatMap((each) => each.skillTypes)];
  const skillCards = expansions.flatMap((each) => each.skillCards);
  const joined = <Table>(
    ours: object,
    of: 'effects' | 'conditions' | 'reactions' | 'occasions',
  ): Table => Object.assign({}, ours, ...expansions.map((each) => each[of]));
  return keepCardSet({
    id,
    cards,
    custom,
    expansions,
    characters: [
      ...CHARACTER_IDS,
      ...expansions.flatMap(({ characters }) => characters.map((each) => each.id)),
    ],
    skillTypes,
    skillDecks: perSkill((type) => skillDeck(type, skillCards), skillTypes),
    aside: expansions.flatMap((each) => each.setAside(mythos)),
    needs: joined(NEEDS, 'conditions'),
    reactions: joined(REACTIONS, 'reactions'),
    occasions: joined(OCCASIONS, 'occasions'),
    offers: new Map(),
    effects: joined(EFFECTS, 'effects'),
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
