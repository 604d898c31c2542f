/** A replay shows each seat just what it had. */
import { createFinspan, createUnfathomable } from 'bgio-fathom';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { recordOf, replay } from 'bgio-fathom/replay';
import { finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss';
import { beforeEach, expect, test, vi } from 'vitest';
import { createChance, randomInt } from '../../src/engine/chance';
import { seatsOf } from '../../src/engine/state';
import { MYTHOS } from '../../src/games/unfathomable/cards/mythos';
import { ODD_CARDS } from '../finspan/odd-cards';
import { asInProduction } from '../server/support/peer';
import { SLOW_CARDS } from '../stored/slow-cards';
import { asJson, playMatch } from './matches';

const MATCHES = 50;
const ECHO = { ...MYTHOS[0], id: 'echo', name: 'Echo' };

beforeEach(asInProduction);
// So that a match with no seed is still the same in each run.
beforeEach(() => {
  const chance = createChance('entropy');
  const spy = vi.spyOn(crypto, 'getRandomValues');
  spy.mockImplementation((bytes) => bytes.map(() => randomInt(chance, 256)));
  return () => spy.mockRestore();
});

const TABLES = {
  finspan: [
    [2, {}],
    [3, { seed: 'three', side: 'B', divers: 2 }],
    [1, { solo: 3 }],
    [2, { expansions: [sharksAndReefs], confirmTurns: true, divers: 3 }],
    [2, { cards: ODD_CARDS, divers: 3 }],
    [2, { from: finspanPosition({ week: 3 }) }],
    [5, { divers: 1 }],
  ],
  unfathomable: [
    [3, {}],
    [4, { seed: 'four', reactions: 'fast' }],
    [3, { setup: 'learning', revision: 1 }],
    [3, { cards: SLOW_CARDS }],
    [3, { from: unfathomablePosition() }],
    [6, { difficulty: 'harder', reactions: 'fast' }],
    [5, { difficulty: 'harder', cards: { add: { mythos: [ECHO] } }, force: [ECHO.id] }],
    [4, { expansions: [fromTheAbyss], preludes: true, reactions: 'fast' }],
  ],
};
const CREATE = { finspan: createFinspan, unfathomable: createUnfathomable };

test.each(Object.keys(TABLES))(`in ${MATCHES} random matches of %s, move for move`, (name) => {
  const logged = new Set();
  for (let n = 0; n < MATCHES; n++) {
    const [players, options] = TABLES[name][n % TABLES[name].length];
    const { stored, seen } = playMatch(CREATE[name](options), players, n);
    for (const { action } of stored.log) logged.add(action.payload.type);

    const steps = [...replay(asJson(recordOf({ state: stored.state, log: stored.log })))];
    expect(steps).toHaveLength(seen.length);
    for (const [at, { view }] of steps.entries()) {
      const views = [...seatsOf(players), null].map(view);
      // `toEqual` alone would take most of the test's time.
      if (JSON.stringify(views) === JSON.stringify(seen[at])) continue;
      expect(views, `match ${n}, move ${at}`).toEqual(seen[at]);
    }
    expect(steps.at(-1).outcome).toEqual(stored.state.ctx.gameover);
  }
  expect([...logged]).toEqual(expect.arrayContaining(['takeBack', 'choose']));
});
