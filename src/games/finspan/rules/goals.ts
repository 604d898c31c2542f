/** The weekly goals (F70, F85-F90, F99-F101). */
import { must } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import {
  GOAL_FACES,
  type GoalFace,
  type GoalId,
  type GoalWeek,
  type Side,
} from '../cards/goal-faces';
import { ROWS, SPACES } from '../cards/mat';
import type { SoloLevel } from '../cards/solo-cards';
import type { GoalStandings, Standing } from '../types/scores';
import type { Fish } from './card-set';
import { censusOf, hasTokens, spaceAt, topFish } from './ocean';
import type { FinspanState, NautomaState, Ocean } from './state';

export const BONUS_FOR_MOST = 3;

export function goalFace(state: FinspanState, week: GoalWeek): GoalFace {
  const id = state.goals[week - 1];
  const face = GOAL_FACES.find((each) => each.week === week && each.id === id);
  return must(face, 'a goal for that week');
}

/** F86, F87. */
export function goalCount(state: FinspanState, ocean: Ocean, goal: GoalId): number {
  const { fish, consumed, eggs, young, schools } = censusOf(ocean);
  const overFish = (value: (fish: Fish) => number | boolean): number =>
    ocean.reduce((sum, space) => {
      const top = topFish(state, space);
      return top ? sum + Number(value(top)) : sum;
    }, 0);

  switch (goal) {
    case 'eggsAndYoung':
      return eggs + young;
    case 'young':
      return young;
    case 'schools':
      return schools;
    case 'eggPairs':
      return Math.floor(eggs / 2);
    case 'eggTriples':
      return Math.floor(eggs / 3);
    case 'fish':
      return fish;
    case 'consumedFish':
      return consumed;
    case 'smallFish':
      return overFish(({ size }) => size === 'small');
    case 'mediumFish':
      return overFish(({ size }) => size === 'medium');
    case 'largeFish':
      return overFish(({ size }) => size === 'large');
    case 'predatorTags':
      return overFish(({ tags }) => tags.filter((tag) => tag === 'predator').length);
    case 'otherTags':
      return overFish(({ tags }) => tags.filter((tag) => tag !== 'predator').length);
    case 'ifActivatedFish':
      return overFish(({ ability }) => ability?.when === 'ifActivated');
    case 'fishWithTokens':
      return censusOf(ocean.filter(hasTokens)).fish;
    case 'fishWithoutTokens':
      return fish - censusOf(ocean.filter(hasTokens)).fish;
    case 'fullRows':
      return ROWS.filter((row) =>
        SPACES.every((at) => at.row !== row || spaceAt(ocean, at).fish !== null),
      ).length;
  }
}

/** F99: what the Nautoma counts for a goal before its markers. */
export function nautomaBase(level: SoloLevel, face: GoalFace): number {
  return level === 1 ? 0 : level <= 3 ? face.calm : face.stormy;
}

/** F100. Its markers count only for the week in which it has them (F95). */
function nautomaCount(state: FinspanState, nautoma: NautomaState, face: GoalFace): number {
  if (nautoma.level === 1) return 0;
  return nautomaBase(nautoma.level, face) + (face.week === state.week ? nautoma.markers : 0);
}

/** F88, F101: side B, and the Nautoma's top level, reward the most points. */
export function bonusInPlay({
  nautoma,
  side,
}: {
  nautoma: { level: SoloLevel } | null;
  side: Side;
}): boolean {
  return nautoma ? nautoma.level === 5 : side === 'B';
}

/** Where everyone would stand if a week's goal were scored now. */
export function standingsNow(state: FinspanState, week: GoalWeek): GoalStandings {
  const face = goalFace(state, week);
  const counts = state.players.map(({ ocean }) => goalCount(state, ocean, face.id));
  const rival = state.nautoma && nautomaCount(state, state.nautoma, face);
  const most = Math.max(...counts, rival ?? 0);
  const standing = (count: number): Standing => ({
    count,
    points: count * face.each,
    // F89, F90
    bonus: bonusInPlay(state) && count === most && most > 0 ? BONUS_FOR_MOST : 0,
  });
  return { players: counts.map(standing), nautoma: rival === null ? null : standing(rival) };
}

export function scoreGoal(state: FinspanState, week: GoalWeek): void {
  const standings = standingsNow(state, week);
  state.scoredGoals = [...state.scoredGoals, standings];
  emit(state, { type: 'goalScored', week, goal: goalFace(state, week).id, ...standings });
}
