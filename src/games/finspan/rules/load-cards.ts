/** Checks the cards that a game is given, and makes its card sets. */
import { customSetId } from '../../../engine/card-sets';
import { listed } from '../../../text/english';
import { isOneOf } from '../../../engine/lists';
import { quote } from '../cards/problems';
import { fieldOf } from '../../../engine/fields';
import { isPlainObject } from '../../../engine/match-move';
import type { FishCard } from '../cards/card';
import { FINSPAN_CARDS, FINSPAN_SET_ID } from '../cards/deck';
import { readFishCards } from '../cards/schema';
import type { FinspanExpansion } from '../expansion';
import { keepCardSet, type CardSet } from './card-set';
import { isExpansion } from './given-expansions';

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

/** A set for each choice among the expansions, from none to all. `custom` takes the place of our cards. */
export function loadCardSets(custom: unknown, expansions: Expansions): CardSet[] {
  const cards = custom === undefined ? undefined : readFishCards(custom, expansions);
  const choices = expansions.reduce<Expansions[]>(
    (some, next) => [...some, ...some.map((choice) => [...choice, next])],
    [[]],
  );
  return choices.map((choice) => setOf(cards, choice));
}

/** The set with all of these expansions in play. */
export function loadCardSet(custom?: unknown, expansions: Expansions = []): CardSet {
  return setOf(custom === undefined ? undefined : readFishCards(custom, expansions), expansions);
}

/** The set for the `expansions` that a table names, by value or by name. */
export function setFor(sets: readonly CardSet[], table: unknown): CardSet {
  const given = isPlainObject(table) ? (fieldOf(table, 'expansions') ?? []) : [];
  const names = [given].flat().map((each) => (isExpansion(each) ? each.name : each));
  const found = sets.find(
    ({ expansions }) =>
      expansions.length === new Set(names).size &&
      expansions.every(({ name }) => names.includes(name)),
  );
  if (found && Array.isArray(given)) return found;
  const known = sets.at(-1)?.expansions.map(({ name }) => name) ?? [];
  const strange = names.find((name) => !isOneOf(known, name));
  const problem = Array.isArray(given)
    ? `${quote(strange)} is not on offer. The game was given ${listed(known)}`
    : `must be a list, not ${quote(given)}`;
  throw new Error(`This table of Finspan cannot be set up: expansions: ${problem}`);
}
