/** Tables with a host, as the app makes them; their cards, rematches and links. */
import { Finspan } from 'bgio-fathom';
import { TableApi } from 'bgio-fathom/client';
import { cardsOf, createFinspan, FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { createStore, createTables } from 'bgio-fathom/server';
import { Server } from 'boardgame.io/server';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { loadedSets } from '../../src/games/finspan/rules/card-set';
import { isCutLink, readLink } from '../../src/tables/links';
import { listen, ownUrl } from '../../src/tables/listen';
import { asInProduction, eventually, post, quiet } from './support/peer';
import { playAtRandom } from './support/players';
import { serve } from './support/processes';
import { refusal, scratchFolder, shows, start, visit } from './support/tables';

beforeEach(quiet);
beforeEach(asInProduction);

const renamed = (cards, mark) => cards.map((card) => ({ ...card, name: `${mark} ${card.name}` }));

/** A hosted table of Finspan at which each of these people is connected. */
async function gather(
  { url, api },
  [first, ...guests],
  { players = guests.length + 1, ...more } = {},
) {
  const keys = [await api.hostTable('finspan', players, first, more)];
  for (const name of guests) keys.push(await api.takeSeat(keys[0], name));
  return Promise.all(keys.map(async (key) => Object.assign(await visit(url, key), { key })));
}

const ends = (client) => eventually(() => expect(client.getState().ctx.gameover).toBeDefined());

async function deal(host) {
  host.moves.start();
  await eventually(() => expect(host.getState()._stateID).toBeGreaterThan(0));
}

describe('the host', () => {
  test('has seat 0, and alone fills and frees seats', async () => {
    const server = await start();
    const { api } = server;
    const [ann, ben] = await gather(server, ['Ann', 'Ben'], {
      players: 3,
      setupData: { side: 'B' },
    });
    const link = { game: 'finspan', matchID: ann.key.matchID };
    await shows(ben, { host: '0', options: { side: 'B' }, seats: [{ name: 'Ann' }, {}, {}] });
    const notHost = "403 Only the table's host can do that.";
    expect(await refusal(api.addBots(link))).toBe(notHost);
    expect(await refusal(api.addBots(ben.key))).toBe(notHost);
    await api.addBots(ann.key);
    expect(await refusal(api.removeBot(ben.key, '2'))).toBe(notHost);
    expect(await refusal(api.freeSeat(ben.key, '0'))).toBe(notHost);
    const again = await post(server.url, `/games/finspan/${link.matchID}/host`, {
      playerName: 'Eve',
    });
    expect(again.status).toBe(409);

    await api.freeSeat(ann.key, '1');
    expect(await api.checkSeat(ben.key)).toBe(false);
    expect((await api.takeSeat(link, 'Cy')).playerID).toBe('1');
    await deal(ann);
    expect(await refusal(api.freeSeat(ann.key, '1'))).toMatch(/^409 The cards are dealt/);
  });

  test('is not replaced by a bot that would deal', async () => {
    const server = await start();
    const [ann, ben] = await gather(server, ['Ann', 'Ben']);
    ann.stop();
    await shows(ben, { seats: [{ connected: false }, {}] });
    expect(await refusal(server.api.handOver(ben.key, '0'))).toMatch(/^409 Before the deal/);
  });
});

describe('after the deal', () => {
  test('the table can open a lost seat to a person, also once a bot has it', async () => {
    const server = await start();
    const { api, url } = server;
    const [ann, ben, cy] = await gather(server, ['Ann', 'Ben', 'Cy'], { setupData: { divers: 1 } });
    await deal(ann);
    cy.stop();
    await shows(ann, { seats: [{}, {}, { connected: false }] });
    for (const { key } of [ann, ben]) await api.handOver(key, '2');
    await api.handOver(ann.key, '2', true, 'person');
    await shows(ben, { seats: [{}, {}, { heldBy: 'standIn', votesToOpen: ['0'] }] });
    await api.handOver(ben.key, '2', true, 'person');
    await shows(ann, { seats: [{}, {}, { heldBy: 'nobody' }] });
    expect(await api.checkSeat(cy.key)).toBe(false);

    const dee = await visit(url, await api.takeSeat(ann.key, 'Dee'));
    for (const client of [ann, ben, dee]) playAtRandom(client)();
    await ends(dee);
  });

  test('a reload is no vote, but someone who stays away is not waited for', async () => {
    const server = await start({ absence: 2 });
    const { api, url } = server;
    const [ann, ben, cy] = await gather(server, ['Ann', 'Ben', 'Cy']);
    await deal(ann);
    cy.stop();
    await shows(ann, { voters: ['0', '1'] });
    await api.handOver(ann.key, '2');
    ben.stop();
    await shows(ann, { seats: [{}, { connected: false }, {}] });
    expect(ann.table.seats[2].heldBy).toBe('person');
    const back = await visit(url, ben.key);
    expect(back.table.seats[2]).toMatchObject({ heldBy: 'person', votes: ['0'] });
    back.stop();
    await shows(ann, { seats: [{}, {}, { heldBy: 'standIn' }] });
  });
});

describe('a host’s own cards', () => {
  const cards = renamed([...FINSPAN_CARDS, ...sharksAndReefs.cards], 'Big');
  const cardFile = { name: 'box.csv', cards };
  const setupData = { divers: 1, expansions: ['sharksAndReefs'] };

  test('outlast their server before and after the deal, and go on to the rematch with the bots', async () => {
    const database = join(scratchFolder(), 'db');
    const onNewServer = async (use) => {
      const server = await serve({ database, pace: 0, rate: 1e6 });
      onTestFinished(() => server.kill());
      const result = await use(new TableApi(server.url), server.url);
      await server.kill();
      return result;
    };
    const key = await onNewServer(async (api) => {
      const hosted = await api.hostTable('finspan', 2, 'Ann', { setupData, cardFile });
      await api.addBots(hosted, { level: 'heuristic' });
      return hosted;
    });
    const game = createFinspan({ offers: [sharksAndReefs] });
    await onNewServer(async (_, url) => deal(await visit(url, key, game)));
    await onNewServer(async (api, url) => {
      const ann = await visit(url, key, game);
      playAtRandom(ann)();
      await ends(ann);
      await shows(ann, { cardFile: 'box.csv' });
      const next = await visit(url, (await api.rematch(key, 'Ann')).key, game);
      await shows(ann, { rematch: next.matchID });
      await shows(next, { options: setupData, seats: [{ name: 'Ann' }, { level: 'heuristic' }] });
      await deal(next);
      for (const { log } of [ann, next]) expect(Object.values(cardsOf(log))).toEqual(cards);
    });
  });

  test('a match that was dealt a server’s --cards reopens on a server without them', async () => {
    const folder = scratchFolder();
    const [database, file] = [join(folder, 'db'), join(folder, 'cards.json')];
    writeFileSync(file, JSON.stringify(renamed(FINSPAN_CARDS, 'Old')));
    const first = await serve({ database, cards: file });
    onTestFinished(() => first.kill());
    const [ann] = await gather({ url: first.url, api: new TableApi(first.url) }, ['Ann', 'Ben']);
    await deal(ann);
    await first.kill();
    const { G } = (await visit((await start({ database })).url, ann.key)).getState();
    expect([G.cardSet.slice(0, 7), G.waitingOn.length]).toEqual(['custom-', 1]);
  });

  test.each([
    [FINSPAN_CARDS.slice(0, 5), /^400 .*cards/],
    [[{ ...FINSPAN_CARDS[0], points: 'many' }], /^400 [^]*points/],
    [Array(501).fill({}), /^400 .*500 cards at most/],
    [['x'.repeat(600_000)], /^413 A request holds 500 KB at most/],
  ])('a bad file is refused, with the cause: %#', async (bad, message) => {
    const { api } = await start();
    const hosting = api.hostTable('finspan', 2, 'Ann', { cardFile: { name: 'bad', cards: bad } });
    expect(await refusal(hosting)).toMatch(message);
  });

  test('a process keeps only so many sets, and the first table still plays', async () => {
    const server = await start();
    const fileOf = (n) => ({ cardFile: { name: 'set', cards: renamed(FINSPAN_CARDS, n) } });
    const [ann, ben] = await gather(server, ['Ann', 'Ben'], {
      ...fileOf(0),
      setupData: { divers: 1 },
    });
    await deal(ann);
    const { cardSet } = ann.getState().G;
    for (let n = 1; n <= 32; n++) await server.api.hostTable('finspan', 2, 'Eve', fileOf(n));
    expect(loadedSets.ids()).not.toContain(cardSet);
    for (const client of [ann, ben]) playAtRandom(client)();
    await ends(ann);
  });
});

test('a line of chat is sent once, and a client of the first release still gets them all', async () => {
  const server = await start();
  const [ann, ben] = await gather(server, ['Ann', 'Ben']);
  const counts = { now: [], released: [] };
  ben.transport.socket.on('table', ({ chat }) => counts.now.push(chat.length));
  const { io } = await import('socket.io-client');
  const old = io(`${server.url}/finspan`, { forceNew: true });
  onTestFinished(() => void old.close());
  old.on('table', ({ chat }) => counts.released.push(chat.length));
  old.emit('sync', ann.key.matchID, null, undefined, 2);
  await eventually(() => expect(counts.released).toEqual([0]));
  for (const text of ['one', 'two', 'three']) await server.api.say(ann.key, text);
  await shows(ben, { chat: [{ text: 'one' }, { text: 'two' }, { text: 'three' }] });
  expect(counts.now.filter(Boolean)).toEqual([1, 1, 1]);
  await eventually(() => expect(counts.released).toEqual([0, 1, 2, 3]));
});

test('`createTables` gives a host’s own server the tables, beside its own games', async () => {
  const store = createStore(':memory:');
  const tables = createTables({ store, pace: 0 });
  const own = { ...Finspan, name: 'own' };
  const server = Server({ ...tables.config, games: [...tables.config.games, own], origins: false });
  const errors = [];
  tables.attach(server, { messagesPerSecond: Infinity, onError: (error) => errors.push(error) });
  const { bound, close } = await listen(server, '127.0.0.1', 0);
  onTestFinished(() => tables.stop().then(close));
  const url = ownUrl(bound);
  const api = new TableApi(url);

  const other = await api.createTable('own', 2);
  await api.takeSeat(other, 'Zed');
  expect(await refusal(api.table(other))).toBe('404 This game has no tables.');
  const [ann] = await gather({ url, api }, ['Ann'], { players: 2, setupData: { divers: 1 } });
  await api.addBots(ann.key);
  playAtRandom(ann)();
  await ends(ann);
  expect(errors).toEqual([]);
});

test.each([
  ['#game=Finspan&match=a_B-1', 'table'],
  ['#game=finspan&amp;match=a_B-1', 'table'],
  ['#game%3Dfinspan%26match%3Da_B-1', 'table'],
  ['#game=finspan&match=a_B-1%0A', 'table'],
  ['#game=finspan&match=a_B-1).', 'table'],
  ['#game=finspan&amp;match=a_B-1&amp;seat=1&amp;key=k%0A', 'seat'],
  ['#game=finspan&match=a_B-1&seat=1&key=', 'table, cut'],
  ['#game=finspan&match=a_B-1&se', 'table, cut'],
  ['#game=finspan&match=', 'cut'],
  ['#ga', 'cut'],
  ['#local=x', ''],
  ['', ''],
])('the link %s leads to: %s', (fragment, expected) => {
  const link = `http://127.0.0.1/${fragment}`;
  const found = readLink(link);
  if (found) expect(found.table).toEqual({ game: 'finspan', matchID: 'a_B-1' });
  const what = [
    found && (found.key?.credentials === 'k' ? 'seat' : 'table'),
    isCutLink(link) && 'cut',
  ];
  expect(what.filter(Boolean).join(', ')).toBe(expected);
});
