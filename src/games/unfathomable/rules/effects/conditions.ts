/** What a card can check, or ask for: one record for each. */
import type * as z from 'zod/mini';
import { isRoom } from '../../cards/board';
import type { FIELDS, FieldsOf } from '../../cards/effect-fields';
import type { Need } from '../../cards/effects';
import type { AddedCondition } from '../../types/added';
import type { Scope } from '../../types/in-progress';
import { cardSetOf } from '../card-set';
import { spaceOf } from '../ship/places';
import { playerAt, type Player, type State } from '../state';
import { NO_FIELDS } from './effect-rule';
import { paysAs } from './hands';

interface Check<Kind extends Need = Need> {
  holds(state: State, you: Player, need: Kind, scope: Scope): boolean;
}

export interface NeedRecord extends Check {
  fields(is: typeof FIELDS): z.core.$ZodShape;
}

export type NeedRules<Kinds extends Need> = {
  [Kind in Kinds as Kind['type']]: Check<Kind> & { fields(is: typeof FIELDS): FieldsOf<Kind> };
};

export const NEEDS: NeedRules<Exclude<Need, AddedCondition>> = {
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
  holdsSkill: {
    fields: (is) => ({ skill: is.skill }),
    holds: (_, { hand }, { skill }) => hand.some((card) => paysAs(card, skill)),
  },
};

export function isMet(state: State, scope: Scope, need: Need): boolean {
  return cardSetOf(state).needs[need.type].holds(state, playerAt(state, scope.you), need, scope);
}
