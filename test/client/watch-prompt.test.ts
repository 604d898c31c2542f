import { createFinspan, createUnfathomable, history } from 'bgio-fathom';
import { watchPrompt } from 'bgio-fathom/client';
import { finspanPosition, unfathomablePosition } from 'bgio-fathom/testing';
import { Local } from 'boardgame.io/multiplayer';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createChance, randomItem } from '../../src/engine/chance';
import { startClient } from '../support/clients';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Clients of one match on boardgame.io's own `Local()`. Each call of `sit` is a new page. */
async function match(game, numPlayers) {
  const multiplayer = Local();
  async function sit(playerID, options) {
    const client = startClient({ game, numPlayers, multiplayer, playerID });
    const watcher = watchPrompt(client, options);
    await settle();
    const option = (fits) => watcher.getState().prompt.options.find(fits);
    return { client, watcher, now: watcher.getState, option };
  }
  const dealer = await sit('0');
  dealer.client.moves.start();
  await settle();
  dealer.watcher.stop();
  return sit;
}

const finspan = () => match(createFinspan({ from: finspanPosition({ players: 2 }) }), 2);
const dive = (site) => (option) => option.args.site === site;

test.each([
  ['Finspan', createFinspan, 2],
  ['Unfathomable', createUnfathomable, 3],
])('%s is played to its end from inside a listener', async (_, create, numPlayers) => {
  const client = startClient({ game: create({ hotseat: true, seed: 'watch' }), numPlayers });
  const watcher = watchPrompt(client, { countdownMs: null, names: ['Ada', 'Ben', 'Cy'] });
  const chance = createChance('watch');
  watcher.subscribe(({ prompt, pick, choose }) => {
    if (pick) return pick.confirm();
    const options = prompt?.options.filter(({ move }) => move !== 'takeBack');
    if (options) choose(randomItem(chance, options));
  });
  await settle();
  const { ctx, log } = client.getState();
  expect(ctx.gameover).toBeDefined();
  expect(watcher.getState().history).toHaveLength(history(log).length);
  expect(
    watcher
      .getState()
      .history.map(({ text }) => text)
      .join(),
  ).not.toContain('Player');
});

test('the state is null until the client has one, and the same until something changes', async () => {
  const game = createFinspan();
  const client = startClient({ game, multiplayer: Local(), playerID: '0' });
  client.store.dispatch({ type: 'RESET', state: null, clientOnly: true });
  const watcher = watchPrompt(client);
  expect(watcher.getState()).toBeNull();
  client.updatePlayerID('0');
  await settle();
  expect(watcher.getState().prompt.kind).toBe('start');
  expect(watcher.getState()).toBe(watcher.getState());
});

test('it is not overwritten when another subscriber leaves and a third comes', async () => {
  const client = startClient({ game: createFinspan({ hotseat: true, seed: 'a' }) });
  const leave = client.subscribe(() => undefined);
  const watcher = watchPrompt(client);
  leave();
  client.subscribe(() => undefined);
  client.moves.start();
  expect(watcher.getState().prompt.kind).toBe('turn');
});

test('`set` changes an option, and after `stop` nothing is heard or sent', async () => {
  const { watcher, now, option, client } = await (await finspan())('0');
  watcher.set({ names: ['Ada'] });
  expect(now().status).toBe('Ada, your decision');
  const heard = vi.fn();
  watcher.subscribe(heard);
  watcher.stop();
  now().choose(option(dive('blue')));
  await settle();
  expect(heard).toHaveBeenCalledTimes(1);
  expect(client.getState().G.prompt.kind).toBe('turn');
});

test('what is not a client is refused by name', () => {
  expect(() => watchPrompt(createFinspan())).toThrow(/takes the client/);
});

