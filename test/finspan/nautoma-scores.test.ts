import { readFileSync } from 'node:fs';
import { finspanRules } from 'bgio-fathom/finspan';
import { expect, test } from 'vitest';
import { createChance } from '../../src/engine/chance';
import { randomOption } from '../../src/engine/playout';

const GAMES = 500;

function meanScore(solo, side) {
  const chance = createChance('player');
  let sum = 0;
  for (let n = 0; n < GAMES; n++) {
    const start = finspanRules.setup({ players: 1, solo, side, seed: `nautoma-${n}` });
    const game = finspanRules.playout(start);
    while (!game.state.outcome) game.play('0', randomOption(chance, game.asked[0].options));
    sum += game.state.outcome.nautoma.total;
  }
  return sum / GAMES;
}

test.each(['A', 'B'])('the docs give the Nautoma’s mean score at each level on side %s', (side) => {
  const page = readFileSync(new URL('../../docs/finspan.md', import.meta.url), 'utf8');
  const figures = page.match(new RegExp(`^\\| side ${side} .*`, 'm'))[0].match(/\d+/g);
  for (const level of [1, 2, 3, 4, 5]) {
    const mean = meanScore(level, side);
    expect(Math.abs(figures[level - 1] - mean), `level ${level}: ${mean}`).toBeLessThan(1);
  }
});
