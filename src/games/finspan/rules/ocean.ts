/** One player's ocean: its spaces, its fish and its tokens. */
import type { Seat } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import type { Area } from '../cards/card';
import { FORAGE_FISH, SPACES, type FishId, type MatSpace, type SpaceId } from '../cards/mat';
import type { Space } from '../types/view';
import { fishOf, type Fish } from './card-set';
import { NONE, playerAt, type FinspanState, type Ocean } from './state';

export const YOUNG_IN_A_SCHOOL = 3;

const MAT = /* @__PURE__ */ new Map(/* @__PURE__ */ SPACES.map((at) => [at.id, at]));

/** Where a space lies on the mat. */
export function locate(id: SpaceId): MatSpace {
  return must(MAT.get(id), 'that space');
}

export function spaceAt(ocean: Ocean, at: MatSpace): Space {
  return must(ocean[at.index], 'a space of an ocean');
}

export function spaceOf(state: FinspanState, seat: Seat, id: SpaceId): Space {
  return spaceAt(playerAt(state, seat).ocean, locate(id));
}

/** Written out, as every view needs one for each seat, and a loop is several times slower. */
export function oceanById(ocean: Ocean): Record<SpaceId, Space> {
  const at = (index: number): Space => must(ocean[index], 'a space of an ocean');
  // prettier-ignore
  return {
    blue0: at(0), purple0: at(1), green0: at(2),
    blue1: at(3), purple1: at(4), green1: at(5),
    blue2: at(6), purple2: at(7), green2: at(8),
    blue3: at(9), purple3: at(10), green3: at(11),
    blue4: at(12), purple4: at(13), green4: at(14),
    blue5: at(15), purple5: at(16), green5: at(17),
  };
}

export function inArea(space: Space, area: Area): boolean {
  return locate(space.id).areas.includes(area);
}

/** F12: only the top fish counts as a fish. */
export function topFish(state: FinspanState, space: Space): Fish | null {
  return space.fish === null ? null : fishOf(state, space.fish);
}

export function hasTokens(space: Space): boolean {
  return space.eggs > 0 || space.young > 0 || space.school;
}

/** F56: an egg lies on a fish, and only one on each. */
export function takesEgg(space: Space): boolean {
  return space.fish !== null && space.eggs === 0;
}

/** How much of each thing an ocean holds. */
export interface Census {
  fish: number;
  consumed: number;
  eggs: number;
  young: number;
  schools: number;
}

export function censusOf(spaces: readonly Space[]): Census {
  const census = { fish: 0, consumed: 0, eggs: 0, young: 0, schools: 0 };
  for (const space of spaces) {
    if (space.fish !== null) census.fish += 1;
    if (space.school) census.schools += 1;
    census.consumed += space.consumed.length;
    census.eggs += space.eggs;
    census.young += space.young;
  }
  return census;
}

/** F30, F53. The list is replaced, because copies of a state share it. */
export function addConsumed(space: Space, fish: FishId): void {
  space.consumed = [...space.consumed, fish];
}

/** F58, F59. Call it whenever a space gains a young or loses its school. */
export function formSchool(state: FinspanState, seat: Seat, space: Space): void {
  if (space.school || space.young < YOUNG_IN_A_SCHOOL) return;
  space.young -= YOUNG_IN_A_SCHOOL;
  space.school = true;
  emit(state, { type: 'schoolFormed', seat, space: space.id });
}

/** F10, F13: the forage fish, two eggs and a young. */
export function startingOcean(): Ocean {
  return SPACES.map(({ id }) => ({
    id,
    fish: FORAGE_FISH.find(({ space }) => space === id)?.id ?? null,
    consumed: NONE,
    eggs: id === 'green1' || id === 'blue4' ? 1 : 0,
    young: id === 'purple2' ? 1 : 0,
    school: false,
  }));
}
