import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createChance } from '../../src/engine/chance';
import { checkPick, hasOneAnswer } from '../../src/engine/picks';
import { randomOption } from '../../src/engine/playout';

const item = (id, value) => ({ id, label: id.toUpperCase(), value });
const pick = {
  key: 'cards',
  from: [item('a', 1), item('a', 1), item('b', 3), item('c', 0)],
  min: 1,
  max: 3,
  minTotal: 2,
};

test.each([
  [['a', 'a'], undefined],
  [['c', 'b'], undefined],
  [[], 'tooFew'],
  [['a', 'a', 'b', 'c'], 'tooMany'],
  [['b', 'b'], 'notInPick'],
  [['__proto__'], 'notInPick'],
  [['a', 'c'], 'totalTooLow'],
  ['b', 'badArguments'],
  [[3], 'badArguments'],
  [new Array(2), 'badArguments'],
])('checkPick of %j gives %s', (ids, code) => {
  expect(checkPick(pick, ids)?.code).toBe(code);
});

const VALUES = { a: 0, b: 1, c: 2, d: 4 };

/** Small picks that have an answer, each with all its answers, found by brute force. */
const picks = fc
  .record({
    from: fc.array(fc.constantFrom(...'abcd'), { maxLength: 5 }),
    min: fc.nat(3),
    more: fc.nat(4),
    minTotal: fc.option(fc.nat(6), { nil: undefined }),
  })
  .map(({ from, min, more, minTotal }) => {
    const limits = { key: 'ids', min, max: min + more, minTotal };
    const shown = { ...limits, from: from.map((id) => item(id, VALUES[id])) };
    const answers = Array.from({ length: 2 ** from.length }, (_, mask) =>
      from.filter((_id, n) => mask & (1 << n)).sort(),
    ).filter((ids) => checkPick(shown, ids) === null);
    return { rule: { ...limits, from, values: from.map((id) => VALUES[id]) }, shown, answers };
  })
  .filter(({ answers }) => answers.length > 0);

test('a pick is skipped just when it has one answer', () => {
  const property = fc.property(picks, ({ rule, answers }) => {
    expect(hasOneAnswer(rule)).toBe(new Set(answers.map(String)).size === 1);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a random selection is always legal', () => {
  const chance = createChance('picks');
  const property = fc.property(picks, ({ rule, shown, answers }) => {
    const { args } = randomOption(chance, [{ move: 'pay', args: { ids: answers[0] }, pick: rule }]);
    expect(checkPick(shown, args.ids)).toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
