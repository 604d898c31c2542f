import { createFinspan, createUnfathomable, history, play } from 'bgio-fathom';
import { Local } from 'bgio-fathom/client';
import { harden } from 'bgio-fathom/server';
import { Local as StockLocal } from 'boardgame.io/multiplayer';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { createChance } from '../../src/engine/chance';
import { seatsOf } from '../../src/engine/state';
import { quietErrors } from '../support/clients';
import { allAt, recordingClient, startServer, until } from '../support/loopback';
import { randomMove } from '../support/random-play';

const MOVES = 80;
const gameOf = (create, deltaState) => ({
  ...create({ seed: 'delta', name: `${create.name}-${deltaState}` }),
  deltaState,
});
const GAMES = [createFinspan, createUnfathomable].map((create) => ({
  whole: gameOf(create, false),
  patched: gameOf(create, true),
}));
const games = GAMES.flatMap(Object.values);

let stock, hardened, errors;
beforeAll(async () => {
  stock = await startServer({ games });
  const prepare = (server) => harden(server, { messagesPerSecond: 100_000 });
  hardened = await startServer({ games, prepare });
});
afterAll(() => Promise.all([stock.stop(), hardened.stop()]));
beforeEach(() => void (errors = quietErrors()));
afterEach(() => errors.mockRestore());

let matches = 0;
const onLocal = (multiplayer) => (game) => {
  const matchID = `match ${matches++}`;
  return seatsOf(3).map((playerID) =>
    recordingClient({ game, matchID, playerID, numPlayers: 3, multiplayer }),
  );
};
const MENDED = [
  ['our Local', onLocal(Local())],
  ['a hardened server', async (game) => (await hardened.openMatch(game, 3)).seats],
];
const STOCK = [
  ['the stock Local', onLocal(StockLocal())],
  ['the stock server', async (game) => (await stock.openMatch(game, 3)).seats],
];

/** With `together`, all who are asked answer from the same state. */
async function playOn(seats, together) {
  const chance = createChance('delta');
  let atOnce = 0;
  for (let id = 0; id < MOVES;) {
    const asked = seats.filter((client) => client.getState().G.prompt).slice(0, together ? 3 : 1);
    const from = asked.map((client) => client.store.getState());
    asked.forEach((client, n) => {
      const { move, args } = randomMove(chance, from[n].G.prompt.options);
      const { playerID, credentials } = client;
      const payload = { type: move, args: [args], playerID, credentials };
      client.transport.sendAction(from[n], { type: 'MAKE_MOVE', payload });
    });
    if (asked.length > 1) atOnce++;
    await allAt(seats, (id += asked.length));
  }
  const heard = seats.flatMap(({ received }) => received);
  return {
    atOnce,
    views: seats.map((client) => [client.getState().G, history(client.log)]),
    syncs: heard.filter(({ type }) => type === 'sync').length,
    bytes: heard.reduce((sum, { text }) => sum + text.length, 0),
  };
}

describe.each([...MENDED, ...STOCK])('deltaState on %s', (_, open) => {
  test.each(GAMES)(
    'shows the same game in under half the bytes (%#)',
    async ({ whole, patched }) => {
      const [before, after] = [await playOn(await open(whole)), await playOn(await open(patched))];
      expect(after.views).toEqual(before.views);
      expect(after.syncs).toBe(3);
      expect(after.bytes).toBeLessThan(before.bytes / 2);
      expect(errors).not.toHaveBeenCalled();
    },
  );
});

describe.each(MENDED)('deltaState on %s', (_, open) => {
  test('loses no patch when seats answer at once', async () => {
    const { atOnce, syncs } = await playOn(await open(GAMES[1].patched), true);
    expect(atOnce).toBeGreaterThan(0);
    expect(syncs).toBe(3);
  });

  test('tells of a refusal with no sync', async () => {
    const seats = await open(GAMES[0].patched);
    seats[0].moves.dive({ site: 'blue' });
    await until(seats[0], ({ plugins }) => plugins.refusal.data);
    play(seats[0].moves, seats[0].getState().G.prompt.options[0]);
    await allAt(seats, 1);
    expect(seats[0].getState().plugins.refusal.data).toBeNull();
    expect(seats[1].received.filter(({ type }) => type === 'sync')).toHaveLength(1);
  });
});
