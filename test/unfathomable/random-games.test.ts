import assert from 'node:assert/strict';
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { randomInt } from '../../src/engine/chance';
import { without } from '../../src/engine/lists';
import { playRandomGames } from '../support/rules-suite';
import { checkWrongMoves } from '../support/wrong-moves';
import { everything, reachedBy } from './coverage';
import { checkConserved, checkLimits } from './invariants';
import { steer, tableFor } from './steer';

const MOVES_BETWEEN_SAMPLES = 13;

/** `known` holds a thing only for as long as it is true. */
function checkKnown(state, { known }) {
  for (const entry of known) {
    if (entry.type === 'loyalty') without(state.players[entry.seat].loyalty, entry.cards);
    if (entry.type !== 'deckCard' || entry.depth === null) continue;
    assert.equal(state.decks[entry.deck].at(-1 - entry.depth).card, entry.card);
  }
}

function invariants(state, { seats, moves, seed }) {
  checkConserved(state);
  checkLimits(state);
  const view = rules.view(state, seats[moves.length % seats.length]);
  checkKnown(state, view);
  if (moves.length % MOVES_BETWEEN_SAMPLES > 0) return;
  const sample = rules.sample(view, seed);
  checkConserved(sample);
  checkLimits(sample);
  checkKnown(sample, view);
}

test('seeded games end, and hold every invariant', { timeout: 0 }, async () => {
  const missing = everything();
  await playRandomGames({
    games: 16,
    deal: (number) => ({ rules, table: tableFor(number).table }),
    steer(view, game) {
      const takeBack = view.prompt.options.find(({ move }) => move === 'takeBack');
      if (takeBack && randomInt(game.chance, 10) === 0) return takeBack;
      return tableFor(game.number).steered ? steer(view, game, missing) : undefined;
    },
    invariants,
    collect(events, { state }) {
      for (const name of reachedBy(events, state, rules.view(state, null))) missing.delete(name);
    },
  });
});

test('wrong moves are refused at every common kind of prompt, and change nothing', () => {
  const kinds = checkWrongMoves(rules, { players: 4 }, { every: 100 });
  expect(kinds).toEqual(
    expect.arrayContaining(['character', 'draw', 'action', 'contribute', 'react', 'crisis']),
  );
});
