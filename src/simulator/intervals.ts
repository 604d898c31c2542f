/** 95% confidence intervals. */
import jStat from 'jstat';

/** The low and high ends of a 95% confidence interval. */
export type Interval = [low: number, high: number];

const TAIL = 0.025;

/** Clopper-Pearson. Split wins vary less than whole ones, so for them it errs on the wide side. */
export function rateInterval(wins: number, games: number): Interval {
  const losses = games - wins;
  return [
    wins > 0 ? jStat.beta.inv(TAIL, wins, losses + 1) : 0,
    losses > 0 ? jStat.beta.inv(1 - TAIL, wins + 1, losses) : 1,
  ];
}

/** Student's t, from the sum of the values and of their squares. One value gives no interval. */
export function meanInterval(count: number, sum: number, squares: number): Interval | null {
  if (count < 2) return null;
  const mean = sum / count;
  const variance = Math.max(0, squares - sum * mean) / (count - 1);
  const reach = jStat.studentt.inv(1 - TAIL, count - 1) * Math.sqrt(variance / count);
  return [mean - reach, mean + reach];
}
