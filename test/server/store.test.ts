import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createStore } from 'bgio-fathom/server';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { loadDriver } from '../../src/server/store/sqlite-driver';
import { ALL, create, entry, open, stateAt } from './support/matches';
import { freePort } from './support/processes';
import { makeFolder, removeFolder, stores } from './support/services';

const memory = {
  name: 'memory',
  lacking: () => false,
  start: () => ({ shared: createStore(':memory:'), stop: () => undefined }),
};

for (const { name, lacking, start } of [...stores, memory]) {
  describe.skipIf(lacking())(name, () => {
    let database;
    beforeAll(async () => void (database = await start()));
    afterAll(() => database?.stop());
    const openOurs = () => database.shared ?? open(database.location);

    test('opens in several processes at once', async () => {
      const several = [1, 2, 3].map(() => openOurs());
      await Promise.all(several.map((store) => store.connect()));
      expect(await several[0].listMatches()).toEqual([]);
    });

    test('gives back what it was given, with any text and in the same order', async () => {
      const store = openOurs();
      const awkward = `'); DROP TABLE "Games"; -- $1 $$ :game ? \\ \u0000 \ud800 🐟 ]`;
      const matchID = `'; $1 🐟`;
      const metadata = await create(store, matchID, { setupData: { awkward } });
      const log = [entry(0, awkward), entry(0), entry(1, awkward)];
      await store.setState(matchID, stateAt(1), log.slice(0, 2));
      await store.setState(matchID, stateAt(2, { awkward }), log.slice(2));
      const changed = {
        ...metadata,
        players: { 0: { id: 0, name: awkward } },
        nextMatchID: 'next',
        updatedAt: 9,
      };
      await store.setState(matchID, stateAt(2, { awkward }), []);
      await store.setMetadata(matchID, changed);

      const fetched = await openOurs().fetch(matchID, ALL);
      expect(fetched).toEqual({
        state: stateAt(2, { awkward }),
        initialState: stateAt(0),
        log,
        metadata: changed,
      });
      expect(Object.keys(fetched.state.G)).toEqual(['z', 'a']);
      expect(Object.keys(await store.fetch(matchID, { log: true }))).toEqual(['log']);
    });

    test('takes one of two moves from the same state, and says so', async () => {
      const [first, second] = [openOurs(), openOurs()];
      await create(first, 'raced');
      const results = await Promise.allSettled(
        [first, second].map((store, n) =>
          store.setState('raced', stateAt(1, { n }), [entry(0, n)]),
        ),
      );
      const winner = results.findIndex(({ status }) => status === 'fulfilled');
      expect(results[1 - winner].reason.message).toMatch(/Is another process serving it/);
      const { state, log } = await first.fetch('raced', ALL);
      expect([state.ctx.n, log]).toEqual([winner, [entry(0, winner)]]);
    });

    test('stores no part of a move that fails', async () => {
      const store = openOurs();
      await create(store, 'failed');
      await expect(store.setState('failed', stateAt(1), [entry(0, 1n)])).rejects.toThrow(/BigInt/);
      expect(await store.fetch('failed', ALL)).toMatchObject({ state: stateAt(0), log: [] });
    });

    test('stores an outcome with its move, whichever of the two writes a crash lets through', async () => {
      const store = openOurs();
      const gameover = { winners: ['0'] };
      const metadata = await create(store, 'ending');
      await store.setMetadata('ending', { ...metadata, gameover });
      expect((await store.fetch('ending', ALL)).metadata).not.toHaveProperty('gameover');
      await store.setState('ending', stateAt(1, { gameover }), [entry(0)]);
      expect((await store.fetch('ending', ALL)).metadata.gameover).toEqual(gameover);
    });

    test('lists by game, end and time', async () => {
      const store = openOurs();
      for (const [matchID, updatedAt] of [
        ['old', 1000],
        ['new', 3000],
      ]) {
        await store.setMetadata(matchID, {
          ...(await create(store, matchID, { gameName: 'listed' })),
          updatedAt,
        });
      }
      await store.setState('old', stateAt(1, { gameover: true }), [entry(0)]);
      const list = async (where) => (await store.listMatches({ gameName: 'listed', where })).sort();
      expect(await list()).toEqual(['new', 'old']);
      expect([await list({ isGameover: true }), await list({ isGameover: false })]).toEqual([
        ['old'],
        ['new'],
      ]);
      expect([await list({ updatedBefore: 2000 }), await list({ updatedAfter: 2000 })]).toEqual([
        ['old'],
        ['new'],
      ]);
    });

    test('keeps notes until their match is wiped, with its log', async () => {
      const store = openOurs();
      await create(store, 'wiped');
      await store.setState('wiped', stateAt(1), [entry(0)]);
      await store.setNote('wiped', 'chat', ['old']);
      await store.setNote('wiped', 'chat', ['\u0000 new']);
      expect(await store.fetchNote('wiped', 'chat')).toEqual(['\u0000 new']);
      await store.wipe('wiped');
      expect((await store.fetch('wiped', ALL)).metadata).toBeUndefined();
      await expect(store.setState('wiped', stateAt(2), [])).rejects.toThrow(/not in the store/);
      await create(store, 'wiped');
      expect([
        await store.fetchNote('wiped', 'chat'),
        (await store.fetch('wiped', ALL)).log,
      ]).toEqual([undefined, []]);
    });

    test('takes a state that keeps its id and logs nothing, but no older one', async () => {
      const store = openOurs();
      await create(store, 'refused');
      await store.setState('refused', stateAt(1), [entry(0)]);
      await store.setState('refused', stateAt(1, { refusal: 'No' }), []);
      await expect(store.setState('refused', stateAt(0), [])).rejects.toThrow(/at state 1/);
      expect(await store.fetch('refused', ALL)).toMatchObject({
        state: stateAt(1, { refusal: 'No' }),
        log: [entry(0)],
      });
    });
  });
}

