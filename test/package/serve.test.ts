/** `npx bgio-fathom serve`, from the packed file in an empty folder. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  afterAll,
  afterEach,
  beforeAll,
  describe,
  expect,
  inject,
  onTestFinished,
  test,
} from 'vitest';
import { autoplay, button, createDevices, playUntil, textOf } from '../browser/table-app';
import { createTable, ENDING, NO_LINE, takeSeat } from '../browser/table-online';
import { eventually } from '../server/support/peer';
import { startNode } from '../server/support/processes';
import { scratchFolder } from '../server/support/tables';
import { launchChromium } from '../support/browser';
import { lacksChromium } from '../support/needs';

// With less, a bot that moves first could lose the ship before the server is killed.
const SHORT_VOYAGE = {
  'dials.fuel': 3,
  'dials.food': 3,
  'dials.sanity': 3,
  'dials.souls': 3,
  reactions: 'fast',
};

async function serve(app, cwd, ...flags) {
  const cli = join(inject(app), 'node_modules/bgio-fathom/dist/cli/index.js');
  const env = { ...process.env, PATH: cwd };
  const server = await startNode([cli, 'serve', '--pace', '0', ...flags], { cwd, env });
  onTestFinished(() => server.kill());
  return server;
}

test('with nothing else installed, it serves the app on loopback, and says how to open it to friends', async () => {
  const { url, output } = await serve('app', scratchFolder(), '--port', '0');
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(output).toContain('add --host 0.0.0.0');
  expect(await (await fetch(url)).text()).toContain('<title>Fathom table</title>');
  const { store, addresses } = await (await fetch(`${url}/about`)).json();
  const hasSqlite = process.getBuiltinModule('node:sqlite') !== undefined;
  expect([store.inMemory, output.includes('kept in memory'), addresses]).toEqual([
    !hasSqlite,
    !hasSqlite,
    [],
  ]);
});

test('--open hands the address to the desktop’s browser', async () => {
  const folder = scratchFolder();
  for (const name of ['xdg-open', 'open'])
    writeFileSync(join(folder, name), '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
  const { url } = await serve('app', folder, '--port', '0', '--open');
  await eventually(() => expect(readFileSync(join(folder, 'opened'), 'utf8')).toBe(`${url}\n`));
});

describe.skipIf(lacksChromium())('two browsers and a bot', () => {
  let browser;
  const devices = createDevices(() => browser);
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(devices.checkAndClose);
  afterAll(() => browser?.close());

  test.each([
    ['Finspan', { divers: 1 }, '[data-scored]', '[data-won]'],
    ['Unfathomable', SHORT_VOYAGE, '.uf-held', ENDING],
    ['Unfathomable', { 'expansions.0': 'fromTheAbyss', ...SHORT_VOYAGE }, '.uf-held', ENDING],
  ])('play %s %j through a SIGKILL and a restart', async (game, options, midway, end) => {
    // This app finds better-sqlite3, for a Node that has no SQLite of its own.
    const folder = scratchFolder();
    const first = await serve('appWithPeers', folder, '--port', '0');
    const ann = await devices.open(first.url);
    const ben = await devices.open(await createTable(ann, 'Ann', { game, players: 3, options }));
    await takeSeat(ben, 'Ben');
    if (game === 'Finspan') await ann.getByLabel('Level of new bots').selectOption('search');
    await button(ann, 'Fill with bots').click();
    await button(ann, 'Deal the cards').click();
    await Promise.all([ann, ben].map((page) => page.locator('.felt').waitFor()));
    await Promise.all([ann, ben].map((page) => playUntil(page, midway)));

    ann.tolerates = ben.tolerates = NO_LINE;
    await first.kill('SIGKILL');
    await ann.getByText('Connection lost').waitFor();
    const second = await serve('appWithPeers', folder, '--port', new URL(first.url).port);
    await autoplay(ben, end);
    await playUntil(ann, end);
    await ben.locator(end).first().waitFor();
    expect(await textOf(ben, end)).toBe(await textOf(ann, end));
    expect(first.output + second.output).not.toMatch(/error/i);
  });
});
