/** Moving a young or a school (F60-F62). */
import type { Seat } from '../../../engine/contract';
import { emit } from '../../../engine/state';
import { SPACES, type MatSpace } from '../cards/mat';
import type { RawOptionOf } from '../types/moves';
import { formSchool, spaceAt, spaceOf, YOUNG_IN_A_SCHOOL } from './ocean';
import type { FinspanState, Ocean } from './state';

type TokenMove = RawOptionOf<'moveYoung' | 'moveSchool'>;

/** The spaces in one direction, nearest first, each with the moves that end there. */
type Ray = readonly { to: MatSpace; young: TokenMove; school: TokenMove }[];

/** F60: up, down, left and right. */
function raysFrom(from: MatSpace): Ray[] {
  const column = SPACES.filter(({ site }) => site === from.site);
  const row = SPACES.filter(({ row }) => row === from.row);
  return [column, row]
    .flatMap((line) => [
      line.filter(({ index }) => index < from.index).reverse(),
      line.filter(({ index }) => index > from.index),
    ])
    .map((spaces) =>
      spaces.map((to) => {
        const args = { from: from.id, to: to.id };
        const young = Object.freeze({ move: 'moveYoung', args } as const);
        return { to, young, school: Object.freeze({ move: 'moveSchool', args } as const) };
      }),
    );
}

const ROUTES = /* @__PURE__ */ SPACES.map((from) => ({ from, rays: raysFrom(from) }));

/** F62: a young goes no further than a space where it completes a school. */
function addYoungMoves(ocean: Ocean, ray: Ray, options: Pick<TokenMove[], 'push'>): void {
  for (const { to, young } of ray) {
    options.push(young);
    const entered = spaceAt(ocean, to);
    if (!entered.school && entered.young === YOUNG_IN_A_SCHOOL - 1) return;
  }
}

/** F61: a school stops short of another. */
function addSchoolMoves(ocean: Ocean, ray: Ray, options: Pick<TokenMove[], 'push'>): void {
  for (const { to, school } of ray) {
    if (spaceAt(ocean, to).school) return;
    options.push(school);
  }
}

/** Adds every legal move of one token to `options`. */
export function addTokenMoves(ocean: Ocean, options: Pick<TokenMove[], 'push'>): void {
  for (const { from, rays } of ROUTES) {
    const space = spaceAt(ocean, from);
    if (space.young > 0) for (const ray of rays) addYoungMoves(ocean, ray, options);
    if (space.school) for (const ray of rays) addSchoolMoves(ocean, ray, options);
  }
}

export function moveToken(state: FinspanState, seat: Seat, { move, args }: TokenMove): void {
  const from = spaceOf(state, seat, args.from);
  const to = spaceOf(state, seat, args.to);
  const token = move === 'moveYoung' ? 'young' : 'school';
  if (token === 'young') {
    from.young -= 1;
    to.young += 1;
  } else {
    from.school = false;
    to.school = true;
  }
  emit(state, { type: 'moved', seat, token, from: from.id, to: to.id });
  formSchool(state, seat, from);
  formSchool(state, seat, to);
}
