/** What a position is worth to a seat, in points. */
import type { Seat } from '../../../engine/contract';
import { lastIndexWhere } from '../../../engine/lists';
import type { CardId } from '../cards/card';
import { ravelNow } from '../rules/nautoma';
import { nautomaScoreSheet, scoreSheet } from '../rules/scoring';
import { playerAt, type FinspanState, type NautomaState } from '../rules/state';
import { valuesOf } from './added';
import { DIVES_A_TURN, profilesOf, turnsLeft } from './card-worth';
import { FEATURES, noteFeatures, type Feature } from './features';

/** The numbers of turns left at which a feature has a weight. Between them it is interpolated. */
export const STAGES = [0, 1, 3, 6, 11, 17, 24] as const;

/** By feature, the points still to come for each unit of it, at each of `STAGES`. */
export type Weights = Record<Feature, readonly number[]>;

/** The stage at or below so many turns, and how far they lie toward the next, from 0 to 1. */
export function stageOf(turns: number): { stage: number; onward: number } {
  const stage = Math.min(
    lastIndexWhere(STAGES, (at) => at <= turns),
    STAGES.length - 2,
  );
  const [low = 0, high = 1] = STAGES.slice(stage);
  return { stage, onward: Math.min(1, (turns - low) / (high - low)) };
}

function hasLastBenefit(state: FinspanState, seat: Seat): boolean {
  const profiles = profilesOf(state);
  return playerAt(state, seat).ocean.some(({ fish }) => fish !== null && profiles(fish).lastGain);
}

/** The final score that a seat can expect. `seen` is as in `noteFeatures`. */
export type Forecast = (state: FinspanState, seat: Seat, seen: readonly CardId[]) => number;

export function forecastWith(weights: Weights): Forecast {
  const values = new Float64Array(FEATURES.length);
  const byTurns: Float64Array[] = [];

  function weightsAt(turns: number): Float64Array {
    const { stage, onward } = stageOf(turns);
    return Float64Array.from(FEATURES, (name) => {
      const [low = 0, high = 0] = weights[name].slice(stage);
      return low + (high - low) * onward;
    });
  }

  return (state, seat, seen) => {
    let points = scoreSheet(state, seat).total;
    if (state.outcome) return points;
    const turns = turnsLeft(state, seat);
    // With nothing left to do the score is final, and a fitted guess could only blur it.
    if (turns === 0 && !hasLastBenefit(state, seat)) return points;
    for (const added of valuesOf(state)) points += added.promise(state, seat, turns);
    const row = (byTurns[turns] ??= weightsAt(turns));
    noteFeatures(values, state, seat, seen);
    for (let n = 0; n < row.length; n++) points += (values[n] ?? 0) * (row[n] ?? 0);
    return points;
  };
}

/** What a token or card that a rival gains now will add to the points that it already scores. */
const RIPENING = 0.5;
const NAUTOMA_EGG_WORTH = 1.3;

function nautomaStanding(state: FinspanState, nautoma: NautomaState): number {
  const { total, eggs } = nautomaScoreSheet(state, nautoma);
  if (state.outcome) return total;
  const weeksLeft = Math.ceil(turnsLeft(state, '0') / state.divers);
  const ravel = nautoma.ravel ? ravelNow(state, nautoma.ravel) * weeksLeft : 0;
  const unripe = nautoma.eggs * NAUTOMA_EGG_WORTH + nautoma.young * (NAUTOMA_EGG_WORTH - 1);
  return total - eggs + unripe + ravel;
}

function playerStanding(state: FinspanState, seat: Seat): number {
  const { total, eggs, young } = scoreSheet(state, seat);
  const time = Math.min(1, turnsLeft(state, seat) / state.divers);
  const cards = Math.min(playerAt(state, seat).hand.length, 10);
  return total + time * RIPENING * (eggs + young * 2 + cards * 2);
}

/** What the seat's all-players fish will give each rival in the dives to come. */
function giftsToCome(state: FinspanState, seat: Seat): number {
  const profiles = profilesOf(state);
  let gifts = 0;
  for (const { fish } of playerAt(state, seat).ocean) {
    const profile = fish === null ? null : profiles(fish);
    if (profile?.sharesDives) gifts += state.nautoma ? NAUTOMA_EGG_WORTH : profile.perDive * 0.7;
  }
  return gifts * turnsLeft(state, seat) * DIVES_A_TURN;
}

/** Where the rivals stand, on average, as far as this seat's moves bear on it. */
export function rivalsStanding(state: FinspanState, seat: Seat): number {
  const gifts = giftsToCome(state, seat);
  if (state.nautoma) return gifts + nautomaStanding(state, state.nautoma);
  let sum = 0;
  for (const rival of state.seats) if (rival !== seat) sum += playerStanding(state, rival);
  return gifts + sum / (state.seats.length - 1);
}
