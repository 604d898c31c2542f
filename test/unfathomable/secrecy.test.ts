import { unfathomableRulesFor } from 'bgio-fathom/testing';
import { createUnfathomableRules, unfathomableRules } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { mustApply } from '../support/random-play';
import { playCheckedGame, playRandomGames } from '../support/rules-suite';
import { everything } from './coverage';
import { redeal } from './redeal';
import { steer, tableFor } from './steer';
import { tableAt } from './table';
import { checkTakeBackIsFree, checkWhoIsAskedNext } from './twins';

test('in discreet mode no seat or spectator notices a redeal, at any move', { timeout: 0 }, () => {
  const missing = everything();
  return playRandomGames({
    games: 4,
    deal: (number) => ({
      rules: unfathomableRules,
      table: { ...tableFor(number).table, reactions: 'discreet' },
    }),
    steer: (view, game) => (tableFor(game.number).steered ? steer(view, game, missing) : undefined),
    redeal,
    onMove(step, game) {
      checkWhoIsAskedNext(step, game);
      checkTakeBackIsFree(step, game);
    },
    finished: (_state, { compared, moves }) => expect(compared).toBeGreaterThan(moves.length),
  });
});

test('in fast mode, being asked does give a hand away', () => {
  const rules = createUnfathomableRules({ reactions: 'fast' });
  const play = () =>
    playCheckedGame(
      { rules, table: { players: 4, seed: 'fast' } },
      { onMove: checkWhoIsAskedNext },
    );
  expect(play).toThrow(/learns from who is asked/);
});

test('in revision 1, a take-back did prove what a hand held', () => {
  const check = (revision) => () => {
    const players = [{ space: 'boiler-room', hand: ['S1', 'S3'] }, { hand: ['W2', 'W3'] }];
    // As after each has held two strength cards and two will cards, and added two face down.
    const state = structuredClone(tableAt({ revision, players }).state);
    for (const player of state.players.slice(0, 2))
      Object.assign(player.mayHold, { strength: 2, will: 2 });
    const move = { move: 'useSpace', args: { action: 'boiler-room' } };
    const rules = unfathomableRulesFor(state);
    const next = mustApply(rules, state, '0', move);
    const game = { rules, state, seats: state.seats, seed: 'proof', moves: [] };
    checkTakeBackIsFree({ state, seat: '0', move, next }, game);
  };
  expect(check(1)).toThrow(/proves a secret/);
  check(2)();
});
