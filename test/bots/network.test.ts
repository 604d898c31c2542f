import { describe, expect, test } from 'vitest';
import { blankNetwork, createLearner } from '../../bench/learner';
import { judgeBy, weigh } from '../../src/bots/network';

const FEATURES = ['always', 'a', 'b'];
const valuesOf = (a, b) => Float64Array.of(1, a, b);
const itemsOf = (...pairs) => Float64Array.from(pairs.flatMap(([a, b]) => [1, a, b]));

test('any number of rows are weighed, whichever of their values are 0', () => {
  for (let count = 0; count <= 9; count++) {
    // Row n is (n, 1), and every third value is 0. The first value belongs to no row.
    const rows = Array.from({ length: count }, (_, n) => [n, 1]);
    const values = rows.map((_, n) => n % 3);
    const sums = Float64Array.of(100, 0);
    weigh(sums, Float64Array.from(rows.flat()), Float64Array.of(7, ...values), 1);
    expect([...sums]).toEqual([
      values.reduce((sum, value, n) => sum + value * n, 100),
      values.reduce((sum, value) => sum + value, 0),
    ]);
  }
});

test('a network adds its active units to its plain sum, and blends two stages', () => {
  // One unit, max(0, a - b), worth 2 at the first stage and 4 at the second. Each b is worth 1, then 3.
  const network = {
    features: { always: [0, 0, 0], a: [1000, 0, 0], b: [-1000, 1000, 3000] },
    stages: [[2000], [4000]],
  };
  const judge = judgeBy(network, FEATURES);
  expect([0, 0.5, 1].map((stage) => judge({ values: valuesOf(3, 1), stage }))).toEqual([5, 8, 11]);
  expect(judge({ values: valuesOf(0, 2), stage: 0 })).toBe(2);
});

describe('a position’s items', () => {
  // An item counts max(0, a - b). Each point of their sum is worth 1, and past 4 it is worth 3.
  const network = {
    features: { always: [-4000, 0, 0], a: [0, 0, 0], b: [0, 0, 0] },
    stages: [[2000], [2000]],
    items: { traits: { always: [0], a: [1000], b: [-1000] }, sums: [[1000, 1000, 1000]] },
  };
  const judge = judgeBy(network, FEATURES, FEATURES);
  const holding = (...pairs) => ({ values: valuesOf(0, 0), stage: 0, items: itemsOf(...pairs) });

  test('each pass through the same units, and add up', () => {
    expect(judge(holding())).toBe(0);
    expect(judge(holding([3, 1], [0, 5]))).toBe(2);
    expect(judge(holding([3, 1], [0, 5], [4, 0]))).toBe(4 + 2 * 3);
  });

  test('have a margin that depends on what else is held', () => {
    const [poor, rich] = [judge.margin(holding([1, 0])), judge.margin(holding([9, 0]))];
    expect([poor, rich].map((margin) => margin(itemsOf([3, 1])))).toEqual([2, 6]);
    expect(rich(itemsOf([1, 3]))).toBe(0);
  });
});

const BITS = [0, 1].flatMap((a) => [0, 1].map((b) => [a, b]));
// Its items' units only count each trait, so they too must learn.
const COUNTING = {
  features: {},
  stages: [[1], [1]],
  items: {
    traits: { a: [1000, 0], b: [0, 1000] },
    sums: [
      [0, 500, 500],
      [0, 500, 500],
    ],
  },
};
const differ = ([a, b]) => a ^ b;

test.each([
  [
    'two features that differ',
    { network: blankNetwork(6, 2) },
    BITS.map((bits) => ({ values: valuesOf(...bits), stage: 0, target: differ(bits) })),
  ],
  [
    'how many items have two traits that differ',
    { network: COUNTING, traits: FEATURES },
    BITS.flatMap((first) =>
      BITS.map((second) => ({
        values: valuesOf(0, 0),
        items: itemsOf(first, second),
        stage: 0.5,
        target: differ(first) + differ(second),
      })),
    ),
  ],
])(
  'the learner fits %s, as no plain sum can, and takes up a saved network where it left off',
  (_, start, lessons) => {
    const course = { features: FEATURES, link: (output) => output, usual: lessons, decay: 0 };
    const learner = createLearner({ ...course, ...start });
    learner.learn(lessons, 600, 0.01);
    learner.learn(lessons, 100, 0.001);
    const saved = learner.network();
    const again = createLearner({ ...course, ...start, network: saved }).network();
    for (const network of [saved, again]) {
      const judge = judgeBy(network, FEATURES, start.traits);
      for (const lesson of lessons) expect(judge(lesson)).toBeCloseTo(lesson.target, 1);
    }
  },
);
