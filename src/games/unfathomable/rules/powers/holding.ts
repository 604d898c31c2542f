/** What a hand holds: in truth, or for all that the table can tell. */
import type { CardReaction } from '../../cards/cards';
import type { SkillCardId, SkillType } from '../../cards/components';
import { KNOWN_SKILL_CARDS } from '../../cards/known';
import { mayPayWith } from '../effects/hands';
import { ofType, type Player } from '../state';

/** A sort of skill card that an ability takes from the hand. */
export type Sort = CardReaction | SkillType | 'any';

/** The different cards of a sort that a player is taken to hold. */
export type Holding = (player: Player, sort: Sort) => readonly SkillCardId[];

const NO_CARDS: readonly SkillCardId[] = [];

interface CardsOfSort {
  ids: readonly SkillCardId[];
  /** Any one of them. */
  one: readonly SkillCardId[];
  type: SkillType | undefined;
}
const sorts = new Map<Sort, CardsOfSort>();
let sortedFrom = 0;

/** Every window asks this of every seat, so each answer is kept. */
function cardsOfSort(sort: Sort): CardsOfSort {
  // An expansion may have been loaded since.
  if (sortedFrom < KNOWN_SKILL_CARDS.length) sorts.clear();
  sortedFrom = KNOWN_SKILL_CARDS.length;
  let known = sorts.get(sort);
  if (!known) {
    const cards = KNOWN_SKILL_CARDS.filter(
      (card) => sort === 'any' || card.reaction === sort || card.type === sort,
    );
    const wild = KNOWN_SKILL_CARDS.filter((card) => card.wild && sort === cards[0]?.type);
    const ids = [...cards, ...wild].map(({ id }) => id).sort();
    known = { ids, one: ids.slice(0, 1), type: sort === 'any' ? undefined : cards[0]?.type };
    sorts.set(sort, known);
  }
  return known;
}

/** The cards that are really in the hand. */
export const inHand: Holding = ({ hand }, sort) => {
  let held = NO_CARDS;
  for (const card of cardsOfSort(sort).ids) if (hand.includes(card)) held = [...held, card];
  return held;
};

/** A card of that sort if, by open information, the hand may hold one. */
export const byOpenCount: Holding = (player, sort) => {
  const { one, type } = cardsOfSort(sort);
  if (!type) return player.hand.length > 0 ? one : NO_CARDS;
  return (type === sort ? mayPayWith(player, type) : ofType(player.mayHold, type)) > 0
    ? one
    : NO_CARDS;
};
