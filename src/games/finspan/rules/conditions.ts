/** What must hold for a fish's game-end points (F78). */
import type { Seat } from '../../../engine/contract';
import type { PointsAbility } from '../cards/card';
import type { Space } from '../types/view';
import { addedRecord } from './card-set';
import { hasTokens, inArea } from './ocean';
import type { FinspanState } from './state';

export type BaseCondition =
  | 'noTokens'
  | 'oneConsumed'
  | 'twoConsumed'
  | 'threeConsumed'
  | 'exactlyTwoYoung'
  | 'school'
  | 'eggYoungAndSchool'
  | 'deepWater';

/** An expansion's condition, which counts something and may look beyond the fish's own space. */
export interface ConditionRule {
  /** The highest `atLeast` that a card may name. */
  most: number;
  count(state: FinspanState, seat: Seat, space: Space): number;
}

export const CONDITIONS: Readonly<Record<BaseCondition, (space: Space) => boolean>> = {
  noTokens: (space) => !hasTokens(space),
  oneConsumed: ({ consumed }) => consumed.length >= 1,
  twoConsumed: ({ consumed }) => consumed.length >= 2,
  threeConsumed: ({ consumed }) => consumed.length >= 3,
  exactlyTwoYoung: ({ young }) => young === 2,
  school: ({ school }) => school,
  eggYoungAndSchool: ({ eggs, young, school }) => eggs > 0 && young > 0 && school,
  deepWater: (space) => inArea(space, 'deepWater'),
};

export const isBaseCondition = (condition: string): condition is BaseCondition =>
  condition in CONDITIONS;

export function conditionHolds(
  state: FinspanState,
  seat: Seat,
  { condition, atLeast = 1 }: PointsAbility,
  space: Space,
): boolean {
  if (isBaseCondition(condition)) return CONDITIONS[condition](space);
  return (
    addedRecord(state, (each) => each.conditions[condition]).count(state, seat, space) >= atLeast
  );
}
