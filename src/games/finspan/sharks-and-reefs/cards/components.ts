/** What is printed on the reef overlay, the new goal tiles and the Nautoma's cards. */
import type { DiveSite } from '../../cards/card';
import type { GoalFace } from '../../cards/goal-faces';
import type { SoloLevel } from '../../cards/solo-cards';
import type { CostKind } from '../../types/moves';

/** The coral of a full reef (S3). */
export const FULL_REEF = 6;

/** Each reef's price for one coral, and its bonus when it is full (S3). */
export const REEFS: Readonly<
  Record<DiveSite, { price: Exclude<CostKind, 'schools'>; bonus: number }>
> = {
  blue: { price: 'eggs', bonus: 6 },
  purple: { price: 'young', bonus: 8 },
  green: { price: 'cards', bonus: 5 },
};

/** S13: the young that a school is broken into. */
export const YOUNG_SCATTERED = 4;

/** The six further faces of side B (S26). */
export const REEF_GOAL_FACES: readonly GoalFace[] = [
  { week: 1, id: 'sunlightFish', each: 1, calm: 1, stormy: 4 },
  { week: 1, id: 'discards', each: 1, calm: 1, stormy: 4 },
  { week: 2, id: 'coral', each: 2, calm: 1, stormy: 4 },
  { week: 2, id: 'differentTags', each: 2, calm: 1, stormy: 3 },
  { week: 3, id: 'lowPointFish', each: 1, calm: 3, stormy: 6 },
  { week: 3, id: 'highPointFish', each: 1, calm: 2, stormy: 5 },
];

/** S29, S30: the coral that the Nautoma grows from an egg, and its bonus for each six. */
export const NAUTOMA_CORAL: Readonly<Record<SoloLevel, { grows: number; bonus: number }>> = {
  1: { grows: 1, bonus: 0 },
  2: { grows: 1, bonus: 0 },
  3: { grows: 1, bonus: 5 },
  4: { grows: 2, bonus: 0 },
  5: { grows: 2, bonus: 5 },
};
