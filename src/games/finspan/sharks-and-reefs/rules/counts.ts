/** The new conditions for game-end points (S24), and what the new goals count (S26, S27). */
import type { ConditionRule } from '../../rules/conditions';
import { overFish, type GoalCount } from '../../rules/goal-counts';
import { censusOf, inArea, locate, topFish } from '../../rules/ocean';
import { playerAt } from '../../rules/state';
import { FULL_REEF } from '../cards/components';
import type { ReefCondition, ReefGoal } from '../types';
import { coralOf, reefsOf } from './reefs';

export const REEF_CONDITIONS: Readonly<Record<ReefCondition, ConditionRule>> = {
  everyReef: {
    most: FULL_REEF,
    count: (state, seat) => Math.min(...Object.values(reefsOf(state, seat))),
  },
  ownReef: {
    most: FULL_REEF,
    count: (state, seat, { id }) => reefsOf(state, seat)[locate(id).site],
  },
};

export const REEF_GOALS: Readonly<Record<ReefGoal, GoalCount>> = {
  sunlightFish: (ocean) => censusOf(ocean.filter((space) => inArea(space, 'sunlight'))).fish,
  discards: (_, state, seat) => playerAt(state, seat).discards.length,
  coral: (_, state, seat) => coralOf(reefsOf(state, seat)),
  differentTags: (ocean, state) =>
    new Set(ocean.flatMap((space) => topFish(state, space)?.tags ?? [])).size,
  lowPointFish: /* @__PURE__ */ overFish(({ points }) => points >= 1 && points <= 3),
  highPointFish: /* @__PURE__ */ overFish(({ points }) => points >= 5),
};
