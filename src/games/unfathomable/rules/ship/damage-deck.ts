import { createChance, randomInt, shuffle, type Chance } from '../../../../engine/chance';
import { DAMAGE_CARDS, type DamageId } from '../../cards/components';
import { isCorrected } from '../revisions';
import type { State } from '../state';

const NINTH = 'fleeing-passengers';

/** U2: the damage cards of a match, whole. */
export function damageCardsOf(match: { revision?: number }): DamageId[] {
  return DAMAGE_CARDS.filter((card) => card !== NINTH || isCorrected(match, 'fleeingPassengers'));
}

export function shuffledDamage(match: { revision?: number; chance: Chance }): DamageId[] {
  const deck = shuffle(match.chance, damageCardsOf({ revision: 1 }));
  if (!isCorrected(match, 'fleeingPassengers')) return deck;
  // From a stream of its own, so that a seed deals all else as it does in the first revision.
  const place = randomInt(createChance(`${match.chance.key} ${NINTH}`), deck.length + 1);
  return [...deck.slice(0, place), NINTH, ...deck.slice(place)];
}

/** U93: it goes under the deck in the sight of all. */
export function putFleeingLast(state: State): void {
  state.damageDeck = [NINTH, ...state.damageDeck.filter((card) => card !== NINTH)];
  state.fleeingLiesLast = true;
}
