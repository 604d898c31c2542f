/** The table server, through the client that the app uses. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Finspan, Unfathomable } from 'bgio-fathom';
import { cardsOf, FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { TableApi } from '../../src/tables/api-client';
import { readLink, seatLink, tableLink } from '../../src/tables/links';
import { until } from '../support/loopback';
import { asInProduction, eventually, get, post, quiet } from './support/peer';
import { connectTo, playAtRandom } from './support/players';
import { freePort, serve } from './support/processes';
import { refusal, scratchFolder, shows, start, visit } from './support/tables';

beforeEach(quiet);
beforeEach(asInProduction);

/** A table of Finspan at which each of these people is connected. */
async function seatPeople({ url, api }, ...names) {
  const table = await api.createTable('finspan', names.length);
  const people = [];
  for (const name of names) {
    const key = await api.takeSeat(table, name);
    people.push(Object.assign(await visit(url, key), { key }));
  }
  return people;
}

describe('seats', () => {
  test('a watcher sees people and bots come and go', async () => {
    const { url, api } = await start();
    const table = await api.createTable('finspan', 3);
    const watcher = await visit(url, table);
    const key = await api.takeSeat(table, 'Ann', '1');
    await api.addBots(table, { seat: '2', level: 'random' });
    const ann = await visit(url, key);
    const bot = { name: 'Bot 3', heldBy: 'bot', level: 'random', connected: true };
    await shows(watcher, { seats: [{ heldBy: 'nobody' }, { name: 'Ann', connected: true }, bot] });
    ann.stop();
    await api.removeBot(key, '2');
    await shows(watcher, { seats: [{}, { connected: false }, { name: null, heldBy: 'nobody' }] });
    await api.takeSeat(table, 'Cy', '2');
    await shows(watcher, { seats: [{}, {}, { name: 'Cy', heldBy: 'person', level: null }] });
    expect(JSON.stringify([watcher.table, await api.table(table)])).not.toContain(key.credentials);
    expect(await get(url, '/games/finspan')).toEqual({ matches: [] });
  });

  test('a private link resumes a seat, and a shared link does not', async () => {
    const host = await start();
    const [{ key }] = await seatPeople(host, 'Ann', 'Bob');
    const table = { game: 'finspan', matchID: key.matchID };
    expect(readLink(tableLink(key, seatLink(key, host.url)))).toEqual({ table });
    expect(readLink(seatLink(key, host.url))).toEqual({ table, key });
    expect(readLink(`${host.url}/#game=chess&match=1`)).toBeUndefined();
    const forged = [
      { playerID: '1' },
      { credentials: 'guess' },
      { playerID: '__proto__' },
      { matchID: 'none' },
    ];
    for (const change of forged)
      expect(await host.api.checkSeat({ ...key, ...change })).toBe(false);
    expect(await host.api.checkSeat(key)).toBe(true);
    expect((await visit(host.url, key)).getState().G.seat).toBe('0');
  });

  test('nobody can look into a free seat, or free one after the deal', async () => {
    const { url, api } = await start();
    const table = await api.createTable('finspan', 2);
    const spy = connectTo(url, Finspan, { ...table, playerID: '0' });
    onTestFinished(() => spy.stop());
    await eventually(() => expect(spy.refusals).toEqual(['unauthorized']));
    const key = await api.takeSeat(table, 'Ann');
    await api.addBots(table);
    const ann = await visit(url, key);
    ann.moves.start();
    await until(ann, ({ _stateID }) => _stateID > 0);
    expect(await refusal(api.leaveSeat(key))).toMatch(/^409 The cards are dealt/);
    expect(await refusal(api.removeBot(key, '1'))).toMatch(/^409 The cards are dealt/);
    expect(await refusal(api.removeBot(key, '0'))).toBe('409 No bot holds that seat.');
    expect(await refusal(api.addBots(table))).toBe('409 No seat is free.');
  });
});

