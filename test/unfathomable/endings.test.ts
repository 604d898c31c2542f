import { readFileSync } from 'node:fs';
import { replay } from 'bgio-fathom/bots';
import { expect, test } from 'vitest';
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

/** They were played by the first release, and so have no revision. */
function recordOf({ table, moves, outcome }) {
  const sent = moves.map(([seat, move, args]) => ({ seat, move, args, events: [] }));
  return { format: 1, game: 'unfathomable', table, events: [], moves: sent, outcome };
}

test.each(replays)('the replay of $name ends as it did', (played) => {
  expect([...replay(recordOf(played))].at(-1).outcome).toEqual(played.outcome);
});

test('under the corrected rules, some of them would go another way', () => {
  const anew = () => replays.map((played) => [...replay({ ...recordOf(played), revision: 2 })]);
  expect(anew).toThrow("today's rules refuse");
});
