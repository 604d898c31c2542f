/** What a card can check, or ask for: one record for each. */
import { isRoom } from '../../cards/board';
import type { FIELDS, FieldsOf } from '../../cards/effect-fields';
import type { Condition, Need } from '../../cards/effects';
import type { Scope } from '../../types/in-progress';
import { spaceOf } from '../ship/places';
import { playerAt, type Player, type State } from '../state';
import { NO_FIELDS } from './effect-rule';
import { typeOf } from './hands';

interface Check<Kind extends Need = Need> {
  holds(state: State, you: Player, need: Kind, scope: Scope): boolean;
}

type Records<Kinds extends Need> = {
  [Kind in Kinds as Kind['type']]: Check<Kind> & { fields(is: typeof FIELDS): FieldsOf<Kind> };
};

export const CONDITIONS: Records<Condition> = {
  passengersInSupply: {
    fields: (is) => ({ atLeast: is.amount }),
    holds: (state, _, { atLeast }) => state.passengers.supply >= atLeast,
  },
  deepOnesInDeep: {
    fields: (is) => ({ atLeast: is.amount }),
    holds: (state, _, { atLeast }) => state.deepOnes.deep >= atLeast,
  },
  holdsItems: {
    fields: (is) => ({ atLeast: is.optional(is.amount), atMost: is.optional(is.amount) }),
    holds: (_, { items }, { atLeast = 0, atMost = Infinity }) =>
      items.length >= atLeast && items.length <= atMost,
  },
  holdsTitle: {
    fields: (is) => ({ title: is.title }),
    holds: (state, you, { title }) => state.titles[title] === you.seat,
  },
  youAreIn: {
    fields: (is) => ({ spaces: is.setOf(is.space) }),
    holds: (_, you, { spaces }) => spaces.includes(you.space),
  },
  deepOneWithYou: { fields: NO_FIELDS, holds: (state, you) => state.deepOnes[you.space] > 0 },
  undamagedRoom: {
    fields: NO_FIELDS,
    holds(state, _you, _need, scope) {
      const there = spaceOf(state, scope, 'there');
      return isRoom(there) && !state.damage[there];
    },
  },
};

export const NEEDS: Records<Need> = {
  ...CONDITIONS,
  holdsSkill: {
    fields: (is) => ({ skill: is.skill }),
    holds: (_, { hand }, { skill }) => hand.some((card) => typeOf(card) === skill),
  },
};

export function isMet(state: State, scope: Scope, need: Need): boolean {
  const check: Check = NEEDS[need.type];
  return check.holds(state, playerAt(state, scope.you), need, scope);
}
