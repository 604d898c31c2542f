/** What is PostgreSQL's own: the log's table, the migration to it, and roles. */
import { readFileSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import { Finspan, Unfathomable } from 'bgio-fathom';
import { PostgresStore } from 'bgio-postgres';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { startTableServer } from '../../src/tables/table-server';
import { ALL, create, entry, open, stateAt } from './support/matches';
import { asInProduction, eventually, quiet } from './support/peer';
import { expectWhole, startMatch } from './support/players';
import { startProgram } from './support/processes';
import { lacksPostgres, startPostgres } from './support/services';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const FIRST_RELEASE = read('../fixtures/postgres-first-release.sql');

beforeEach(quiet);
beforeEach(asInProduction);

describe.skipIf(lacksPostgres())('PostgreSQL', () => {
  let cluster;
  beforeAll(async () => void (cluster = await startPostgres()));
  afterAll(() => cluster?.stop());

  async function connect(url) {
    const client = new pg.Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    return async (sql) => (await client.query(sql)).rows;
  }

  let databases = 0;
  async function newDatabase(dump = '') {
    const name = `games${databases++}`;
    await (
      await connect(cluster.url)
    )(`CREATE DATABASE ${name}`);
    const url = cluster.url.replace(/\w+$/, name);
    const sql = await connect(url);
    await sql(dump);
    return { url, sql, as: (role) => url.replace('//fathom@', `//${role}@`) };
  }

  function openPlain(url) {
    const plain = new PostgresStore(url, { logging: false });
    onTestFinished(() => plain.sequelize.close());
    return plain;
  }

  test('two stores in one process keep to their own databases, and outlive each other', async () => {
    const [first, second] = [open((await newDatabase()).url), open((await newDatabase()).url)];
    await Promise.all([first.connect(), second.connect()]);
    await create(first, 'one');
    await create(second, 'two');
    expect([await first.listMatches(), await second.listMatches()]).toEqual([['one'], ['two']]);
    await second.close();
    await create(first, 'three');
  });

  test('a move writes no more at the end of a long log than at its start', async () => {
    const { url, sql } = await newDatabase();
    const store = open(url);
    await create(store, 'long');
    const position = async () =>
      Number((await sql(`SELECT pg_current_wal_insert_lsn() - '0/0' AS at`))[0].at);
    const written = [];
    for (let n = 0; n < 100; n++) {
      const before = await position();
      await store.setState('long', stateAt(n + 1), [entry(n, randomBytes(500).toString('hex'))]);
      written.push((await position()) - before);
    }
    // The least, as the cluster also writes of its own accord.
    expect(Math.min(...written.slice(-10))).toBeLessThan(1.2 * Math.min(...written.slice(0, 10)));
  });

  test('a store outlives the loss of its connections', async () => {
    const { url, sql } = await newDatabase();
    const store = open(url);
    await create(store, 'kept');
    await sql(`SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
      WHERE datname = current_database() AND pid <> pg_backend_pid()`);
    await eventually(async () => expect(await store.listMatches()).toEqual(['kept']));
  });

  test('the first release’s matches play on, with their history and chat', async () => {
    const { url: database, sql } = await newDatabase(FIRST_RELEASE);
    const { url, stop } = await startTableServer({ port: 0, database, messagesPerSecond: 1e6 });
    onTestFinished(stop);
    const store = open(database);
    for (const game of [Finspan, Unfathomable]) {
      const [{ id: matchID, players, log }] = await sql(
        `SELECT * FROM "Games" WHERE "gameName" = '${game.name}'`,
      );
      const keys = Object.entries(players).map(([playerID, { credentials }]) => ({
        matchID,
        playerID,
        credentials,
      }));
      const match = await startMatch(url, game, 4, { table: { matchID }, keys, limit: 40 });
      await eventually(() => expect(match.stateID).toBeGreaterThanOrEqual(40));
      expect(match.clients[0].table.chat).toMatchObject([{ text: 'Until next week' }]);
      match.stop();
      await expectWhole(store, match);
      expect((await store.fetch(matchID, ALL)).log.slice(0, log.length)).toEqual(log);
    }
  });

  test('a migration that is killed changes nothing, and the next one succeeds', async () => {
    const { url, sql } = await newDatabase(`${FIRST_RELEASE} DROP TABLE "GameNotes";`);
    const before = await sql('SELECT * FROM "Games" ORDER BY id');
    // Holds the migration after it has made both tables, until the test lets go.
    await sql(`
      CREATE FUNCTION hold() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
        IF to_regclass('"GameLog"') IS NOT NULL THEN PERFORM pg_advisory_xact_lock(1); END IF;
      END $$;
      CREATE EVENT TRIGGER hold ON ddl_command_end EXECUTE FUNCTION hold();
      SELECT pg_advisory_lock(1)`);
    const script = `const { createStore } = await import('./src/entries/server.ts');
      console.log('Migrating'); await createStore('${url}').connect();`;
    const args = ['--import', 'tsx', '--input-type=module', '-e', script];
    const program = await startProgram(process.execPath, args, /Migrating/);
    onTestFinished(() => program.kill());
    const held = `FROM pg_locks WHERE locktype = 'advisory' AND NOT granted`;
    await eventually(async () => expect(await sql(`SELECT ${held}`)).toHaveLength(1));

    await program.kill('SIGKILL');
    await sql(`SELECT pg_terminate_backend(pid, 60000) ${held}`);
    await sql('SELECT pg_advisory_unlock(1)');
    const tables = await sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
    expect(tables).toEqual([{ tablename: 'Games' }]);

    const store = open(url);
    for (const { id, state, log } of before) {
      expect(await store.fetch(id, ALL)).toMatchObject({ state, log });
    }
    expect(await sql('SELECT * FROM "Games" ORDER BY id')).toEqual(before);
  });

  test('a role that may not migrate is told so, and works once the owner has', async () => {
    const { url, as } = await newDatabase(`${FIRST_RELEASE}
      REVOKE CREATE ON SCHEMA public FROM PUBLIC;
      CREATE ROLE "table server" LOGIN;
      GRANT SELECT, INSERT, UPDATE, DELETE ON "Games", "GameNotes" TO "table server";`);
    const store = open(as('table%20server'));
    await expect(store.connect()).rejects.toThrow(
      /lacks "GameLog", which the role table server may not create .* open it once as its owner/,
    );
    await open(url).connect();
    await create(store, 'new');
    await store.setState('new', stateAt(1), [entry(0)]);
    expect((await store.fetch('new', ALL)).log).toEqual([entry(0)]);
    await store.wipe('new');
  });

  test('plain bgio-postgres moves on the same table, and gets the whole log by the manual’s statement', async () => {
    const { url, sql } = await newDatabase();
    const store = open(url);
    await store.connect();
    const plain = openPlain(url);
    await plain.connect();
    await create(plain, 'shared');
    const log = [0, 1, 2, 3].map((n) => entry(n, `\u0000 move ${n}`));
    for (const [n, each] of log.entries()) {
      await (n === 0 ? plain : store).setState('shared', stateAt(n + 1), [each]);
    }
    await plain.setState('shared', stateAt(5), [entry(4)]);
    const whole = { state: stateAt(5), log: [...log, entry(4)] };
    expect(await store.fetch('shared', ALL)).toMatchObject(whole);

    await sql(/```sql\n([^]*?)```/.exec(read('../../docs/stores.md'))[1]);
    expect(await plain.fetch('shared', ALL)).toMatchObject(whole);
    expect(await open(url).fetch('shared', ALL)).toMatchObject(whole);
  });
});
