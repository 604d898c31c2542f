/** Risking and rescuing passengers (U43, U100, U101). Their defeat is in `defeat.ts`. */
import type { Seat } from '../../../../engine/contract';
import { emit } from '../../../../engine/state';
import { isOutdoors, OUTDOORS, type DeckSpace, type SpaceId } from '../../cards/board';
import { rollFor } from '../checks/dice';
import type { EffectRule } from '../effects/effect-rule';
import { needsEffects, NO_FIELDS, NO_LIMITS } from '../effects/effect-rule';
import { nearby } from '../effects/targets';
import { playerAt, type State } from '../state';
import { askAbout, DONE, resolving } from '../step-types';
import { piecesIn } from './places';

export function placePassenger(state: State, space: DeckSpace): void {
  state.passengers.supply -= 1;
  state.passengers[space] += 1;
  emit(state, { type: 'passengerRisked', space });
}

export function rescuePassengers(state: State, seat: Seat, space: SpaceId, count: number): void {
  if (count === 0 || !isOutdoors(space)) return;
  state.passengers[space] -= count;
  state.passengers.supply += count;
  emit(state, { type: 'passengersRescued', seat, space, count });
}

export const risk: EffectRule<'risk'> = {
  fields: (is) => ({ count: is.number(1, 9) }),
  hasTarget: (state) => state.passengers.supply > 0,
  limits: NO_LIMITS,
  run(state, step) {
    if (state.passengers.supply === 0) return DONE;
    const roll = rollFor(step.scope, { for: 'risk' });
    return step.count > 1 ? [...roll, { ...step, count: step.count - 1 }] : roll;
  },
};

export const payRisk: EffectRule<'payRisk'> = {
  fields: (is) => ({ count: is.number(1, 9), effects: is.effects }),
  hasTarget: (state, _, { count }) => state.passengers.supply >= count,
  limits: { problem: needsEffects },
  run: (state, { scope, count, effects }) =>
    state.passengers.supply < count
      ? DONE
      : [{ scope, type: 'risk', count }, ...resolving(effects, scope)],
};

/** M59: risk passengers to defeat as many Deep Ones. */
export const volunteers: EffectRule<'volunteers', 'chooseNumber'> = {
  fields: (is) => ({ most: is.number(2, 9) }),
  hasTarget: (state) => state.passengers.supply > 0,
  limits: NO_LIMITS,
  ask(state, step) {
    const length = Math.min(step.most, state.passengers.supply);
    const options = Array.from(
      { length },
      (_, n) => ({ move: 'chooseNumber', args: { number: n + 1 } }) as const,
    );
    return askAbout(step, 'number', options);
  },
  answer: (_state, { scope }, { args: { number: count } }) => [
    { scope, type: 'risk', count },
    { scope, type: 'defeatDeepOnes', count, place: 'ship' },
  ],
};

/** Speaking Trumpet. */
export const rescueNearby: EffectRule<'rescueNearby'> = {
  fields: NO_FIELDS,
  hasTarget: (state, you) => nearby(you).some((space) => state.passengers[space] > 0),
  limits: NO_LIMITS,
  run(state, { scope: { you } }) {
    for (const space of nearby(playerAt(state, you))) {
      rescuePassengers(state, you, space, state.passengers[space]);
    }
    return DONE;
  },
};

/** Call Friends. */
export const rescueAny: EffectRule<'rescueAny', 'chooseSpaces'> = {
  fields: (is) => ({ countRoll: is.effects }),
  hasTarget: (state) => OUTDOORS.some((space) => state.passengers[space] > 0),
  limits: NO_LIMITS,
  ask(state, step) {
    const spaces = piecesIn(state.passengers, OUTDOORS);
    const pick = { key: 'spaces', from: spaces, min: 0, max: spaces.length };
    return askAbout(step, 'space', [{ move: 'chooseSpaces', args: { spaces }, pick }]);
  },
  answer(state, { scope, countRoll: effects }, { args: { spaces } }, seat) {
    for (const space of spaces) rescuePassengers(state, seat, space, 1);
    return [{ type: 'countRoll', scope, count: spaces.length, effects }];
  },
};
