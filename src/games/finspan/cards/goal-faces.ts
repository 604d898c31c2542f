/** The goal board (F70, F85, F86), as data for rules and boards alike. */
import type { BaseGoal } from '../rules/goal-counts';
import type { AddedGoal } from '../types/added';

/** A week of the game (F18). */
export type Week = 1 | 2 | 3 | 4;
/** The weeks that end with a goal (F73). */
export const GOAL_WEEKS = [1, 2, 3] as const;
/** A week that ends with a goal. */
export type GoalWeek = (typeof GOAL_WEEKS)[number];

/** A side of the goal board: fixed goals, or tiles and a bonus for the best. */
export type Side = 'A' | 'B';

/** What a goal counts. `young` is a face in all three weeks. */
export type GoalId = BaseGoal | AddedGoal;

/** One face of a goal tile. */
export interface GoalFace {
  readonly week: GoalWeek;
  readonly id: GoalId;
  /** Points for each thing counted. */
  readonly each: number;
  /** The Nautoma's base count at levels 2 and 3 (F99). */
  readonly calm: number;
  /** The Nautoma's base count at levels 4 and 5. */
  readonly stormy: number;
}

/** The 18 faces of side B (F86). */
export const GOAL_FACES: readonly GoalFace[] = [
  { week: 1, id: 'eggsAndYoung', each: 1, calm: 3, stormy: 6 },
  { week: 1, id: 'smallFish', each: 1, calm: 2, stormy: 5 },
  { week: 1, id: 'fish', each: 1, calm: 2, stormy: 6 },
  { week: 1, id: 'young', each: 1, calm: 0, stormy: 4 },
  { week: 1, id: 'predatorTags', each: 2, calm: 0, stormy: 2 },
  { week: 1, id: 'consumedFish', each: 2, calm: 0, stormy: 2 },
  { week: 2, id: 'fullRows', each: 2, calm: 0, stormy: 3 },
  { week: 2, id: 'young', each: 1, calm: 1, stormy: 5 },
  { week: 2, id: 'fishWithTokens', each: 1, calm: 3, stormy: 6 },
  { week: 2, id: 'otherTags', each: 1, calm: 2, stormy: 5 },
  { week: 2, id: 'eggPairs', each: 2, calm: 0, stormy: 3 },
  { week: 2, id: 'mediumFish', each: 2, calm: 0, stormy: 2 },
  { week: 3, id: 'schools', each: 2, calm: 0, stormy: 2 },
  { week: 3, id: 'young', each: 1, calm: 3, stormy: 8 },
  { week: 3, id: 'eggTriples', each: 2, calm: 0, stormy: 3 },
  { week: 3, id: 'largeFish', each: 2, calm: 1, stormy: 3 },
  { week: 3, id: 'fishWithoutTokens', each: 1, calm: 3, stormy: 7 },
  { week: 3, id: 'ifActivatedFish', each: 1, calm: 4, stormy: 6 },
];

/** The goals that are printed on side A, by week (F70). */
export const SIDE_A_GOALS: readonly GoalId[] = ['eggsAndYoung', 'fullRows', 'schools'];
