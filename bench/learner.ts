/** Fits a `Network` to lessons from self-play, by Adam over a memory of the latest ones. */
import { writeFileSync } from 'node:fs';
import { add, THOUSANDTHS, type Network, type Values } from '../src/bots/network';
import { createChance, randomFraction, randomInt } from '../src/engine/chance';

/** A position, and what it came to. */
export interface Lesson {
  values: Values;
  stage: number;
  target: number;
}

export interface Course<Feature extends string> {
  /** The first is 1 in every position. */
  features: readonly Feature[];
  /** Where to start. A feature that it lacks starts at 0, and hidden units that are all 0 at random. */
  network: { features: Partial<Network<Feature>['features']>; stages: Network<Feature>['stages'] };
  /** From the network's output to the scale of a target. */
  link: (output: number) => number;
  /** Lessons that show each feature's mean and spread. */
  usual: readonly Lesson[];
  /** How hard each step pulls the weights toward 0. */
  decay: number;
}

export interface Learner<Feature extends string> {
  /** Takes `steps` steps, each on a few of the lessons, and returns the root mean square error. */
  learn(lessons: readonly Lesson[], steps: number, rate: number): number;
  network(): Network<Feature>;
}

const BATCH = 128;
/** A rare feature is not blown up past this. */
const LEAST_SPREAD = 0.3;

const at = (list: ArrayLike<number>, n: number): number => list[n] ?? 0;

export function createLearner<Feature extends string>(course: Course<Feature>): Learner<Feature> {
  const { features, network, link, usual, decay } = course;
  const chance = createChance('learner');
  const stages = network.stages.length;
  const units = network.stages[0]?.length ?? 0;
  const width = units + stages;
  const lastFrom = features.length * width;

  // It learns on features with a mean of 0 and a spread of 1. The first takes up the means.
  const meanOf = (value: (values: Values) => number): number =>
    usual.reduce((sum, { values }) => sum + value(values), 0) / usual.length;
  const means = features.map((_, n) => n && meanOf((values) => at(values, n)));
  const spreads = means.map((mean, n) =>
    Math.max(LEAST_SPREAD, Math.sqrt(meanOf((values) => (at(values, n) - mean) ** 2))),
  );
  const weights = new Float64Array(lastFrom + stages * units);
  const isBlank = network.stages.flat().every((weight) => weight === 0);
  features.forEach((name, n) => {
    for (let k = 0; k < width; k++) {
      const weight = (network.features[name]?.[k] ?? 0) / THOUSANDTHS;
      add(weights, n * width + k, weight * at(spreads, n));
      add(weights, k, weight * at(means, n));
      if (isBlank && k < units)
        weights[n * width + k] = (2 * randomFraction(chance) - 1) / Math.sqrt(features.length);
    }
  });
  network.stages.flat().forEach((weight, n) => (weights[lastFrom + n] = weight / THOUSANDTHS));

  const blank = (): Float64Array => new Float64Array(weights.length);
  const [slopes, momentum, energy] = [blank(), blank(), blank()];
  const inputs = new Float64Array(features.length);
  const [sums, blame] = [new Float64Array(width), new Float64Array(width)];
  let taken = 0;

  /** Adds one lesson's slopes, and returns its error. */
  function study({ values, stage, target }: Lesson): number {
    const low = Math.min(Math.floor(stage), stages - 2);
    const onward = stage - low;
    const [early, late] = [lastFrom + low * units, lastFrom + (low + 1) * units];
    const outOf = (unit: number): number =>
      at(weights, early + unit) * (1 - onward) + at(weights, late + unit) * onward;
    sums.fill(0);
    for (let n = 0; n < inputs.length; n++) {
      const input = (at(values, n) - (means[n] ?? 0)) / (spreads[n] ?? 1);
      inputs[n] = input;
      for (let k = 0; k < width; k++) add(sums, k, input * (weights[n * width + k] ?? 0));
    }
    let output = at(sums, units + low) * (1 - onward) + at(sums, units + low + 1) * onward;
    for (let unit = 0; unit < units; unit++) output += Math.max(0, at(sums, unit)) * outOf(unit);

    const error = link(output) - target;
    blame.fill(0);
    blame[units + low] = error * (1 - onward);
    blame[units + low + 1] = error * onward;
    for (let unit = 0; unit < units; unit++) {
      const active = at(sums, unit);
      if (active <= 0) continue;
      blame[unit] = error * outOf(unit);
      add(slopes, early + unit, error * active * (1 - onward));
      add(slopes, late + unit, error * active * onward);
    }
    for (let n = 0; n < inputs.length; n++) {
      const input = inputs[n] ?? 0;
      for (let k = 0; k < width; k++) add(slopes, n * width + k, input * (blame[k] ?? 0));
    }
    return error;
  }

  function step(rate: number): void {
    taken += 1;
    const unbiased = (rate * Math.sqrt(1 - 0.999 ** taken)) / (1 - 0.9 ** taken);
    for (let n = 0; n < weights.length; n++) {
      const slope = at(slopes, n) / BATCH;
      const push = (momentum[n] = 0.9 * at(momentum, n) + 0.1 * slope);
      const size = (energy[n] = 0.999 * at(energy, n) + 0.001 * slope ** 2);
      const pull = n < width ? 0 : rate * decay * at(weights, n);
      add(weights, n, (-unbiased * push) / (Math.sqrt(size) + 1e-8) - pull);
    }
    slopes.fill(0);
  }

  function rowOf(n: number): number[] {
    return Array.from({ length: width }, (_, k) => {
      const plain = (each: number): number => at(weights, each * width + k) / at(spreads, each);
      const rounded = (each: number): number => Math.round(plain(each) * THOUSANDTHS);
      if (n > 0) return rounded(n);
      return Math.round(means.reduce((sum, mean, each) => sum - mean * rounded(each), rounded(0)));
    });
  }

  return {
    learn(lessons, steps, rate) {
      let squares = 0;
      for (let n = 0; n < steps; n++) {
        for (let k = 0; k < BATCH; k++) {
          const lesson = lessons[randomInt(chance, lessons.length)];
          if (lesson) squares += study(lesson) ** 2;
        }
        step(rate);
      }
      return Math.sqrt(squares / steps / BATCH);
    },
    network: () => ({
      // `fromEntries` forgets its keys, and every feature gets an entry.
      // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
      features: Object.fromEntries(features.map((name, n) => [name, rowOf(n)])) as Record<
        Feature,
        number[]
      >,
      stages: network.stages.map((row, stage) =>
        row.map((_, unit) =>
          Math.round(at(weights, lastFrom + stage * units + unit) * THOUSANDTHS),
        ),
      ),
    }),
  };
}

/** Writes a game's `bot/network.ts`. */
export function saveNetwork(game: string, { features, stages }: Network<string>): void {
  const lines = [
    `/** Fitted by self-play, and written by bench/tune-${game}.ts. */`,
    "import type { Network } from '../../../bots/network';",
    "import type { Feature } from './features';",
    '',
    '// prettier-ignore',
    'export const NETWORK: Network<Feature> = {',
    '  features: {',
    ...Object.entries(features).map(([name, row]) => `    ${name}: [${row.join()}],`),
    '  },',
    '  stages: [',
    ...stages.map((row) => `    [${row.join()}],`),
    '  ],',
    '};',
    '',
  ];
  writeFileSync(`src/games/${game}/bot/network.ts`, lines.join('\n'));
}
