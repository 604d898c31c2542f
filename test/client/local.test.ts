import { createFinspan, createUnfathomable, history, play } from 'bgio-fathom';
import { createBot } from 'bgio-fathom/bots';
import { Local } from 'bgio-fathom/client';
import { finspanPosition } from 'bgio-fathom/testing';
import { RandomBot } from 'boardgame.io/ai';
import { Local as StockLocal } from 'boardgame.io/multiplayer';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { quietErrors, startClient } from '../support/clients';
import { until } from '../support/loopback';

const answer = (client) => play(client.moves, client.getState().G.prompt.options[0]);
const stateID = (client) => client.getState()._stateID;

describe.each([
  ['finspan', createFinspan],
  ['unfathomable', createUnfathomable],
])('%s', (name, create) => {
  test('one client changes seats for a whole game, and only ever holds its own view', () => {
    const client = startClient({
      game: create({ seed: 'seats' }),
      numPlayers: 3,
      multiplayer: Local(),
    });
    const strays = [];
    client.subscribe(({ G }) => G.seat === (client.playerID ?? null) || strays.push(G.seat));
    while (!client.getState().ctx.gameover) {
      const { prompt, hint } = client.getState().G;
      if (prompt) client.moves.choose(0);
      else client.updatePlayerID(/click (\d)/.exec(hint)[1]);
      expect(hint.length).toBeLessThan(700);
    }
    expect(strays).toEqual([]);
    expect(history(client.log).length).toBeGreaterThan(100);
  });

  test('a subscriber may change seats and move', () => {
    const client = startClient({ game: create({ seed: 'inside' }), multiplayer: Local() });
    let answered;
    client.subscribe(() => {
      const { G, _stateID } = client.getState();
      if (_stateID >= 30) return;
      if (!G.prompt) return client.updatePlayerID(G.waitingOn[0]);
      if (answered === G.prompt.id) return;
      answered = G.prompt.id;
      answer(client);
    });
    expect(stateID(client)).toBe(30);
  });

  test('our bots play to the end, and the one in seat 0 deals', async () => {
    const bot = createBot({ game: name, level: 'random' });
    const multiplayer = Local({ bots: { 0: bot, 1: bot, 2: bot }, pace: 0 });
    const watcher = startClient({ game: create(), numPlayers: 3, multiplayer });
    const { G } = await until(watcher, ({ ctx }) => ctx.gameover);
    expect(G.seat).toBeNull();
    expect(watcher.matchData.map(({ data }) => data.bot)).toEqual([true, true, true]);
  });
});

test('boardgame.io’s own bots play too, and all bots stop when the last client leaves', async () => {
  vi.useFakeTimers();
  const multiplayer = Local({ bots: { 0: RandomBot, 1: createBot({ game: 'finspan' }) } });
  const watcher = startClient({ game: createFinspan({ seed: 'stock' }), multiplayer });
  await vi.advanceTimersByTimeAsync(2000);
  const movers = watcher.log
    .filter(({ metadata }) => metadata)
    .map(({ action }) => action.payload.playerID);
  expect(new Set(movers)).toEqual(new Set(['0', '1']));
  watcher.stop();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
});

test('clients of one game meet, two may share a seat, and matches stay apart', () => {
  const game = createFinspan();
  const [a, b, elsewhere] = ['one', 'one', 'two'].map((matchID) =>
    startClient({ game, matchID, playerID: '0', multiplayer: Local() }),
  );
  answer(a);
  a.sendChatMessage('hello');
  expect([a, b, elsewhere].map(stateID)).toEqual([1, 1, 0]);
  expect([b, elsewhere].map(({ chatMessages }) => chatMessages.length)).toEqual([1, 0]);
  elsewhere.updateMatchID('one');
  expect(stateID(elsewhere)).toBe(1);
});

test('a game that is not ours plays as on the stock Local', () => {
  const game = { setup: () => ({ n: 0 }), moves: { add: ({ G }) => void G.n++ } };
  const [a, b] = ['0', '1'].map((playerID) =>
    startClient({ game, playerID, multiplayer: Local() }),
  );
  a.moves.add();
  expect([a, b].map((client) => client.getState().G.n)).toEqual([1, 1]);
});

test('what cannot work says why', () => {
  const start = (options, local) => () =>
    startClient({ game: createFinspan(), multiplayer: Local(local), ...options });
  expect(start({ numPlayers: 7 })).toThrow('from 2 to 5');
  expect(start({ game: createFinspan({ hotseat: true }) })).toThrow('hotseat');
  expect(start({}, { bots: { 2: RandomBot } })).toThrow('the seats are 0 to 1');
  expect(start({}, { bots: { 1: 'heuristic' } })).toThrow('must be a function');
  expect(start({}, { persist: true })).toThrow('no localStorage');
  const errors = quietErrors();
  start({})().moves.start();
  expect(errors).toHaveBeenCalledWith(expect.stringContaining('no seat'));
  errors.mockRestore();
});

describe('persist', () => {
  let items;
  beforeEach(() => {
    items = new Map();
    const getItem = (key) => items.get(key) ?? null;
    vi.stubGlobal('localStorage', { getItem, setItem: (key, text) => items.set(key, text) });
  });
  afterEach(() => vi.unstubAllGlobals());

  /** A new game object, as after a reload. */
  const load = (create, options, numPlayers, local = Local) =>
    startClient({
      game: create(options),
      numPlayers,
      playerID: '0',
      multiplayer: local({ persist: true }),
    });

  test('reopens a match, and only for the same game, options, deal and seats', () => {
    const first = load(createFinspan, {}, 3);
    answer(first);
    const again = load(createFinspan, {}, 3);
    expect([again.getState().G, again.log]).toEqual(
      JSON.parse(JSON.stringify([first.getState().G, first.log])),
    );
    const others = [
      load(createFinspan, {}, 2),
      load(createFinspan, { side: 'B' }, 3),
      load(createFinspan, { seed: 'other' }, 3),
      load(createFinspan, { from: finspanPosition({ players: 3 }) }, 3),
      load(createUnfathomable, {}, 3),
    ];
    expect(others.map(stateID)).toEqual([0, 0, 0, 0, 0]);
  });

  test('takes over a match that the stock Local kept', () => {
    answer(load(createFinspan, {}, 3, StockLocal));
    expect(stateID(load(createFinspan, {}, 3))).toBe(1);
    expect(stateID(load(createUnfathomable, {}, 3))).toBe(0);
  });

  test('leaves a damaged match as it is, and names its key', () => {
    answer(load(createFinspan, {}, 2));
    const [key] = items.keys();
    items.set(key, '{"format":1,');
    expect(() => load(createFinspan, {}, 2)).toThrow(key);
    expect(items.get(key)).toBe('{"format":1,');
  });

  test('plays on when the storage is full, and warns once', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    localStorage.setItem = () => {
      throw new Error('Full');
    };
    const client = load(createUnfathomable, { seed: 'full' }, 3);
    answer(client);
    client.updatePlayerID(client.getState().G.waitingOn[0]);
    answer(client);
    expect([stateID(client), warn.mock.calls.length]).toEqual([2, 1]);
    warn.mockRestore();
  });
});
