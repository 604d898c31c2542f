import { expect, test } from 'vitest';
import { createChance, randomFraction } from '../../src/engine/chance';
import { DEALS_A_LOOK, Paired } from '../../src/simulator/compare/paired';

function pairedOf(isRate, pairs) {
  const paired = new Paired(isRate);
  for (const [a, b] of pairs) paired.add(a, b);
  return paired;
}

test('Student’s sleep data give the paired interval of the textbooks', () => {
  const a = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const b = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
  const { difference } = pairedOf(
    false,
    a.map((value, n) => [value, b[n]]),
  ).contrast();
  expect([difference.mean, ...difference.interval]).toEqual(
    [1.58, 0.7001, 2.4599].map((value) => expect.closeTo(value, 3)),
  );
});

test('rates that have not yet differed are not certain to be the same', () => {
  const paired = pairedOf(true, Array(DEALS_A_LOOK).fill([1, 1]));
  expect(paired.contrast().difference.interval[1]).toBeGreaterThan(0.03);
  expect(paired.isWithin(1)).toBe(false);
});

/** The share of runs whose last interval holds the truth. `up` and `down` are the chances that only B, or only A, wins. */
function coverage(up, down, stops) {
  const [runs, chance] = [1000, createChance('coverage')];
  let held = 0;
  for (let run = 0; run < runs; run++) {
    const paired = new Paired(true);
    for (let looks = 0; looks < 15 && (looks === 0 || !stops(paired)); looks++) {
      for (let n = 0; n < DEALS_A_LOOK; n++) {
        const luck = randomFraction(chance);
        paired.add(Number(luck >= 1 - down), Number(luck < up));
      }
    }
    const [low, high] = paired.interval();
    if (low <= up - down && up - down <= high) held += 1;
  }
  return held / runs;
}

test.each([
  [0.2, 0.2, 6],
  [0.25, 0.1, 6],
  [0.03, 0.005, 2],
])('stopping on the width keeps 95 in 100, with %d up, %d down and ±%d', (up, down, points) => {
  expect(coverage(up, down, (paired) => paired.isWithin(points))).toBeGreaterThan(0.93);
});

test('stopping once the interval leaves 0 would not', () => {
  const leavesZero = (paired) => paired.interval()[0] > 0 || paired.interval()[1] < 0;
  expect(coverage(0.2, 0.2, leavesZero)).toBeLessThan(0.85);
});