describe('chat', () => {
  test('reaches everyone as it was typed, and only a seat can speak', async () => {
    const host = await start();
    const [ann, bob] = await seatPeople(host, 'Ann', 'Bob');
    await Promise.all([
      host.api.say(ann.key, '<b>Hi</b> 🐟'),
      host.api.say(bob.key, '<b>Hi</b> 🐟'),
    ]);
    await shows(bob, { chat: [{ id: 1, text: '<b>Hi</b> 🐟' }, { id: 2 }] });
    expect(bob.table.chat.map(({ name }) => name).sort()).toEqual(['Ann', 'Bob']);
    expect(await refusal(host.api.say({ ...ann.key, playerID: '1' }, 'Hi'))).toBe(
      '403 This seat is not yours.',
    );
    for (const text of [' ', 'x'.repeat(501)]) {
      expect(await refusal(host.api.say(ann.key, text))).toBe(
        '400 A message holds 1 to 500 characters.',
      );
    }
  });
});

describe('bots', () => {
  test('fill a table of Unfathomable, deal, and play it to its end', async () => {
    const { url, api } = await start();
    const table = await api.createTable('unfathomable', 3, { dials: { food: 2, fuel: 2 } });
    await api.addBots(table, { seat: '1', level: 'random' });
    await api.addBots(table);
    const watcher = await visit(url, table, Unfathomable);
    while (!watcher.getState()?.ctx.gameover) {
      const { _stateID = -1 } = watcher.getState() ?? {};
      await until(watcher, (state) => state._stateID > _stateID);
    }
    expect(console.error).not.toHaveBeenCalled();
    expect((await api.table(table)).over).toBe(true);
  });

  test('that search do so in another process, in either game', async () => {
    const { url, api } = await start();
    for (const game of [Finspan, Unfathomable]) {
      const table = await api.createTable(game.name, 3);
      await api.addBots(table, { seat: '0', level: 'search' });
      const others = [await api.takeSeat(table, 'Ann'), await api.takeSeat(table, 'Bob')];
      const clients = await Promise.all(others.map((key) => visit(url, key, game)));
      const botMoves = () => clients[0].log.filter(({ action }) => action.payload.playerID === '0');
      for (const client of clients) playAtRandom(client, () => botMoves().length < 3)();
      await eventually(() => expect(botMoves().length).toBeGreaterThanOrEqual(3));
    }
    expect(console.error).not.toHaveBeenCalled();
  });
});

describe('an absent player’s seat', () => {
  test('goes to a bot when all the others agree, and its owner can take it back', async () => {
    const host = await start();
    const { url, api } = host;
    const [ann, bob, cy] = await seatPeople(host, 'Ann', 'Bob', 'Cy');
    expect(await refusal(api.handOver(bob.key, '0'))).toBe('409 Nobody is absent from that seat.');
    ann.stop();
    await shows(bob, {
      seats: [{ connected: false, handOverInMs: 0 }, { handOverInMs: null }, {}],
    });
    await api.handOver(bob.key, '0');
    await api.handOver(bob.key, '0');
    await shows(cy, { seats: [{ heldBy: 'person', votes: ['1'] }, {}, {}] });
    await api.handOver(cy.key, '0');
    await shows(bob, { seats: [{ name: 'Ann', heldBy: 'standIn', votes: [] }, {}, {}] });
    await until(bob, ({ G, _stateID }) => _stateID > 0 && !G.waitingOn.includes('0'));

    expect(await refusal(api.reclaim({ ...bob.key, playerID: '0' }))).toMatch(/^403/);
    await api.reclaim(ann.key);
    // With the bot gone, nobody is connected to the seat, and the game waits for Ann.
    await shows(bob, { seats: [{ heldBy: 'person', connected: false }, {}, {}] });
    for (const client of [bob, cy]) playAtRandom(client);
    const { _stateID } = await until(bob, ({ G }) => G.waitingOn.join() === '0');
    playAtRandom(await visit(url, ann.key));
    await until(bob, (state) => state._stateID > _stateID);
  });

  test('stays theirs if a vote is withdrawn, or they come back', async () => {
    const host = await start();
    const [ann, bob, cy] = await seatPeople(host, 'Ann', 'Bob', 'Cy');
    ann.stop();
    await shows(bob, { seats: [{ connected: false }, {}, {}] });
    await host.api.handOver(bob.key, '0');
    await host.api.handOver(bob.key, '0', false);
    await host.api.handOver(cy.key, '0');
    await shows(bob, { seats: [{ heldBy: 'person', votes: ['2'] }, {}, {}] });
    await visit(host.url, ann.key);
    await shows(bob, { seats: [{ heldBy: 'person', connected: true, votes: [] }, {}, {}] });
  });

  test('is safe during a reload', async () => {
    const host = await start({ absence: 600 });
    const [ann, bob] = await seatPeople(host, 'Ann', 'Bob');
    ann.stop();
    await shows(bob, { seats: [{ connected: false }, {}] });
    expect(await refusal(host.api.handOver(bob.key, '0'))).toMatch(/^409 They may be right back/);
  });
});

