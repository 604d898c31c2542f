/** Risking and rescuing passengers (U43, U100, U101). Their defeat is in `defeat.ts`. */
import type { Seat } from '../../../../engine/contract';
import { emit } from '../../../../engine/state';
import { DECK, isDeck, type DeckSpace, type SpaceId } from '../../cards/board';
import { rollFor } from '../checks/dice';
import { piecesIn } from './places';
import { playerAt, type State } from '../state';
import { askAbout, DONE, resolving, type Rule } from '../step-types';
import { nearby } from '../effects/targets';

export function placePassenger(state: State, space: DeckSpace): void {
  state.passengers.supply -= 1;
  state.passengers[space] += 1;
  emit(state, { type: 'passengerRisked', space });
}

export function rescuePassengers(state: State, seat: Seat, space: SpaceId, count: number): void {
  if (count === 0 || !isDeck(space)) return;
  state.passengers[space] -= count;
  state.passengers.supply += count;
  emit(state, { type: 'passengersRescued', seat, space, count });
}

export const risk: Rule<'risk'> = {
  run(state, step) {
    if (state.passengers.supply === 0) return DONE;
    const roll = rollFor(step.scope, { for: 'risk' });
    return step.count > 1 ? [...roll, { ...step, count: step.count - 1 }] : roll;
  },
};

export const payRisk: Rule<'payRisk'> = {
  run: (state, { scope, count, effects }) =>
    state.passengers.supply < count
      ? DONE
      : [{ scope, type: 'risk', count }, ...resolving(effects, scope)],
};

/** M59. */
export const volunteers: Rule<'volunteers', 'chooseNumber'> = {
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
export const rescueNearby: Rule<'rescueNearby'> = {
  run(state, { scope: { you } }) {
    for (const space of nearby(playerAt(state, you))) {
      rescuePassengers(state, you, space, state.passengers[space]);
    }
    return DONE;
  },
};

/** Call Friends. */
export const rescueAny: Rule<'rescueAny', 'chooseSpaces'> = {
  ask(state, step) {
    const spaces = piecesIn(state.passengers, DECK);
    const pick = { key: 'spaces', from: spaces, min: 0, max: spaces.length };
    return askAbout(step, 'space', [{ move: 'chooseSpaces', args: { spaces }, pick }]);
  },
  answer(state, { scope, countRoll: effects }, { args: { spaces } }, seat) {
    for (const space of spaces) rescuePassengers(state, seat, space, 1);
    return [{ type: 'countRoll', scope, count: spaces.length, effects }];
  },
};
