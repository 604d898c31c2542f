/** A roll, from its first window to its face (U5, U6). `roll-results.ts` has what follows. */
import { randomInt } from '../../../../engine/chance';
import { emit, makeFinal } from '../../../../engine/state';
import { frameOf } from '../../../../engine/steps';
import { DECK, DIE_SPACES } from '../../cards/board';
import type { Occasion, Roll, RollReason, Scope } from '../../types/in-progress';
import {
  ALWAYS,
  needsEffects,
  NO_FIELDS,
  NO_LIMITS,
  type EffectRule,
} from '../effects/effect-rule';
import {
  cardPick,
  cardsOfType,
  discardCards,
  lowestFirst,
  mayPayWith,
  valueOf,
} from '../effects/hands';
import { piecesIn } from '../ship/places';
import { playerAt, type State } from '../state';
import {
  ask,
  DECLINE,
  DONE,
  type RollFrame,
  type Rule,
  type StepOf,
  type Steps,
} from '../step-types';

export const DIE_FACES = 8;

/** A roll and a reroll go through the same steps. */
export const THROW: Steps = [
  { type: 'window', window: 'beforeRoll' },
  { type: 'throwDie' },
  { type: 'window', window: 'afterRoll' },
];

export function rollFor(scope: Scope, reason: RollReason, modifier = 0, reroll = false): Steps {
  return [...THROW, { type: 'rolling', scope, reason, modifier, face: null, reroll, spent: [] }];
}

export function resultOf({ face, modifier }: Pick<Roll, 'face' | 'modifier'>): number | null {
  return face === null ? null : Math.max(1, Math.min(DIE_FACES, face + modifier));
}

export function occasionOfRoll({ scope, reason }: Roll): Occasion {
  const { you: about, source: cause } = scope;
  if (!('attacker' in reason)) return { about, cause };
  return { about, cause, attacker: reason.attacker, target: reason.target };
}

export function showFace(state: State, roll: RollFrame, face: number): void {
  roll.face = face;
  if (!state.events) return;
  const { reason, modifier } = roll;
  const result = resultOf(roll) ?? face;
  emit(state, { type: 'rolled', for: reason.for, face, modifier, ...occasionOfRoll(roll), result });
}

export const throwDie: Rule<'throwDie'> = {
  run(state) {
    makeFinal(state);
    const loaded = state.nextRolls[0];
    if (loaded !== undefined) state.nextRolls = state.nextRolls.slice(1);
    showFace(state, frameOf(state, 'rolling'), loaded ?? 1 + randomInt(state.chance, DIE_FACES));
    return DONE;
  },
};

function test(
  state: State,
  { scope, upTo, low = [], high = [] }: StepOf<'roll'>,
  modifier: number,
): Steps {
  const limit = upTo === 'passengersOnDeck' ? piecesIn(state.passengers, DECK).length : upTo;
  return rollFor(scope, { for: 'test', upTo: limit, low, high }, modifier);
}

export const roll: EffectRule<'roll', 'discard' | 'decline'> = {
  fields: (is) => ({
    upTo: is.numberOr(1, 7, 'passengersOnDeck'),
    adding: is.optional(is.skill),
    low: is.optional(is.effects),
    high: is.optional(is.effects),
  }),
  hasTarget: ALWAYS,
  limits: {
    problem: ({ low, high }) => !low?.length && !high?.length && 'needs an effect in low or high',
  },
  ask(state, { scope: { you, source }, adding }) {
    const player = playerAt(state, you);
    if (!adding || mayPayWith(player, adding) === 0) return DONE;
    const fields = { kind: 'discard', source, purpose: 'roll' } as const;
    const cards = cardsOfType(player, adding);
    // Our cards ask for the skill beforehand. A home-made one may not, and must not tell the table.
    if (cards.length === 0) return ask(you, fields, [DECLINE], true);
    const highest = lowestFirst(cards).slice(-1);
    const option = {
      move: 'discard',
      args: { cards: highest },
      pick: cardPick(cards, 1, 1),
    } as const;
    return ask(you, fields, [option], mayPayWith(player, adding) > 1);
  },
  run: (state, step) => test(state, step, 0),
  answer(state, step, choice, seat) {
    const cards = choice.move === 'discard' ? choice.args.cards : [];
    discardCards(state, playerAt(state, seat), cards);
    return test(
      state,
      step,
      cards.reduce((sum, card) => sum + valueOf(card), 0),
    );
  },
};

export const rollSpace: EffectRule<'rollSpace'> = {
  fields: (is) => ({ among: is.oneOf('room', 'deck', 'front'), effects: is.effects }),
  hasTarget: ALWAYS,
  limits: { problem: needsEffects, there: ({ among }) => DIE_SPACES[among] },
  run: (_state, { scope, among, effects }) => rollFor(scope, { for: 'space', among, effects }),
};

export const countRoll: Rule<'countRoll'> = {
  run: (_state, { scope, count, effects }) =>
    count === 0 ? DONE : rollFor(scope, { for: 'test', upTo: count, low: effects, high: [] }),
};

export const locusts: EffectRule<'locusts'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run: (_state, { scope }) => rollFor(scope, { for: 'locusts' }),
};