describe('npm run serve', () => {
  async function run(flags) {
    const server = await serve({ database: ':memory:', ...flags });
    onTestFinished(() => server.kill());
    return server;
  }

  test('after a crash the chat is there, the absent show as absent, and the bots play on', async () => {
    const database = join(scratchFolder(), 'matches.sqlite');
    const flags = { port: await freePort(), database, pace: 0, rate: 1e6 };
    const server = await run(flags);
    const api = new TableApi(server.url);
    const table = await api.createTable('finspan', 3);
    const keys = [await api.takeSeat(table, 'Ann'), await api.takeSeat(table, 'Bob')];
    await api.addBots(table, { level: 'random' });
    await api.say(keys[0], 'Back soon');
    const [ann, bob] = [await visit(server.url, keys[0]), await visit(server.url, keys[1])];
    await shows(ann, { seats: [{ connected: true }, { connected: true }, {}] });

    await server.kill('SIGKILL');
    bob.stop();
    expect(await refusal(api.table(table))).toBe('0 The table server cannot be reached.');
    const restarted = await run(flags);
    const seats = [{ connected: true }, { connected: false }, { heldBy: 'bot' }];
    await shows(ann, { seats, chat: [{ text: 'Back soon' }] });
    for (const client of [ann, await visit(server.url, keys[1])]) playAtRandom(client);
    await until(ann, ({ ctx }) => ctx.phase === 'week2');
    expect(await restarted.kill('SIGTERM')).toBe(0);
  });

  test('listens on loopback, and deals the cards of a file', async () => {
    const file = join(scratchFolder(), 'mine.json');
    const cards = FINSPAN_CARDS.map((card) => ({ ...card, name: `My ${card.name}` }));
    writeFileSync(file, JSON.stringify(cards));
    const { url } = await run({ cards: file });
    const api = new TableApi(url);
    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect((await api.about()).cardSet).toEqual({ file: 'mine.json', cards: cards.length });
    const [ann] = await seatPeople({ url, api }, 'Ann', 'Bob');
    ann.moves.start();
    await until(ann, ({ _stateID }) => _stateID > 0);
    expect(cardsOf(ann.log)[cards[0].id].name).toBe(cards[0].name);
  });

  test('names a port that is taken, and a card file that is missing', async () => {
    const { url } = await start();
    await expect(run({ port: new URL(url).port })).rejects.toThrow(
      /\nPort \d+ is in use. Choose another with --port.\n$/,
    );
    await expect(run({ cards: 'none.json' })).rejects.toThrow(/none.json: there is no such file/);
  });

  test('limits each address that its proxy names, but not this machine', async () => {
    const { url } = await run({ 'trust-proxy': '10.0.0.0/8, 127.0.0.1' });
    async function accepted(send) {
      let count = 0;
      while (count < 60 && (await send()).status === 200) count += 1;
      return count;
    }
    const counts = async (headers) => [
      await accepted(() => fetch(`${url}/socket.io/?EIO=4&transport=polling`, { headers })),
      await accepted(() => post(url, '/games/finspan/create', {}, headers)),
    ];
    expect(await counts({ 'x-forwarded-for': '203.0.113.1' })).toEqual([50, 30]);
    expect(await counts({})).toEqual([60, 60]);
    await expect(run({ 'trust-proxy': 'nginx' })).rejects.toThrow(/must be IP addresses/);
  });

  test('serves the built app, and nothing beside it', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'dist'));
    writeFileSync(join(folder, 'dist/index.html'), 'The app');
    writeFileSync(join(folder, 'matches.sqlite'), 'Every hand');
    const { url } = await start({ app: join(folder, 'dist') });
    expect(await (await fetch(url)).text()).toBe('The app');
    expect((await fetch(`${url}/..%2fmatches.sqlite`)).ok).toBe(false);
  });
});