test('a match that cannot be opened says why', () => {
  const client = startClient({ game: createFinspan({ hotseat: true, seed: 'a' }) });
  client.moves.start();
  const state = client.store.getState();
  const watcher = watchPrompt(client);
  expect(watcher.getState().unreadable).toBeNull();
  client.overrideGameState({
    ...state,
    G: { ...state.G, state: { ...state.G.state, format: 99 } },
  });
  expect(watcher.getState().unreadable).toContain('format 99');
  expect(watcher.getState().status).toContain('format 99');
});

describe('a move that needs a confirmation', () => {
  const seated = async () =>
    (await finspan())('0', { needsConfirm: ({ move }) => move === 'dive' });

  test('is held until it is confirmed', async () => {
    const { now, option } = await seated();
    now().choose(option(dive('blue')));
    now().choose(option(dive('green')));
    await settle();
    expect(now().G.dive).toBeNull();
    now().pending.confirm();
    await settle();
    expect(now().G.dive.site).toBe('green');
    expect(now().pending).toBeNull();
  });

  test('is confirmed by choosing it again, but not after a cancel', async () => {
    const { now, option } = await seated();
    now().choose(option(dive('blue')));
    now().pending.cancel();
    now().choose(option(dive('blue')));
    await settle();
    expect(now().G.dive).toBeNull();
    now().choose(option(dive('blue')));
    await settle();
    expect(now().G.dive.site).toBe('blue');
  });
});

describe('in a skill check', () => {
  /** Seat 0 is in the Brig, and tries to get out: seat 1 is the first to add cards. */
  async function checking(reactions) {
    const from = unfathomablePosition({
      reactions,
      players: [{ space: 'brig', hand: ['O1'] }, { hand: ['L2', 'O1'] }, { hand: ['O1'] }],
    });
    const sit = await match(createUnfathomable({ from }), 3);
    const { now, option, watcher } = await sit('0');
    now().send(option(({ move }) => move === 'useSpace'));
    await settle();
    watcher.stop();
    return sit;
  }
  const added = ({ now }) => now().history.findLast(({ text }) => /^Player 1 adds/.test(text)).text;
  function storageOf(items, wait = 0) {
    const late = (value) => new Promise((resolve) => setTimeout(resolve, wait, value));
    return { getItem: (key) => late(items.get(key)), setItem: (key, text) => items.set(key, text) };
  }
  async function addLore(sit, storage) {
    const ben = await sit('1', { storage });
    ben.now().choose(ben.now().pick.option, ['L2']);
    await settle(100);
    return ben;
  }

  test('a seat’s own detail outlasts a reload, and reaches no other seat and no log', async () => {
    const sit = await checking('fast');
    const storage = storageOf(new Map(), 50);
    const ben = await addLore(sit, storage);
    expect(added(ben)).toContain('lore 2');
    const cy = await sit('2', { storage });
    cy.now().pick.confirm();

    const [again, bare] = [await sit('1', { storage }), await sit('1')];
    await settle(100);
    expect(added(again)).toContain('lore 2');
    expect(added(bare)).not.toContain('lore');
    expect(added(cy)).not.toContain('lore');
    expect(added({ now: () => ({ history: history(cy.client.log) }) })).not.toContain('lore');
  });

  test.each([
    ['is full', { getItem: () => null, setItem: () => Promise.reject(new Error('Full')) }],
    ['holds rubbish', { getItem: () => '{"format":1,"moves":{"1":5}}', setItem() {} }],
  ])('play goes on with a storage that %s', async (_, storage) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    expect(added(await addLore(await checking('fast'), storage))).toContain('lore 2');
    expect(warn).toHaveBeenCalled();
    warn.mockRestore();
  });

  test('a window’s answer leaves when the countdown ends, and no sooner', async () => {
    const { now } = await (await checking('discreet'))('1');
    const { key, countdown } = now();
    now().choose(countdown.answer);
    await settle(3999);
    expect(now().key).toBe(key);
    await settle(1);
    expect(now().key).not.toBe(key);
  });
});
