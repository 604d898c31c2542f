import { expect, test } from 'vitest';
import { selectionIn, toggleId } from '../../src/client/selection';

/** Two young in space a, and one in b. */
const pick = (max) => ({
  key: 'spaces',
  from: [{ id: 'a' }, { id: 'a' }, { id: 'b' }],
  min: max,
  max,
});

test('an id that stands twice is selected twice', () => {
  expect(selectionIn({ args: { spaces: ['b', 'a', 'a'] } }, pick(3))).toEqual([2, 0, 1]);
});

test('clicks on one space take its tokens one by one, and then put them all back', () => {
  const clicks = [[2]];
  for (let n = 0; n < 3; n++) clicks.push(toggleId(pick(2), clicks.at(-1), 'a'));
  expect(clicks).toEqual([[2], [2, 0], [0, 1], []]);
});

test('a space with tokens to spare can be unticked when the selection is full', () => {
  expect(toggleId(pick(1), [0], 'a')).toEqual([]);
});
