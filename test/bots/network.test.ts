import { expect, test } from 'vitest';
import { createLearner } from '../../bench/learner';
import { judgeBy } from '../../src/bots/network';

const FEATURES = ['always', 'a', 'b'];
const valuesOf = (a, b) => Float64Array.of(1, a, b);

test('a network adds its active units to its plain sum, and blends two stages', () => {
  // One unit, max(0, a - b), worth 2 at the first stage and 4 at the second. Each b is worth 1, then 3.
  const network = {
    features: { always: [0, 0, 0], a: [1000, 0, 0], b: [-1000, 1000, 3000] },
    stages: [[2000], [4000]],
  };
  const judge = judgeBy(network, FEATURES);
  expect([0, 0.5, 1].map((stage) => judge(valuesOf(3, 1), stage))).toEqual([5, 8, 11]);
  expect(judge(valuesOf(0, 2), 0)).toBe(2);
});

test('the learner fits what no plain sum can, and takes up a saved network where it left off', () => {
  const lessons = [0, 1].flatMap((a) =>
    [0, 1].map((b) => ({ values: valuesOf(a, b), stage: 0, target: a ^ b })),
  );
  const course = { features: FEATURES, link: (output) => output, usual: lessons, decay: 0 };
  const blank = { features: {}, stages: [Array(6).fill(0), Array(6).fill(0)] };
  const learner = createLearner({ ...course, network: blank });
  learner.learn(lessons, 600, 0.01);
  const saved = learner.network();
  for (const network of [saved, createLearner({ ...course, network: saved }).network()]) {
    for (const { values, target } of lessons)
      expect(judgeBy(network, FEATURES)(values, 0)).toBeCloseTo(target, 1);
  }
});
