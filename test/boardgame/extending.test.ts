/** The usual ways to extend a boardgame.io `Game`, on each transport. */
import { createFinspan, createUnfathomable, history, play, viewOf } from 'bgio-fathom';
import { Local } from 'bgio-fathom/client';
import { FinspanBoard, UnfathomableBoard } from 'bgio-fathom/react';
import { harden } from 'bgio-fathom/server';
import { INVALID_MOVE } from 'boardgame.io/core';
import { Local as StockLocal } from 'boardgame.io/multiplayer';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { quietErrors, startClient } from '../support/clients';
import { allAt, startServer, until } from '../support/loopback';

function extended() {
  const base = createFinspan({ seed: 'extended', name: 'extended' });
  return {
    ...base,
    moves: {
      ...base.moves,
      concede({ G, playerID, events }) {
        if (viewOf(base, G, playerID).phase === 'setup') return INVALID_MOVE;
        events.endGame({ loser: playerID });
      },
      wave({ G }) {
        G.waves = (G.waves ?? 0) + 1;
      },
    },
    playerView: (context) => ({ ...base.playerView(context), waves: context.G.waves ?? 0 }),
  };
}

const served = extended();
let loopback, errors;
beforeAll(async () => {
  errors = quietErrors();
  loopback = await startServer({ games: [served], prepare: harden });
});
afterAll(async () => {
  await loopback.stop();
  errors.mockRestore();
});

const onLocal = (multiplayer) => () => {
  const game = extended();
  return ['0', '1'].map((playerID) => startClient({ game, playerID, multiplayer }));
};

describe.each([
  ['our Local', onLocal(Local())],
  ['the stock Local', onLocal(StockLocal())],
  ['a server', async () => (await loopback.openMatch(served, 2)).seats],
])('an added move on %s', (_, open) => {
  async function dealt() {
    const seats = await open();
    seats[0].moves.start();
    await allAt(seats, 1);
    const asked = Number(seats[0].getState().G.waitingOn[0]);
    return { seats, asked: seats[asked], other: seats[1 - asked] };
  }

  test('ends the game for a seat that is asked, and closes its prompt', async () => {
    const { seats, asked, other } = await dealt();
    other.moves.concede();
    asked.moves.concede();
    await allAt(seats, 2);
    for (const { G, ctx } of seats.map((client) => client.getState())) {
      expect(ctx.gameover).toEqual({ loser: asked.playerID });
      expect(G).toMatchObject({ prompt: null, waitingOn: [], hint: 'The game was ended early.' });
    }
  });

  test('is refused to its sender alone when it returns INVALID_MOVE, and play goes on', async () => {
    const seats = await open();
    seats[0].moves.concede();
    const { plugins } = await until(seats[0], (state) => state.plugins.refusal.data);
    expect(plugins.refusal.data.code).toBe('invalidMove');
    expect(seats[1].getState().plugins.refusal.data).toBeNull();
    seats[0].moves.start();
    await allAt(seats, 1);
  });

  test('keeps fields of its own through our moves, and tells no event twice', async () => {
    const { seats, asked } = await dealt();
    const told = history(asked.log).length;
    asked.moves.wave();
    await allAt(seats, 2);
    expect(history(asked.log)).toHaveLength(told);
    asked.moves.dive({ site: 'blue' });
    await allAt(seats, 3);
    expect(seats.map((client) => client.getState().G.waves)).toEqual([1, 1]);
  });
});

function playOn(game, numPlayers = 2) {
  const client = startClient({ game, numPlayers });
  while (client.getState().ctx.gameover === undefined) {
    play(client.moves, client.getState().G.prompt.options[0]);
  }
  return client;
}

test('endIf, onEnd, phase hooks, turn hooks and a plugin all run', () => {
  const base = createFinspan({ seed: 'hooks', hotseat: true });
  const calls = [];
  const note = (name) => (context) => void calls.push(`${name} ${viewOf(base, context.G).week}`);
  const counter = {
    name: 'counter',
    setup: () => 0,
    api: ({ data }) => ({ count: data }),
    flush: ({ api }) => api.count,
  };
  const client = playOn({
    ...base,
    plugins: [...base.plugins, counter],
    phases: { ...base.phases, week2: { onBegin: note('begin'), onEnd: note('end') } },
    turn: { ...base.turn, onBegin: () => {}, onMove: ({ counter }) => void counter.count++ },
    endIf: ({ G }) => viewOf(base, G).week === 4 && { short: true },
    onEnd: note('over'),
  });
  const { ctx, plugins, _stateID } = client.getState();
  expect(calls).toEqual(['begin 2', 'end 3', 'over 4']);
  expect(ctx.gameover).toEqual({ short: true });
  expect(plugins.counter.data).toBe(_stateID);
});

test('a client’s events stay blocked', () => {
  const client = startClient({ game: extended(), playerID: '0' });
  client.store.dispatch({
    type: 'GAME_EVENT',
    payload: { type: 'endGame', args: [], playerID: '0' },
  });
  expect(client.getState().ctx.gameover).toBeUndefined();
});

test.each([
  [createFinspan, FinspanBoard],
  [createUnfathomable, UnfathomableBoard],
])(
  'a board shows a match that a host has ended with an outcome of its own (%#)',
  (create, Board) => {
    const base = create({ seed: 'early', hotseat: true });
    const client = playOn({ ...base, endIf: ({ ctx }) => ctx.turn > 5 && 'time' }, 3);
    const page = renderToStaticMarkup(createElement(Board, { ...client.getState(), moves: {} }));
    expect(page).toContain('The game was ended early.');
  },
);

test('what cannot work says why', () => {
  const game = createFinspan();
  expect(() => startClient({ game: { ...game, plugins: [] } })).toThrow(
    'add yours to game.plugins',
  );
  expect(() => viewOf({ name: 'chess' }, {})).toThrow('one of our games');
  expect(() => viewOf(game, startClient({ game }).getState().G)).toThrow('a view already');
});
