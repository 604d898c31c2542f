/** Short ways to write the commonest effects, so that a card reads like its instructions. */
import type { Room } from './board';
import type { MonsterIcon, Resource, Skill, Track } from './components';
import type { Effect, Effects, SkillCheck } from './effects';

type Spawn = Extract<Effect, { type: 'spawn' }>;

export function gain(resource: Resource, amount: number): Effect {
  return { type: 'gain', resource, amount };
}

export function lose(resource: Resource, amount: number): Effect {
  return { type: 'lose', resource, amount };
}

export function advance(track: Track, steps: number): Effect {
  return { type: 'advance', track, steps };
}

export function retreat(track: Track, steps: number): Effect {
  return { type: 'retreat', track, steps };
}

export function slip(times: number): Effect {
  return { type: 'slip', times };
}

export function damage(room: Room | 'there'): Effect {
  return { type: 'damage', room };
}

export function spawn(count: number, place: Spawn['place']): Effect {
  return { type: 'spawn', count, place };
}

export function activate(icon: MonsterIcon): Effect {
  return { type: 'activate', icon };
}

export function risk(count: number): Effect {
  return { type: 'risk', count };
}

export function payRisk(count: number, ...effects: Effects): Effect {
  return { type: 'payRisk', count, effects };
}

export function taint(count: number): Effect {
  return { type: 'taint', count };
}

export function discard(count: number | 'all'): Effect {
  return { type: 'discard', count };
}

export function rollUpTo(upTo: number, ...low: Effects): Effect {
  return { type: 'roll', upTo, low };
}

export function rollAtLeast(least: number, ...high: Effects): Effect {
  return { type: 'roll', upTo: least - 1, high };
}

export function rollSpace(among: 'room' | 'deck' | 'front', ...effects: Effects): Effect {
  return { type: 'rollSpace', among, effects };
}

export function may(...effects: Effects): Effect {
  return { type: 'may', effects };
}

export function choose(...options: Effects[]): Effect {
  return { type: 'choose', options };
}

export function eachHuman(...effects: Effects): Effect {
  return { type: 'as', who: 'eachHuman', effects };
}

export function check(
  target: number,
  supporting: readonly Skill[],
  results: Pick<SkillCheck, 'pass' | 'partial' | 'fail'>,
): SkillCheck {
  return { type: 'skillCheck', target, supporting, ...results };
}

export const damageShip: Effect = { type: 'damage' };
export const defeatYou: Effect = { type: 'defeatYou' };
export const gainItem: Effect = { type: 'gainItem' };
export const jail: Effect = { type: 'jail' };
export const keep: Effect = { type: 'keep' };
export const oneMoreAction: Effect = { type: 'extraActions', count: 1 };