describe('opening', () => {
  function scratchFile() {
    const folder = makeFolder();
    onTestFinished(() => removeFolder(folder));
    return join(folder, 'matches.sqlite');
  }

  async function write(file, sql) {
    const db = new (await loadDriver())(file);
    db.exec(sql);
    db.close();
  }

  test('a SQLite file of format 1 still opens', async () => {
    const file = scratchFile();
    const dump = readFileSync(new URL('../fixtures/store-format-1.sql', import.meta.url), 'utf8');
    await write(file, dump);
    const store = open(file);
    await store.setState('kept', stateAt(2), [entry(1)]);
    expect(await store.fetch('kept', ALL)).toMatchObject({
      initialState: stateAt(0),
      log: [entry(0), entry(1)],
      metadata: { gameName: 'game', players: { 0: { name: 'Ann' } } },
    });
    expect(await store.fetchNote('kept', 'chat')).toEqual(['Hello']);
  });

  test('a later format, or no database, is named and left as it is', async () => {
    const [later, text] = [scratchFile(), scratchFile()];
    await write(later, 'PRAGMA user_version = 2');
    writeFileSync(text, 'These are my notes, and no database at all.');
    const before = [later, text].map((file) => readFileSync(file));
    await expect(createStore(later).connect()).rejects.toThrow(
      /has format 2, and this version reads 1/,
    );
    await expect(createStore(text).connect()).rejects.toThrow(
      `Cannot open the SQLite file ${text}`,
    );
    expect([later, text].map((file) => readFileSync(file))).toEqual(before);
  });

  test('a database that cannot be reached is named, without its password', async () => {
    const failure = await createStore(`postgres://ann:hunter2@127.0.0.1:${await freePort()}/games`)
      .connect()
      .catch((error) => error.message);
    expect(failure).toMatch(/^Cannot open the PostgreSQL database: .*ECONNREFUSED/);
    expect(failure).not.toContain('hunter2');
  });

  test.each(['mysql://localhost/games', '', 5])('%j is no store', (location) => {
    expect(() => createStore(location)).toThrow(/path of a SQLite file, or a URL/);
  });
});
