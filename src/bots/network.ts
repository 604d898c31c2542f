/** A small network that judges a position by its features. It knows no game; `bench/learner.ts` fits one. */

/**
 * One hidden layer, beside a plain weighted sum. What a feature is worth changes as a game goes on,
 * so the last weights come once for each stage of a game. All are in thousandths.
 */
export interface Network<Feature extends string> {
  /** By feature: its weight in each hidden unit, and then its own at each stage. */
  features: Record<Feature, readonly number[]>;
  /** By stage: the weight of each hidden unit. */
  stages: readonly (readonly number[])[];
}

export const THOUSANDTHS = 1000;

/** One value for each feature, in the order of their list. */
export type Values = Float64Array;

/** `stage` may lie between two stages, and then the weights do. */
export type Judge = (values: Values, stage: number) => number;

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

export function judgeBy<Feature extends string>(
  network: Network<Feature>,
  features: readonly Feature[],
): Judge {
  const inWholes = (weight: number): number => weight / THOUSANDTHS;
  const rows = Float64Array.from(
    features.flatMap((name) => network.features[name]),
    inWholes,
  );
  const last = Float64Array.from(network.stages.flat(), inWholes);
  const stages = network.stages.length;
  const units = last.length / stages;
  const sums = new Float64Array(units);

  return (values, stage) => {
    const low = Math.min(Math.floor(stage), stages - 2);
    let [early, late] = [0, 0];
    sums.fill(0);
    for (let n = 0; n < values.length; n++) {
      const value = values[n] ?? 0;
      if (value === 0) continue;
      const row = n * (units + stages);
      for (let unit = 0; unit < units; unit++) add(sums, unit, value * (rows[row + unit] ?? 0));
      early += value * (rows[row + units + low] ?? 0);
      late += value * (rows[row + units + low + 1] ?? 0);
    }
    for (let unit = 0; unit < units; unit++) {
      const active = Math.max(0, sums[unit] ?? 0);
      early += active * (last[low * units + unit] ?? 0);
      late += active * (last[(low + 1) * units + unit] ?? 0);
    }
    return early + (late - early) * (stage - low);
  };
}
