import { afterEach, expect, test, vi } from 'vitest';
import { search } from '../../src/bots/search';
import { createChance, randomFraction } from '../../src/engine/chance';

afterEach(() => vi.restoreAllMocks());

/** Each candidate is worth itself, give or take the sample's luck, which is far larger. */
function searchOf(candidates, budget, onPlayOut = () => undefined) {
  return search({
    candidates,
    budget,
    seed: 'search',
    sample: (seed) => randomFraction(createChance(seed)) * 1000,
    playOut(candidate, luck) {
      onPlayOut(candidate);
      return candidate + luck;
    },
  });
}

test('luck cancels out, as every candidate meets the same samples', () => {
  const { best } = searchOf([1, 4, 2, 5, 3], { iterations: 40 });
  expect(best.map(({ candidate }) => candidate)).toEqual([5, 4]);
  expect(best[0].mean - best[1].mean).toBeCloseTo(1);
});

test.each([1, 2, 7, 100])('a budget of %i iterations is kept, and nearly used up', (iterations) => {
  const played = [];
  const result = searchOf([1, 4, 2, 5, 3], { iterations }, (each) => played.push(each));
  expect(result.iterations).toBe(played.length);
  expect(played.length).toBeLessThanOrEqual(iterations);
  expect(played.length).toBeGreaterThanOrEqual(iterations - 2);
});

test('the best get more of the budget than the worst', () => {
  const played = [];
  searchOf([1, 2, 3, 4, 5, 6], { iterations: 120 }, (each) => played.push(each));
  const count = (candidate) => played.filter((each) => each === candidate).length;
  expect(count(6)).toBeGreaterThan(count(1) * 4);
});

test.each([
  [{ ms: 95 }, 10],
  [{ ms: 95, iterations: 4 }, 4],
  [{ ms: 25, iterations: 400 }, 3],
])('with %j and playouts of 10 ms, it starts %i', (budget, expected) => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const { iterations, best } = searchOf([1, 2], budget, () => (now += 10));
  expect(iterations).toBe(expected);
  expect(best[0].playouts).toBe(best[1].playouts);
});

test('one candidate needs no playout; no candidate or no budget is an error', () => {
  expect(searchOf([7], { iterations: 50 }).iterations).toBe(0);
  expect(() => searchOf([], { iterations: 50 })).toThrow('needs a candidate');
  expect(() => searchOf([1, 2], {})).toThrow('needs a budget');
});
