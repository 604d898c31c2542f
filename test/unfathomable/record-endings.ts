/** Rewrites the replays of `endings.test.ts`: `npx tsx test/unfathomable/record-endings.ts`. */
import { writeFileSync } from 'node:fs';
import { createChance, randomItem } from '../../src/engine/chance';
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { mustApply, randomMove } from '../support/random-play';
import { ENDINGS, reachedBy } from './coverage';
import { steer, tableFor } from './steer';

function play(number) {
  const table = { ...tableFor(number).table, reactions: 'fast', seed: `ending-${number}` };
  const chance = createChance(`play ${table.seed}`);
  const moves = [];
  let state = rules.setup(table);
  while (!state.outcome) {
    const seat = randomItem(chance, state.waiting);
    const view = rules.view(state, seat);
    const option =
      steer(view, { state, chance }, new Set()) ?? randomMove(chance, view.prompt.options);
    const { prompt, ...args } = option.args;
    moves.push([seat, option.move, args]);
    state = mustApply(rules, state, seat, option);
  }
  const reached = reachedBy(rules.openEvents(state), state, rules.view(state, null));
  return { reached, replay: { table, outcome: state.outcome, moves } };
}

const wanted = new Set([...ENDINGS, "cultist's win"]);
const lines = [];
for (let number = 0; wanted.size > 0; number++) {
  const { reached, replay } = play(number);
  const name = reached.findLast((each) => wanted.has(each));
  if (wanted.delete(name)) lines.push(JSON.stringify({ name, ...replay }));
}
writeFileSync(
  new URL('../fixtures/unfathomable-endings.jsonl', import.meta.url),
  `${lines.join('\n')}\n`,
);
