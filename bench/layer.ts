/** Rows of a network's weights that learn by Adam. */
import { add, THOUSANDTHS, type Values } from '../src/bots/network';

/** A rare input is not blown up past this. */
const LEAST_SPREAD = 0.3;

/** The mean and the spread of a row's input. */
export interface Scale {
  mean: number;
  spread: number;
}

/** Of each of `count` inputs, over lists that hold any number of whole sets of them. */
export function scalesOf(count: number, lists: readonly Values[]): Scale[] {
  const sets = lists.reduce((sum, list) => sum + list.length, 0) / count;
  const [sums, squares] = [new Float64Array(count), new Float64Array(count)];
  for (const list of lists) {
    list.forEach((value, n) => {
      add(sums, n % count, value / sets);
      add(squares, n % count, value ** 2 / sets);
    });
  }
  return Array.from(sums, (mean, n) => {
    const spread = Math.sqrt(Math.max(0, (squares[n] ?? 0) - mean ** 2));
    return n === 0 ? { mean: 0, spread: 1 } : { mean, spread: Math.max(LEAST_SPREAD, spread) };
  });
}

/**
 * It learns as if each input had a mean of 0 and a spread of 1. Where the means are not 0, the
 * first input must always be 1: its row takes them up.
 */
export class Layer {
  /** Of the error, summed since the last step. */
  readonly slopes: Values;
  private readonly momentum: Values;
  private readonly energy: Values;
  private readonly width: number;
  private steps = 0;

  constructor(
    readonly weights: Values,
    private readonly scales: readonly Scale[],
  ) {
    const blank = (): Values => new Float64Array(weights.length);
    [this.slopes, this.momentum, this.energy] = [blank(), blank(), blank()];
    this.width = weights.length / scales.length;
  }

  /** Moves one weight by an amount that is meant for a scaled input. */
  private move(row: number, column: number, { mean, spread }: Scale, amount: number): void {
    add(this.weights, row * this.width + column, amount / spread);
    add(this.weights, column, (-mean * amount) / spread);
  }

  /** Gives the first `columns` of each row small weights at random. `random` is from 0 to 1. */
  scatter(columns: number, random: () => number): void {
    this.scales.forEach((scale, row) => {
      for (let column = 0; column < columns; column++)
        this.move(row, column, scale, (2 * random() - 1) / Math.sqrt(this.scales.length));
    });
  }

  /** Notes that these inputs, from place `from` on, led to sums that were `blame` too high. */
  blame(blame: Values, inputs: Values, from = 0): void {
    const { slopes, width } = this;
    for (let row = 0; row < slopes.length; row += width) {
      const input = inputs[from++] ?? 0;
      if (input === 0) continue;
      for (let n = 0; n < width; n++) add(slopes, row + n, input * (blame[n] ?? 0));
    }
  }

  step(rate: number, decay: number): void {
    const { weights, slopes, momentum, energy, width } = this;
    this.steps += 1;
    const unbiased = (rate * Math.sqrt(1 - 0.999 ** this.steps)) / (1 - 0.9 ** this.steps);
    this.scales.forEach((scale, row) => {
      for (let column = 0, n = row * width; column < width; column++, n++) {
        const slope = ((slopes[n] ?? 0) - scale.mean * (slopes[column] ?? 0)) / scale.spread;
        const push = (momentum[n] = 0.9 * (momentum[n] ?? 0) + 0.1 * slope);
        const size = (energy[n] = 0.999 * (energy[n] ?? 0) + 0.001 * slope ** 2);
        const pull = row === 0 ? 0 : rate * decay * (weights[n] ?? 0) * scale.spread;
        this.move(row, column, scale, (-unbiased * push) / (Math.sqrt(size) + 1e-6) - pull);
      }
    });
    slopes.fill(0);
  }

  /** In thousandths. The first row takes up what the others lose by rounding. */
  rows(): number[][] {
    const exact = (row: number, column: number): number =>
      (this.weights[row * this.width + column] ?? 0) * THOUSANDTHS;
    const lost = (column: number): number =>
      this.scales.reduce(
        (sum, { mean }, row) => sum + mean * (exact(row, column) - Math.round(exact(row, column))),
        0,
      );
    return this.scales.map((_, row) =>
      Array.from({ length: this.width }, (_, column) =>
        Math.round(exact(row, column) + (row === 0 ? lost(column) : 0)),
      ),
    );
  }
}
