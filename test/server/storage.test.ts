/** Where the table server keeps its tables, on each kind of Node, and for how long. */
import { join } from 'node:path';
import { Finspan } from 'bgio-fathom';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TableApi } from '../../src/tables/api-client';
import { expire } from '../../src/tables/storage';
import { lacks } from '../support/needs';
import { create, open } from './support/matches';
import { eventually } from './support/peer';
import { expectWhole, startMatch } from './support/players';
import { freePort, serve } from './support/processes';
import { makeFolder, removeFolder } from './support/services';

const DAY_MS = 86_400_000;
const hasSqlite = process.getBuiltinModule('node:sqlite') !== undefined;
const newNode = hasSqlite ? process.execPath : process.env.FATHOM_NEW_NODE;

const NO_BUILT_IN = hasSqlite ? ['--no-experimental-sqlite'] : [];
const NO_PACKAGE = ['--import', './test/server/support/hide-better-sqlite3.js'];

function scratchFile() {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return join(folder, 'matches.sqlite');
}

async function run(flags, how) {
  const server = await serve({ rate: 1e6, ...flags }, how);
  onTestFinished(() => server.kill());
  return Object.assign(server, { api: new TableApi(server.url) });
}

describe.skipIf(lacks(newNode, 'Node 22.13 or later (named by FATHOM_NEW_NODE)'))(
  'one file',
  () => {
    test('is served by Node’s own SQLite and by better-sqlite3 in turn, through kills', async () => {
      const flags = { port: await freePort(), database: scratchFile() };
      const builtIn = { node: newNode, nodeFlags: NO_PACKAGE };
      let match;
      for (const [n, how] of [builtIn, { nodeFlags: NO_BUILT_IN }, builtIn].entries()) {
        const server = await run(flags, how);
        expect((await server.api.about()).store).toEqual({ inMemory: false, remedy: null });
        match ??= await startMatch(server.url, Finspan, 2, { limit: 0 });
        match.playUpTo(15 * (n + 1));
        await eventually(() => expect(match.stateID).toBeGreaterThanOrEqual(15 * (n + 1)));
        await server.kill('SIGKILL');
      }
      match.stop();
      await expectWhole(open(flags.database), match);
    });
  },
);

test('with no SQLite it serves from memory, and tells the host and the page what mends that', async () => {
  const server = await run(
    { database: scratchFile() },
    { nodeFlags: [...NO_BUILT_IN, ...NO_PACKAGE] },
  );
  const { store } = await server.api.about();
  expect(store).toEqual({
    inMemory: true,
    remedy: expect.stringMatching(/^npm install better-sqlite3@/),
  });
  expect(server.output).toMatch(/kept in memory, and are lost when the server stops/);
  expect(server.output).toContain(store.remedy);
  const match = await startMatch(server.url, Finspan, 2, { limit: 10 });
  onTestFinished(match.stop);
  await eventually(() => expect(match.stateID).toBeGreaterThanOrEqual(10));
});

describe('old tables', () => {
  async function fill(store) {
    for (const days of [1, 29, 31, 400]) {
      const updatedAt = Date.now() - days * DAY_MS;
      await create(store, `${days}`, { gameName: 'finspan', updatedAt });
    }
    return store;
  }

  test('are deleted only by --expire', async () => {
    const database = scratchFile();
    const store = await fill(open(database));
    const keeping = await run({ database });
    await keeping.api.about();
    expect(await store.listMatches()).toHaveLength(4);
    await run({ database, expire: 30 });
    await eventually(async () => expect(await store.listMatches()).toEqual(['1', '29']));
  });

  test('stay while someone is at them, as do the matches of a host’s own games', async () => {
    const store = await fill(open(':memory:'));
    await create(store, 'chess', { gameName: 'chess' });
    await expire(store, { isOpen: (matchID) => matchID === '400' }, 30);
    expect(await store.listMatches()).toEqual(['1', '29', '400', 'chess']);
  });
});
