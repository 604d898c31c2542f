import { readFileSync } from 'node:fs';
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { mustApply } from '../support/random-play';
import { ENDINGS } from './coverage';

const replays = readFileSync(
  new URL('../fixtures/unfathomable-endings.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('there is a replay of each ending, and of a win for the cultist', () => {
  expect(replays.map(({ name }) => name).sort()).toEqual([...ENDINGS, "cultist's win"].sort());
});

test.each(replays)('the replay of $name ends as it did', ({ table, moves, outcome }) => {
  let state = rules.setup(table);
  for (const [seat, move, args] of moves) state = mustApply(rules, state, seat, { move, args });
  expect(rules.outcome(state)).toEqual(outcome);
});
