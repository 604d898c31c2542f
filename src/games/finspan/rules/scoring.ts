/** Score sheets and the winner (F78-F83, F102, F103). */
import type { Seat } from '../../../engine/contract';
import { sumOf } from '../../../engine/lists';
import { GOAL_WEEKS } from '../cards/goal-faces';
import type { FinspanExpansion } from '../expansion';
import type { AddedScoreLines } from '../types/added';
import type {
  FinspanOutcome,
  GoalStandings,
  NautomaScoreSheet,
  ScoreSheet,
  Standing,
} from '../types/scores';
import { cardSetOf } from './card-set';
import { conditionHolds } from './conditions';
import { censusOf, topFish } from './ocean';
import { playerAt, type FinspanState, type NautomaState } from './state';

const POINTS_A_SCHOOL = 6;

const sum = (values: readonly number[]): number => sumOf(values, (value) => value);

/** A sheet with the lines of the expansions in play, and its total. */
function withAdded<Sheet extends { total: number }>(
  state: FinspanState,
  sheet: Sheet,
  linesOf: (expansion: FinspanExpansion) => AddedScoreLines,
): Sheet {
  for (const expansion of cardSetOf(state).expansions) {
    const lines = linesOf(expansion);
    sheet = { ...sheet, ...lines, total: sheet.total + sum(Object.values(lines)) };
  }
  return sheet;
}

function goalPoints(
  state: FinspanState,
  standingIn: (standings: GoalStandings) => Standing | null | undefined,
): number[] {
  return GOAL_WEEKS.map((week) => {
    const standings = state.scoredGoals[week - 1];
    const standing = standings && standingIn(standings);
    return standing ? standing.points + standing.bonus : 0;
  });
}

/** F78-F82: a player's points, line by line. */
export function scoreSheet(state: FinspanState, seat: Seat): ScoreSheet {
  const { ocean } = playerAt(state, seat);
  let fish = 0;
  let gameEnd = 0;
  for (const space of ocean) {
    const top = topFish(state, space);
    if (!top?.ability) continue;
    const { points, ability } = top;
    fish += points;
    if ('points' in ability && conditionHolds(state, seat, ability, space))
      gameEnd += ability.points;
  }
  const goals = goalPoints(state, ({ players }) => players[Number(seat)]);
  const { consumed, eggs, young, schools: schoolCount } = censusOf(ocean);
  const schools = schoolCount * POINTS_A_SCHOOL;
  const total = sum(goals) + gameEnd + fish + consumed + eggs + young + schools;
  const sheet = { goals, gameEnd, fish, consumed, eggs, young, schools, total };
  return withAdded(state, sheet, (expansion) => expansion.score(state, seat));
}

/** F102: the Nautoma's points, line by line. */
export function nautomaScoreSheet(state: FinspanState, nautoma: NautomaState): NautomaScoreSheet {
  const gentle = nautoma.level <= 2;
  const goals = goalPoints(state, (standings) => standings.nautoma);
  const ravel = sum(nautoma.ravelPoints);
  const fish = nautoma.fish.length * (gentle ? 3 : 4);
  const eggs = Math.floor(nautoma.eggs / 2);
  const { young } = nautoma;
  const schools = nautoma.schools * (gentle ? 5 : 6);
  const total = sum(goals) + ravel + fish + eggs + young + schools;
  const sheet = { goals, ravel, fish, eggs, young, schools, total };
  return withAdded(state, sheet, (expansion) => expansion.nautomaScore(state, nautoma));
}

/** The seats among `seats` with the highest of `values`, which is by seat. */
function highest(seats: readonly Seat[], values: readonly number[]): Seat[] {
  const valueOf = (seat: Seat): number => values[Number(seat)] ?? 0;
  const most = Math.max(...seats.map(valueOf));
  return seats.filter((seat) => valueOf(seat) === most);
}

/** F83, F103: the most points win, and cards in hand break a tie. */
export function outcomeOf(state: FinspanState): FinspanOutcome {
  const scores = state.seats.map((seat) => scoreSheet(state, seat));
  const totals = scores.map(({ total }) => total);
  const cardsInHand = state.players.map(({ hand }) => hand.length);
  const nautoma = state.nautoma && nautomaScoreSheet(state, state.nautoma);
  const sheets = { scores, cardsInHand, nautoma };

  const leaders = highest(state.seats, totals);
  if (nautoma) {
    return Math.max(...totals) >= nautoma.total
      ? { winners: leaders, reason: 'beatNautoma', ...sheets }
      : { winners: [], reason: 'nautomaWon', ...sheets };
  }
  if (leaders.length === 1) return { winners: leaders, reason: 'mostPoints', ...sheets };
  const winners = highest(leaders, cardsInHand);
  return { winners, reason: winners.length === 1 ? 'mostCards' : 'sharedWin', ...sheets };
}
