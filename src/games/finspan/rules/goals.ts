/** The weekly goals (F70, F85-F90, F99-F101). */
import { must } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import type { GoalFace, GoalWeek, Side } from '../cards/goal-faces';
import type { SoloLevel } from '../cards/solo-cards';
import type { GoalStandings, Standing } from '../types/scores';
import { cardSetOf } from './card-set';
import { goalCount } from './goal-counts';
import type { FinspanState, NautomaState } from './state';

export const BONUS_FOR_MOST = 3;

export function goalFace(state: FinspanState, week: GoalWeek): GoalFace {
  const id = state.goals[week - 1];
  const face = cardSetOf(state).goalFaces.find((each) => each.week === week && each.id === id);
  return must(face, 'a goal for that week');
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
  const counts = state.seats.map((seat) => goalCount(state, seat, face.id));
  const rival = state.nautoma && nautomaCount(state, state.nautoma, face);
  const most = Math.max(...counts, rival ?? 0);
  const standing = (count: number): Standing => ({
    count,
    points: count * face.each,
    // F89, F90: all who tie for the most get the bonus, unless that is 0.
    bonus: bonusInPlay(state) && count === most && most > 0 ? BONUS_FOR_MOST : 0,
  });
  return { players: counts.map(standing), nautoma: rival === null ? null : standing(rival) };
}

export function scoreGoal(state: FinspanState, week: GoalWeek): void {
  const standings = standingsNow(state, week);
  state.scoredGoals = [...state.scoredGoals, standings];
  emit(state, { type: 'goalScored', week, goal: goalFace(state, week).id, ...standings });
}
