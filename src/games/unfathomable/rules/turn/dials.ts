import { emit } from '../../../../engine/state';
import { DIAL_MAX, type Resource } from '../../cards/components';
import { amended } from '../card-set';
import { ALWAYS, NO_LIMITS, type EffectRule } from '../effects/effect-rule';
import type { State } from '../state';
import { DONE } from '../step-types';
import { end } from './ending';

/** U4, U144: a dial stays within its range, and at 0 the game is lost. */
export function turnDial(state: State, resource: Resource, by: number): void {
  const from = state.dials[resource];
  const to = Math.max(0, Math.min(DIAL_MAX, from + amended(state, 'dial', by, resource)));
  if (to === from) return;
  state.dials[resource] = to;
  emit(state, { type: 'dialChanged', resource, from, to });
  if (to === 0) end(state, resource);
}

export const gain: EffectRule<'gain'> = {
  fields: (is) => ({ resource: is.resource, amount: is.count }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, { resource, amount }) {
    turnDial(state, resource, amount);
    return DONE;
  },
};

export const lose: EffectRule<'lose'> = {
  fields: (is) => ({ resource: is.resource, amount: is.count }),
  hasTarget: ALWAYS,
  limits: NO_LIMITS,
  run(state, { resource, amount }) {
    turnDial(state, resource, -amount);
    return DONE;
  },
};
