import { emit } from '../../../../engine/state';
import { DIAL_MAX, type Resource } from '../../cards/components';
import { end } from './ending';
import type { State } from '../state';
import { DONE, type Rule } from '../step-types';

/** U4, U144. */
export function turnDial(state: State, resource: Resource, by: number): void {
  const from = state.dials[resource];
  const to = Math.max(0, Math.min(DIAL_MAX, from + by));
  if (to === from) return;
  state.dials[resource] = to;
  emit(state, { type: 'dialChanged', resource, from, to });
  if (to === 0) end(state, resource);
}

export const gain: Rule<'gain'> = {
  run(state, { resource, amount }) {
    turnDial(state, resource, amount);
    return DONE;
  },
};

export const lose: Rule<'lose'> = {
  run(state, { resource, amount }) {
    turnDial(state, resource, -amount);
    return DONE;
  },
};
