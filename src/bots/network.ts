/** A small network that judges a position by its features. It knows no game; `bench/learner.ts` fits one. */

type Rows = readonly (readonly number[])[];

/**
 * One hidden layer, beside a plain weighted sum. What a feature is worth changes as a game goes on,
 * so the last weights come once for each stage of a game. All are in thousandths.
 */
export interface Network<Feature extends string, Trait extends string = never> {
  /** By feature: its weight in each hidden unit, and then its own at each stage. */
  features: Record<Feature, readonly number[]>;
  /** By stage: the weight of each hidden unit. */
  stages: Rows;
  /**
   * For positions that hold any number of items, such as cards. Each item passes through the same
   * few units, and a unit's sum over all items counts as one more feature.
   */
  items?: {
    /** By trait: its weight in each of those units. */
    traits: Record<Trait, readonly number[]>;
    /** By unit: a row as in `features`. */
    sums: Rows;
  };
}

export const THOUSANDTHS = 1000;

/** One value for each feature or trait, in the order of their list. */
export type Values = Float64Array;

export interface Position {
  values: Values;
  /** It may lie between two stages, and then the weights do. */
  stage: number;
  /** The traits of one item after another. */
  items?: Values;
}

export interface Judge {
  (position: Position): number;
  /** About what one more item would add to this position, or one of its own takes with it. */
  margin(position: Position): (item: Values) => number;
}

export function add(values: Values, place: number, amount: number): void {
  values[place] = (values[place] ?? 0) + amount;
}

/** Each feature's place in a list of values. */
export function placesOf<Feature extends string>(
  features: readonly Feature[],
): Record<Feature, number> {
  // `fromEntries` forgets its keys, and every feature gets an entry.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return Object.fromEntries(features.map((name, n) => [name, n])) as Record<Feature, number>;
}

const AT_ONCE = 4;
const waiting = /* @__PURE__ */ new Float64Array(AT_ONCE);
const waitingAt = /* @__PURE__ */ new Int32Array(AT_ONCE);

function addWaiting(sums: Values, rows: Values): void {
  const [a, b, c, d] = [waiting[0] ?? 0, waiting[1] ?? 0, waiting[2] ?? 0, waiting[3] ?? 0];
  const [i, j, k, l] = [waitingAt[0] ?? 0, waitingAt[1] ?? 0, waitingAt[2] ?? 0, waitingAt[3] ?? 0];
  for (let n = 0; n < sums.length; n++) {
    const first = a * (rows[i + n] ?? 0) + b * (rows[j + n] ?? 0);
    add(sums, n, first + c * (rows[k + n] ?? 0) + d * (rows[l + n] ?? 0));
  }
}

/**
 * Adds each of `rows` to `sums`, times its value in `values` from place `from` on. A search spends
 * much of its time here, and four rows in one pass are twice as fast as one.
 */
export function weigh(sums: Values, rows: Values, values: Values, from = 0): void {
  let count = 0;
  for (let row = 0; row < rows.length; row += sums.length) {
    const value = values[from++] ?? 0;
    if (value === 0) continue;
    waiting[count] = value;
    waitingAt[count] = row;
    if (++count < AT_ONCE) continue;
    addWaiting(sums, rows);
    count = 0;
  }
  if (count === 0) return;
  for (; count < AT_ONCE; count++) waiting[count] = waitingAt[count] = 0;
  addWaiting(sums, rows);
}

/** A network's weights in wholes, row after row. */
export interface Weights {
  features: Values;
  stages: Values;
  traits: Values;
  sums: Values;
}

/** One pass through a network, with what it leaves behind for a learner. */
export class Pass {
  /** Of the items' units, over all items. */
  readonly itemSums: Values;
  /** What each hidden unit and each stage's plain sum adds to the output, for each point of its own. */
  readonly slopes: Values;
  readonly sums: Values;
  /** How many values an item has. */
  readonly traits: number;
  private readonly units: Values;

  constructor(
    private readonly weights: Weights,
    private readonly stages: number,
  ) {
    const width = weights.stages.length / stages + stages;
    [this.sums, this.slopes] = [new Float64Array(width), new Float64Array(width)];
    this.itemSums = new Float64Array(weights.sums.length / width);
    this.units = new Float64Array(this.itemSums.length);
    this.traits = this.units.length && weights.traits.length / this.units.length;
  }

  /** The units of the item that starts at `from`. They are good until the next call. */
  unitsOf(items: Values, from: number): Values {
    const { units } = this;
    for (let n = 0; n < units.length; n++) units[n] = 0;
    weigh(units, this.weights.traits, items, from);
    for (let n = 0; n < units.length; n++) if ((units[n] ?? 0) < 0) units[n] = 0;
    return units;
  }

  output({ values, stage, items }: Position): number {
    const { weights, sums, slopes, itemSums, stages } = this;
    sums.fill(0);
    itemSums.fill(0);
    for (let from = 0; items && from < items.length; from += this.traits) {
      const units = this.unitsOf(items, from);
      for (let n = 0; n < units.length; n++) add(itemSums, n, units[n] ?? 0);
    }
    weigh(sums, weights.features, values);
    weigh(sums, weights.sums, itemSums);

    const hidden = sums.length - stages;
    const low = Math.min(Math.floor(stage), stages - 2);
    let output = 0;
    for (let n = 0; n < sums.length; n++) {
      const sum = sums[n] ?? 0;
      let slope = 0;
      if (n >= hidden) slope = Math.max(0, 1 - Math.abs(stage - (n - hidden)));
      else if (sum > 0) {
        const early = weights.stages[low * hidden + n] ?? 0;
        slope = early + ((weights.stages[(low + 1) * hidden + n] ?? 0) - early) * (stage - low);
      }
      slopes[n] = slope;
      output += slope * sum;
    }
    return output;
  }

  /** What each of the items' units added to the last output, for each point of its own. */
  itemSlopes(): number[] {
    const { weights, slopes, itemSums } = this;
    const found: number[] = [];
    for (let row = 0; found.length < itemSums.length; row += slopes.length) {
      let slope = 0;
      for (let n = 0; n < slopes.length; n++)
        slope += (slopes[n] ?? 0) * (weights.sums[row + n] ?? 0);
      found.push(slope);
    }
    return found;
  }
}

export const inWholes = (rows: Rows): Values =>
  Float64Array.from(rows.flat(), (weight) => weight / THOUSANDTHS);

export function judgeBy<Feature extends string, Trait extends string = never>(
  { features: rows, stages, items }: Network<Feature, Trait>,
  features: readonly Feature[],
  traits: readonly Trait[] = [],
): Judge {
  const weights = {
    features: inWholes(features.map((name) => rows[name])),
    stages: inWholes(stages),
    traits: inWholes(items ? traits.map((name) => items.traits[name]) : []),
    sums: inWholes(items?.sums ?? []),
  };
  const pass = new Pass(weights, stages.length);

  function margin(position: Position): (item: Values) => number {
    pass.output(position);
    const slopes = pass.itemSlopes();
    return (item) =>
      pass.unitsOf(item, 0).reduce((sum, unit, n) => sum + unit * (slopes[n] ?? 0), 0);
  }
  return Object.assign((position: Position) => pass.output(position), { margin });
}
