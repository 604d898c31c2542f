/** `bgio-fathom/server` as it is installed: without the databases, and with them. */
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { projectRoot, run } from './run';

const LOAD = {
  module: `import { createStore, harden } from 'bgio-fathom/server';
    import { Finspan } from 'bgio-fathom';
    import { Server } from 'boardgame.io/dist/cjs/server.js';`,
  commonjs: `const { createStore, harden } = require('bgio-fathom/server');
    const { Finspan } = require('bgio-fathom');
    const { Server } = require('boardgame.io/server');`,
};

/** Prints the status of a join that only a hardened server refuses, or why it could not start. */
const host = (db) => `
  const server = harden(Server({ games: [Finspan], origins: false, db: ${db} }));
  server.run({ port: { port: 0, host: '127.0.0.1' } }).then(async ({ appServer }) => {
    const post = (path, body) => fetch('http://127.0.0.1:' + appServer.address().port + '/games/finspan/' + path,
      { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
    const { matchID } = await (await post('create', {})).json();
    return (await post(matchID + '/join', { playerID: '__proto__', playerName: 'Ann' })).status;
  }).catch((error) => error.message).then((result) => { console.log(result); process.exit(); });`;

/** Node's own SQLite is switched off, so that the package is looked for. */
const FLAGS = process.getBuiltinModule('node:sqlite') ? ['--no-experimental-sqlite'] : [];

/** A URL that cannot be parsed, so that the package is loaded but connects to nothing. */
const NOWHERE = `createStore('postgres://%%:%%@[')`;

function scratchIn(app) {
  const folder = mkdtempSync(join(inject(app), 'scratch-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe.each(Object.keys(LOAD))('as %s', (type) => {
  async function lastLine(app, db, folder = inject(app)) {
    const script = LOAD[type] + host(db);
    const output = await run(
      folder,
      process.execPath,
      ...FLAGS,
      `--input-type=${type}`,
      '-e',
      script,
    );
    return output.trim().split('\n').at(-1);
  }

  test('harden works on the server’s own store, with neither database installed', async () => {
    expect(await lastLine('app', 'undefined')).toBe('404');
    expect(await lastLine('app', `createStore(':memory:')`)).toBe('404');
  });

  test('a store says what to install', async () => {
    expect(await lastLine('app', 'createStore()')).toMatch(
      /run: npm install better-sqlite3@1[23]$/,
    );
    expect(await lastLine('app', `createStore('postgres://127.0.0.1/games')`)).toMatch(
      /run: npm install pg$/,
    );
  });

  test('a store finds its package once it is installed', async () => {
    const folder = scratchIn('appWithPeers');
    expect(await lastLine('appWithPeers', 'createStore()', folder)).toBe('404');
    expect(await lastLine('appWithPeers', NOWHERE)).toMatch(/^Cannot open the PostgreSQL database/);
  });

  test('run from elsewhere, as from npx’s cache, a store finds the working folder’s package', async () => {
    const folder = scratchIn('appWithPeers');
    const inFolder = (db) => `(process.chdir(${JSON.stringify(folder)}), ${db})`;
    expect(await lastLine('app', inFolder('createStore()'))).toBe('404');
    expect(await lastLine('app', inFolder(NOWHERE))).toMatch(
      /^Cannot open the PostgreSQL database/,
    );
  });

  test('an app that installed bgio-postgres, as the first release asked, needs no pg beside it', async () => {
    const folder = scratchIn('app');
    const [ours, theirs] = ['bgio-fathom', 'bgio-postgres'].map((name) =>
      join(folder, 'node_modules', name),
    );
    cpSync(join(inject('app'), 'node_modules/bgio-fathom'), ours, { recursive: true });
    mkdirSync(join(theirs, 'node_modules'), { recursive: true });
    writeFileSync(join(theirs, 'index.js'), '');
    symlinkSync(join(projectRoot, 'node_modules/pg'), join(theirs, 'node_modules/pg'));
    expect(await lastLine('app', NOWHERE, folder)).toMatch(/^Cannot open the PostgreSQL database/);
  });
});
