/** What each goal counts (F86, F87). */
import type { Seat } from '../../../engine/contract';
import { sumOf } from '../../../engine/lists';
import type { GoalId } from '../cards/goal-faces';
import { ROWS, SPACES } from '../cards/mat';
import { addedRecord, type Fish } from './card-set';
import { censusOf, hasTokens, spaceAt, topFish, type Census } from './ocean';
import { playerAt, type FinspanState, type Ocean } from './state';

export type BaseGoal =
  | 'eggsAndYoung'
  | 'smallFish'
  | 'fish'
  | 'young'
  | 'predatorTags'
  | 'consumedFish'
  | 'fullRows'
  | 'fishWithTokens'
  | 'otherTags'
  | 'eggPairs'
  | 'mediumFish'
  | 'schools'
  | 'eggTriples'
  | 'largeFish'
  | 'fishWithoutTokens'
  | 'ifActivatedFish';

export type GoalCount = (ocean: Ocean, state: FinspanState, seat: Seat) => number;

const ofCensus =
  (count: (census: Census) => number): GoalCount =>
  (ocean) =>
    count(censusOf(ocean));

/** Sums a value over the top fish. */
export const overFish =
  (value: (fish: Fish) => number | boolean): GoalCount =>
  (ocean, state) =>
    sumOf(ocean, (space) => {
      const top = topFish(state, space);
      return top ? Number(value(top)) : 0;
    });

const goals = (): Readonly<Record<BaseGoal, GoalCount>> => ({
  eggsAndYoung: ofCensus(({ eggs, young }) => eggs + young),
  young: ofCensus(({ young }) => young),
  schools: ofCensus(({ schools }) => schools),
  eggPairs: ofCensus(({ eggs }) => Math.floor(eggs / 2)),
  eggTriples: ofCensus(({ eggs }) => Math.floor(eggs / 3)),
  fish: ofCensus(({ fish }) => fish),
  consumedFish: ofCensus(({ consumed }) => consumed),
  smallFish: overFish(({ size }) => size === 'small'),
  mediumFish: overFish(({ size }) => size === 'medium'),
  largeFish: overFish(({ size }) => size === 'large'),
  predatorTags: overFish(({ tags }) => tags.filter((tag) => tag === 'predator').length),
  otherTags: overFish(({ tags }) => tags.filter((tag) => tag !== 'predator').length),
  ifActivatedFish: overFish(({ ability }) => ability?.when === 'ifActivated'),
  fishWithTokens: (ocean) => censusOf(ocean.filter(hasTokens)).fish,
  fishWithoutTokens: (ocean) => censusOf(ocean.filter((space) => !hasTokens(space))).fish,
  fullRows: (ocean) =>
    ROWS.filter((row) => SPACES.every((at) => at.row !== row || spaceAt(ocean, at).fish !== null))
      .length,
});

const GOALS: Partial<Record<GoalId, GoalCount>> = /* @__PURE__ */ goals();

export const isBaseGoal = (goal: GoalId): goal is BaseGoal => Object.hasOwn(GOALS, goal);

export function goalCount(state: FinspanState, seat: Seat, goal: GoalId): number {
  const count = GOALS[goal] ?? addedRecord(state, (each) => each.goals[goal]);
  return count(playerAt(state, seat).ocean, state, seat);
}
