/** Checks the cards that a game is given, and makes its card sets. */
import { customSetId } from '../../../engine/card-sets';
import { choicesAmong } from '../../../engine/expansions';
import { quote } from '../cards/problems';
import { isPlainObject } from '../../../engine/match-move';
import { isIdList } from '../../../engine/picks';
import type { FishCard } from '../cards/card';
import { FINSPAN_CARDS, FINSPAN_SET_ID } from '../cards/deck';
import { readFishCards } from '../cards/schema';
import type { FinspanExpansion } from '../expansion';
import { keepCardSet, type CardSet } from './card-set';

export { setFor } from './given-expansions';

type Expansions = readonly FinspanExpansion[];

function setOf(custom: readonly FishCard[] | undefined, expansions: Expansions): CardSet {
  if (!custom) {
    const id = [FINSPAN_SET_ID, ...expansions.map(({ setId }) => setId)].join('+');
    const more = expansions.flatMap(({ cards }) => cards);
    return keepCardSet(
      id,
      more.length > 0 ? [...FINSPAN_CARDS, ...more] : FINSPAN_CARDS,
      expansions,
    );
  }
  const names = expansions.map(({ name }) => name);
  const cards = custom.filter(({ expansion }) => !expansion || names.includes(expansion));
  return keepCardSet([customSetId(cards), ...names].join('+'), cards, expansions);
}

const isChanges = (custom: unknown): custom is Record<string, unknown> =>
  isPlainObject(custom) &&
  Object.keys(custom).length > 0 &&
  Object.keys(custom).every((key) => key === 'add' || key === 'remove');

/** A whole list of cards, from one or from `FishChanges`. */
function readCards(custom: unknown, expansions: Expansions): FishCard[] | undefined {
  if (custom === undefined) return undefined;
  if (!isChanges(custom)) return readFishCards(custom, expansions);
  const { add = [], remove = [] } = custom;
  if (!isIdList(remove))
    throw new Error(`cards.remove must be a list of ids, not ${quote(remove)}.`);
  const ours: FishCard[] = [...FINSPAN_CARDS, ...expansions.flatMap(({ cards }) => cards)];
  const absent = remove.find((id) => ours.every((card) => card.id !== id));
  if (absent !== undefined)
    throw new Error(`cards.remove: ${quote(absent)} is not the id of a card of ours.`);
  const kept = ours.filter(({ id }) => !remove.includes(id));
  const added = readFishCards(add, expansions, 'cards.add');
  const twin = added.find(({ id }) => kept.some((card) => card.id === id));
  if (twin) {
    throw new Error(
      `cards.add: ${quote(twin.id)} is the id of a card of ours. To replace that card, list it under "remove".`,
    );
  }
  return readFishCards([...kept, ...added], expansions);
}

/** A set for each choice among the expansions, from none to all. `custom` replaces or changes our cards. */
export function loadCardSets(custom: unknown, expansions: Expansions): CardSet[] {
  const cards = readCards(custom, expansions);
  return choicesAmong(expansions).map((choice) => setOf(cards, choice));
}

/** The set with all of these expansions in play. */
export function loadCardSet(custom?: unknown, expansions: Expansions = []): CardSet {
  return setOf(readCards(custom, expansions), expansions);
}
