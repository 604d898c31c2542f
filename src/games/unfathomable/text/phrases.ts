/** The places, people and conditions that effects mention. */
import { counted, listed } from '../../../engine/english';
import { OPEN_SPACES, type SpaceId } from '../cards/board';
import type {
  CharacterChoice,
  Need,
  Region,
  SkillCheck,
  SpaceChoice,
  Spot,
  Victims,
} from '../cards/effects';
import { displayName, inPlace, placeName, type Context } from './names';

/** Whom an effect speaks to. It is "they" inside an effect that picked another player. */
export interface Voice extends Context {
  you: 'you' | 'they';
  your: 'your' | 'their';
}

export const OPEN_SPACE = 'room or deck space';

export const SPACE_CHOICES: Readonly<Record<SpaceChoice, string>> = {
  rooms: 'a room',
  undamagedRooms: 'an undamaged room',
  water: 'a water space',
  adjacent: 'an adjacent space',
  withDeepOnes: 'a space with Deep Ones',
  occupied: 'any space but the Brig',
};

export const ROLLED_SPACES = {
  room: 'a room',
  deck: 'a deck space',
  front: 'a water space at the front',
} as const;

export const VICTIMS: Readonly<Record<Victims, string>> = {
  deepOnes: 'Deep One',
  humans: 'human',
  characters: 'character',
  passengers: 'passenger',
  enemies: 'enemy',
};

export function characterChoice(among: CharacterChoice, { your }: Voice): string {
  return {
    anyone: 'any player',
    others: 'another player',
    freeOthers: 'another character outside the Brig',
    freeOthersHere: `another character in ${your} space`,
    freeHumans: 'any human outside the Brig',
    freeOtherHumans: 'another human outside the Brig',
    otherHumans: 'another human',
  }[among];
}

export function spotName(spot: Spot, { your }: Voice): string {
  if (spot === 'there') return 'that space';
  return spot === 'yourSpace' ? `${your} space` : placeName(spot);
}

export function inRegion(region: Region, { your }: Voice): string {
  switch (region) {
    case 'there':
      return 'there';
    case 'yourSpace':
      return `in ${your} space`;
    case 'water':
      return 'in the water';
    case 'deck':
      return 'on deck';
    case 'rooms':
      return 'in the rooms';
    case 'ship':
    case 'board':
      return `on the ${region}`;
    default:
      return inPlace(region);
  }
}

export function whereabouts(spaces: readonly SpaceId[]): string {
  const outsideBrig =
    !spaces.includes('brig') &&
    spaces.includes('sick-bay') &&
    OPEN_SPACES.every((space) => spaces.includes(space));
  return outsideBrig ? 'outside the Brig' : listed(spaces.map(inPlace), 'or');
}

export function itemRange({ atLeast, atMost }: { atLeast?: number; atMost?: number }): string {
  if (atMost === undefined) return `at least ${counted(atLeast ?? 0, 'item')}`;
  return `${atLeast === undefined ? 'at most' : `${atLeast} to`} ${counted(atMost, 'item')}`;
}

/** "a lore card", "an influence card". */
export function aCardOf(skill: string): string {
  return `${/^[io]/.test(skill) ? 'an' : 'a'} ${skill} card`;
}

/** What follows "if". */
export function needText(need: Need, { you, your }: Voice): string {
  switch (need.type) {
    case 'passengersInSupply':
      return `the supply holds at least ${counted(need.atLeast, 'passenger')}`;
    case 'deepOnesInDeep':
      return `the Deep holds at least ${counted(need.atLeast, 'Deep One')}`;
    case 'holdsItems':
      return `${you} have ${itemRange(need)}`;
    case 'holdsTitle':
      return `${you} are the ${displayName(need.title)}`;
    case 'youAreIn':
      return `${you} are ${whereabouts(need.spaces)}`;
    case 'deepOneWithYou':
      return `a Deep One is in ${your} space`;
    case 'undamagedRoom':
      return 'it is an undamaged room';
    case 'holdsSkill':
      return `${you} hold ${aCardOf(need.skill)}`;
  }
}

/** "target 9, lore and will". */
export function checkTerms(check: Pick<SkillCheck, 'target' | 'supporting'>): string {
  return `target ${check.target}, ${listed(check.supporting)}`;
}
