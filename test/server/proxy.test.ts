import { once } from 'node:events';
import { Finspan, Unfathomable } from 'bgio-fathom';
import { createStore } from 'bgio-fathom/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { TableApi } from '../../src/tables/api-client';
import { eventually, post } from './support/peer';
import { connectTo, expectWhole, playAtRandom, playedOut, startMatch } from './support/players';
import { freePort, serve } from './support/processes';
import { lacksNginx, lacksPostgres, startNginx, startPostgres } from './support/services';

async function startCluster(flags = {}) {
  const cleanUp = [];
  onTestFinished(async () => {
    for (const step of cleanUp.reverse()) await step();
  });
  const postgres = await startPostgres();
  const store = createStore(postgres.url);
  cleanUp.push(postgres.stop, store.close);
  const ports = [await freePort(), await freePort()];
  async function startProcess(n) {
    const server = await serve({
      port: ports[n],
      database: postgres.url,
      pace: 0,
      rate: 1e6,
      ...flags,
    });
    cleanUp.push(server.kill);
    return server;
  }
  const servers = await Promise.all([0, 1].map(startProcess));
  const nginx = await startNginx(ports);
  cleanUp.push(nginx.stop);
  return { url: nginx.url, store, servers, startProcess, cleanUp };
}

/** The id of the process that has the table open. */
const homeOf = (store, { matchID }) => store.fetchNote(matchID, 'home');

/** Opens tables until one has the home that is wanted. A watcher's visit gives it a home. */
async function findTable({ url, store }, wanted, game = Finspan, players = 2) {
  for (let tries = 0; tries < 40; tries++) {
    const table = await new TableApi(url).createTable(game.name, players);
    const watcher = connectTo(url, game, table);
    await eventually(() => expect(watcher.table).toBeDefined());
    watcher.stop();
    if (await wanted(await homeOf(store, table))) return table;
  }
  throw new Error('nginx sends every table to one process.');
}

/** The id that a process goes by, from a table that is opened on it directly. */
async function idOf(server, store) {
  return homeOf(store, await findTable({ url: server.url, store }, () => true));
}

describe.skipIf(lacksPostgres() || lacksNginx())('two processes behind nginx', () => {
  test(
    'both games’ matches on one that is killed go on at the other, and return with it',
    { timeout: 0 },
    async () => {
      const cluster = await startCluster();
      const { url, store, servers, cleanUp } = cluster;
      const api = new TableApi(url);
      const [doomed, survivor] = [await idOf(servers[0], store), await idOf(servers[1], store)];
      const tableAt = (id, ...kind) => findTable(cluster, (home) => home === id, ...kind);
      const kinds = [
        [doomed, Finspan, 2],
        [doomed, Unfathomable, 3],
        [survivor, Finspan, 2],
      ];
      const withBot = await tableAt(doomed);
      const tables = [];
      for (const kind of kinds) tables.push(await tableAt(...kind));

      const key = await api.takeSeat(withBot, 'Ann');
      await api.addBots(withBot, { level: 'random' });
      await api.say(key, 'Before the crash');
      const ann = connectTo(url, Finspan, key);
      const matches = await Promise.all(
        kinds.map(([, game, players], n) =>
          startMatch(url, game, players, { table: tables[n], limit: 0 }),
        ),
      );
      cleanUp.push(() => [ann, ...matches].forEach((each) => each.stop()));

      // Each table is held after some moves, so that none ends early.
      let limit = 0;
      const annLooks = playAtRandom(ann, () => ann.getState()._stateID < limit);
      async function playUpTo(moves) {
        limit = moves;
        annLooks();
        for (const match of matches) match.playUpTo(moves);
        await eventually(() => {
          const reached = [ann.getState()?._stateID ?? 0, ...matches.map(({ stateID }) => stateID)];
          expect(Math.min(...reached)).toBeGreaterThanOrEqual(moves);
        });
      }
      const homes = () => Promise.all([withBot, ...tables].map((table) => homeOf(store, table)));

      await playUpTo(10);
      const playing = playUpTo(40);
      await servers[0].kill('SIGKILL');
      await playing;
      expect(await homes()).toEqual([survivor, survivor, survivor, survivor]);
      expect(ann.table.chat).toMatchObject([{ name: 'Ann', text: 'Before the crash' }]);

      // New connections now go to the restarted process, while the players are still at the other.
      const restarted = await idOf(await cluster.startProcess(0), store);
      await eventually(async () => {
        const watcher = connectTo(url, Finspan, tables[0]);
        await eventually(() => expect(watcher.table).toBeDefined());
        const home = await homeOf(store, tables[0]);
        if (home !== restarted) watcher.stop();
        expect(home).toBe(restarted);
        cleanUp.push(() => watcher.stop());
        await eventually(() =>
          expect(watcher.table.seats).toMatchObject([{ connected: true }, { connected: true }]),
        );
      });

      limit = Infinity;
      annLooks();
      for (const match of matches) match.playUpTo(Infinity);
      await playedOut(matches);
      for (const match of matches) await expectWhole(store, match);
      await eventually(() => expect(ann.getState().ctx.gameover).toBeDefined());
    },
  );

  test('no request takes a process out of service, and limits count the player, not nginx', async () => {
    const { url, servers } = await startCluster({ 'trust-proxy': '127.0.0.1', tables: 1 });
    const status = async (path) => (await fetch(url + path)).status;

    const [, answer] = await once(new WebSocket(url.replace('http', 'ws')), 'unexpected-response');
    answer.destroy();
    expect(answer.statusCode).toBe(404);
    expect(await status('/about')).toBe(200);

    const polling = '/socket.io/?EIO=4&transport=polling&match=one';
    const send = (to, sid, body) => fetch(`${to}${polling}&sid=${sid}`, { method: 'POST', body });
    async function handshake() {
      const { sid } = JSON.parse((await (await fetch(url + polling)).text()).slice(1));
      const answers = await Promise.all(servers.map((server) => send(server.url, sid, '3')));
      return { sid, home: answers.findIndex(({ ok }) => ok) };
    }
    const { sid, home } = await handshake();
    // engine.io answers a body of over a million bytes by hanging up.
    expect((await send(url, sid, 'x'.repeat(1_010_000))).status).toBe(502);
    expect((await handshake()).home).toBe(home);

    // The test stands for a further proxy. Each process keeps its own count.
    const from = { 'x-forwarded-for': '203.0.113.7' };
    const made = [];
    for (let n = 0; n < 3; n++)
      made.push((await post(url, '/games/finspan/create', {}, from)).status);
    expect(made).toContain(429);

    const stray = await fetch(`${url}/socket.io/?EIO=4&transport=polling`);
    expect([stray.status, await stray.text()]).toEqual([
      400,
      'Connect with the query match=<matchID>.\n',
    ]);
  });
});
