/** The statistics of two values for each deal, and the rule that says when there are enough. */
import { meanInterval, rateInterval, type Interval } from '../intervals';
import type { Estimate } from '../report';

/** One measure under both set-ups. With no finished deal, each is `null`. */
export interface Contrast {
  deals: number;
  a: Estimate | null;
  b: Estimate | null;
  /** B less A. */
  difference: Estimate | null;
}

/** Every number of players and every turn of a line-up comes equally often in so many deals. */
export const DEALS_A_LOOK = 60;

class Sums {
  sum = 0;
  squares = 0;

  add(value: number): void {
    this.sum += value;
    this.squares += value * value;
  }
}

export class Paired {
  private deals = 0;
  private readonly a = new Sums();
  private readonly b = new Sums();
  private readonly difference = new Sums();
  private readonly isRate: boolean;

  constructor(isRate: boolean) {
    this.isRate = isRate;
  }

  add(a: number, b: number): void {
    this.deals += 1;
    this.a.add(a);
    this.b.add(b);
    this.difference.add(b - a);
  }

  contrast(): Contrast {
    const { deals, isRate } = this;
    if (deals === 0) return { deals, a: null, b: null, difference: null };
    const side = ({ sum, squares }: Sums): Estimate => ({
      mean: sum / deals,
      interval: isRate
        ? rateInterval(Math.min(sum, deals), deals)
        : meanInterval(deals, sum, squares),
    });
    const difference = { mean: this.difference.sum / deals, interval: this.interval() };
    return { deals, a: side(this.a), b: side(this.b), difference };
  }

  /**
   * Student's, of the differences. A rate first gets Agresti and Min's half a deal of each of the
   * four results: else a run in which the two have not yet differed would claim to be certain.
   */
  interval(): Interval | null {
    const { sum, squares } = this.difference;
    if (!this.isRate) return meanInterval(this.deals, sum, squares);
    const interval = meanInterval(this.deals + 2, sum, squares + 1);
    return interval && [Math.max(-1, interval[0]), Math.min(1, interval[1])];
  }

  /**
   * Whether the interval reaches no further than `points` each way. It asks only how wide the
   * interval is, never where it lies: to stop once it leaves 0 would find differences that are not there.
   */
  isWithin(points: number): boolean {
    const interval = this.deals >= DEALS_A_LOOK && this.interval();
    return !!interval && ((interval[1] - interval[0]) / 2) * (this.isRate ? 100 : 1) <= points;
  }
}
