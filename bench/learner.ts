/** Fits a `Network` to lessons from self-play. */
import { writeFileSync } from 'node:fs';
import { add, inWholes, Pass, type Network, type Position } from '../src/bots/network';
import { createChance, randomFraction, randomItem } from '../src/engine/chance';
import { repeat } from '../src/engine/lists';
import { Layer, scalesOf } from './layer';

/** A position, and what it came to. */
export interface Lesson extends Position {
  target: number;
}

export interface Course<Feature extends string, Trait extends string> {
  /** The first of each is 1 in every position, or item. */
  features: readonly Feature[];
  traits?: readonly Trait[];
  /** Where to start. A feature or trait that it lacks starts at 0, and a blank one at random. */
  network: Network<never>;
  /** From the network's output to the scale of a target. */
  link: (output: number) => number;
  /** Lessons that show each feature's mean and spread. */
  usual: readonly Lesson[];
  /** How hard each step pulls the weights toward 0. */
  decay: number;
}

export interface Learner<Feature extends string, Trait extends string> {
  /** Takes `steps` steps, each on a few of the lessons, and returns the root mean square error. */
  learn(lessons: readonly Lesson[], steps: number, rate: number): number;
  network(): Network<Feature, Trait>;
}

const BATCH = 128;
/** About that of a unit's sum over a few items. */
const SPREAD_OF_A_SUM = 3;

export function blankNetwork(units: number, stages: number, itemUnits = 0): Network<never> {
  const items = { traits: {}, sums: repeat(repeat(0, units + stages), itemUnits) };
  return { features: {}, stages: repeat(repeat(0, units), stages), items };
}

function named<Name extends string>(
  names: readonly Name[],
  rows: number[][],
): Record<Name, number[]> {
  // `fromEntries` forgets its keys, and every name gets an entry.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return Object.fromEntries(names.map((name, n) => [name, rows[n]])) as Record<Name, number[]>;
}

function layersOf<Feature extends string, Trait extends string>(
  { features, traits = [], network, usual }: Course<Feature, Trait>,
  random: () => number,
): Record<'features' | 'stages' | 'traits' | 'sums', Layer> {
  const { stages, items: { sums = [], traits: traitRows = {} } = {} } = network;
  const units = stages[0]?.length ?? 0;
  const layerOf = (
    names: readonly string[],
    rows: Partial<Record<string, readonly number[]>>,
    width: number,
    key: 'values' | 'items',
  ): Layer =>
    new Layer(
      inWholes(names.map((name) => rows[name] ?? repeat(0, width))),
      scalesOf(
        names.length,
        usual.flatMap((lesson) => (lesson[key] ? [lesson[key]] : [])),
      ),
    );
  const layers = {
    features: layerOf(features, network.features, units + stages.length, 'values'),
    stages: new Layer(inWholes(stages), repeat({ mean: 0, spread: 1 }, stages.length)),
    traits: layerOf(traits, traitRows, sums.length, 'items'),
    sums: new Layer(inWholes(sums), repeat({ mean: 0, spread: SPREAD_OF_A_SUM }, sums.length)),
  };
  if (stages.flat().every((weight) => weight === 0)) {
    layers.features.scatter(units, random);
    layers.traits.scatter(sums.length, random);
    layers.sums.scatter(units, random);
  }
  return layers;
}

export function createLearner<Feature extends string, Trait extends string = never>(
  course: Course<Feature, Trait>,
): Learner<Feature, Trait> {
  const chance = createChance('learner');
  const layers = layersOf(course, () => randomFraction(chance));
  const { features, stages, traits, sums } = layers;
  const pass = new Pass(
    {
      features: features.weights,
      stages: stages.weights,
      traits: traits.weights,
      sums: sums.weights,
    },
    course.network.stages.length,
  );
  const units = pass.sums.length - course.network.stages.length;
  const blame = new Float64Array(pass.sums.length);

  /** Adds one lesson's slopes, and returns its error. */
  function study(lesson: Lesson): number {
    const { values, items, target } = lesson;
    const error = course.link(pass.output(lesson)) - target;
    for (let n = 0; n < blame.length; n++) blame[n] = error * (pass.slopes[n] ?? 0);
    features.blame(blame, values);
    sums.blame(blame, pass.itemSums);
    for (let stage = 0; units + stage < blame.length; stage++) {
      const share = blame[units + stage] ?? 0;
      for (let n = 0; share !== 0 && n < units; n++)
        add(stages.slopes, stage * units + n, share * Math.max(0, pass.sums[n] ?? 0));
    }
    const slopes = pass.itemSlopes();
    for (let from = 0; items && from < items.length; from += pass.traits) {
      const own = pass.unitsOf(items, from);
      for (let n = 0; n < own.length; n++) if (own[n] !== 0) own[n] = error * (slopes[n] ?? 0);
      traits.blame(own, items, from);
    }
    return error;
  }

  return {
    learn(lessons, steps, rate) {
      let squares = 0;
      for (let n = 0; n < steps; n++) {
        for (let k = 0; k < BATCH; k++) squares += study(randomItem(chance, lessons)) ** 2;
        for (const layer of Object.values(layers)) layer.step(rate, course.decay);
      }
      return Math.sqrt(squares / steps / BATCH);
    },
    network: () => ({
      features: named(course.features, features.rows()),
      stages: stages.rows(),
      ...(course.traits && {
        items: { traits: named(course.traits, traits.rows()), sums: sums.rows() },
      }),
    }),
  };
}

/** Writes a game's `bot/network.ts`. */
export function saveNetwork(game: string, network: Network<string, string>): void {
  const { features, stages, items } = network;
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const byName = (key: string, rows: Record<string, readonly number[]>): string[] => [
    `${key}: {`,
    ...indented(Object.entries(rows).map(([name, row]) => `${name}: [${row.join()}],`)),
    '},',
  ];
  const inOrder = (key: string, rows: typeof stages): string[] => [
    `${key}: [`,
    ...indented(rows.map((row) => `[${row.join()}],`)),
    '],',
  ];
  const inItems = items && [...byName('traits', items.traits), ...inOrder('sums', items.sums)];
  const lines = [
    `/** Fitted by self-play, and written by bench/tune-${game}.ts. */`,
    "import type { Network } from '../../../bots/network';",
    "import type { Feature } from './features';",
    ...(items ? ["import type { Trait } from './hand';"] : []),
    '',
    '// prettier-ignore',
    `export const NETWORK: Network<Feature${items ? ', Trait' : ''}> = {`,
    ...indented([
      ...byName('features', features),
      ...inOrder('stages', stages),
      ...(inItems ? ['items: {', ...indented(inItems), '},'] : []),
    ]),
    '};',
    '',
  ];
  writeFileSync(`src/games/${game}/bot/network.ts`, lines.join('\n'));
}
