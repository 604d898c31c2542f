/** Stops a playout where a player's actions end. Left alone, it would run on into the mythos card. */
import type { State } from '../rules/state';
import type { Step } from '../rules/step-types';

/** Slips in a further action, and returns its step; or `undefined` if the actions are over. */
export function pauseAfterActions({ stack, current }: State): Step | undefined {
  const at = stack.findIndex((step) => step.type === 'actions' && step.own);
  if (at < 0) return undefined;
  const pause: Step = { type: 'actions', seat: current, left: 1, own: false, begun: true };
  stack.splice(at, 0, pause);
  return pause;
}
