import { createBot } from 'bgio-fathom/bots';
import { createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { expansions } from './table';

const rules = createUnfathomableRules({ expansions, preludes: true });
const bot = createBot({ game: 'unfathomable' });

test('heuristic bots play whole games, use allies and fight horrors', () => {
  const made = [];
  for (const players of [3, 4, 5, 6]) {
    const game = rules.playout(rules.setup({ players, seed: `bots ${players}` }));
    while (game.asked.length > 0) {
      const { seat } = game.asked[0];
      const view = game.view(seat);
      const move = moveOf(view.prompt, bot(view, `${made.length}`));
      made.push(move);
      game.play(seat, move);
    }
    expect(game.outcome.winners.length).toBeGreaterThan(0);
  }
  expect(made.some(({ move }) => move === 'useAlly')).toBe(true);
  expect(made.some(({ args }) => /shoggoth|spirit|tendril/.test(args.target))).toBe(true);
});
