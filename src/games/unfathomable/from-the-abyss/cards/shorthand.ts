/** Short ways to write the expansion's commonest effects. */
import { repeat } from '../../../../engine/lists';
import { OPEN_SPACES } from '../../cards/board';
import type { SkillType } from '../../cards/components';
import type { Condition, Effect, Effects, Spot } from '../../cards/effects';
import { jail, retreat, rollSpace } from '../../cards/shorthand';
import type { Horror } from '../types/pieces';

export const activateHorror = (horror: Horror): Effect => ({ type: 'activateHorror', horror });
export const spawnHorror = (horror: Horror, place: Spot): Effect => ({
  type: 'spawnHorror',
  horror,
  place,
});
export const spawnAlly = (count: number, place: Spot): Effect => ({
  type: 'spawnAlly',
  count,
  place,
});
export const spawnPassenger = (count: number, place: Spot): Effect => ({
  type: 'spawnPassenger',
  count,
  place,
});
export const drawSkills = (...skills: SkillType[]): Effect => ({ type: 'drawSkills', skills });
export const drawBoon = (count: number): Effect => drawSkills(...repeat<SkillType>('boon', count));
export const drawTreachery = (count: number): Effect =>
  drawSkills(...repeat<SkillType>('treachery', count));
export const favour = (count: number): Effect => ({ type: 'favour', count });
export const burn = (deck: 'items' | 'spells', count: number): Effect => ({
  type: 'burn',
  deck,
  count,
});
export const moveTo = (place: Spot): Effect => ({ type: 'moveTo', place });

export function pickOpenSpace(
  within: Extract<Effect, { type: 'pickOpenSpace' }>['within'],
  ...effects: Effects
): Effect {
  return { type: 'pickOpenSpace', within, effects };
}

export function eachFreeHuman(...effects: Effects): Effect {
  const only: Condition = { type: 'youAreIn', spaces: [...OPEN_SPACES, 'sick-bay'] };
  return { type: 'as', who: 'eachHuman', only, effects };
}

/** The ritual track goes back 1, or at Start this happens instead. */
export function ritualBackOr(instead: Effect): Effect {
  const condition: Condition = { type: 'trackAtStart', track: 'ritual' };
  return { type: 'if', condition, yes: [instead], no: [retreat('ritual', 1)] };
}

export const alliesOutside: Effect = { type: 'goOutside', allies: true };
export const jailSomeone: Effect = { type: 'pickCharacter', among: 'freeHumans', effects: [jail] };
export const passengerAtFront: Effect = rollSpace('front', spawnPassenger(1, 'there'));
