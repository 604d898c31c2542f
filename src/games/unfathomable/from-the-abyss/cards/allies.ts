import { keysOf } from '../../../../engine/fields';
import type { Effect } from '../../cards/effects';
import { check, gainItem, jail, may } from '../../cards/shorthand';
import type { Ally, AllyId } from '../types/pieces';
import { drawSkills } from './shorthand';

const ally = (id: AllyId, name: string, cost: number, effect: Effect): Ally => ({
  id,
  name,
  cost,
  effects: [effect],
});

/** The 12 allies, by id. */
export const ALLIES: Readonly<Record<AllyId, Ally>> = {
  'able-seaman': ally('able-seaman', 'Able Seaman', 3, { type: 'rescueAnywhere' }),
  cadet: ally('cadet', 'Cadet', 3, { type: 'freeAbility' }),
  'conspiracy-theorist': ally(
    'conspiracy-theorist',
    'Conspiracy Theorist',
    3,
    drawSkills('boon', 'treachery'),
  ),
  'fortune-teller': ally('fortune-teller', 'Fortune Teller', 4, {
    type: 'scout',
    deck: 'mythos',
    count: 2,
  }),
  gambler: ally('gambler', 'Gambler', 0, {
    type: 'roll',
    upTo: 4,
    low: [{ type: 'stowItem' }],
    high: [gainItem],
  }),
  host: ally('host', 'Host', 4, {
    type: 'pickCharacter',
    among: 'freeHumans',
    effects: [may({ type: 'moveFreely', among: 'open' })],
  }),
  mechanic: ally('mechanic', 'Mechanic', 4, { type: 'repairAnywhere' }),
  professor: ally('professor', 'Professor', 4, { type: 'drawFromOne', count: 3 }),
  quartermaster: ally('quartermaster', 'Quartermaster', 4, {
    type: 'scout',
    deck: 'waypoints',
    count: 2,
  }),
  ruffian: ally('ruffian', 'Ruffian', 2, { type: 'attackOnShip', bonus: 1 }),
  'security-officer': ally('security-officer', 'Security Officer', 0, {
    type: 'pickCharacter',
    among: 'freeHumans',
    effects: [check(6, ['influence', 'observation'], { pass: [jail], fail: [] })],
  }),
  soldier: ally('soldier', 'Soldier', 3, { type: 'defeatDeepOnes', count: 1, place: 'board' }),
};

export const ALLY_IDS = keysOf(ALLIES);
export const isAlly = (id: string): id is AllyId => Object.hasOwn(ALLIES, id);
