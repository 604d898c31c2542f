import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import manifest from '../../package.json';
import { lacksRetailCards, retailCardsPath } from '../support/needs';
import { installIn, run, tool } from './run';

const ENTRIES = Object.keys(manifest.exports).filter((path) => manifest.exports[path].import);
const nameOf = (entry) => entry.replace('.', manifest.name);

const LOADERS = {
  import: { file: 'mjs', load: (name) => `await import('${name}')` },
  require: { file: 'cjs', load: (name) => `require('${name}')` },
};

async function runScript(app, way, name, write) {
  const { file, load } = LOADERS[way];
  writeFileSync(join(app, `${name}.${file}`), write(load));
  // Else a newer Node would let `require` load a package that has no CommonJS.
  return JSON.parse(await run(app, 'node', '--no-experimental-require-module', `${name}.${file}`));
}

const retailGame = (load) => `
  const { readFileSync } = ${load('node:fs')};
  const { Client } = ${load('boardgame.io/dist/cjs/client.js')};
  const { createFinspan, play } = ${load('bgio-fathom')};
  const { cardsOf } = ${load('bgio-fathom/finspan')};
  const { parseFinspanCards } = ${load('bgio-fathom/finspan/import')};

  const { cards } = parseFinspanCards(readFileSync(${JSON.stringify(retailCardsPath)}, 'utf8'));
  const game = createFinspan({ cards, hotseat: true, seed: 'installed' });
  const client = Client({ game, numPlayers: 3 });
  client.start();
  for (let n = 0; n < 5000 && !client.getState().ctx.gameover; n++) {
    play(client.moves, client.getState().G.prompt.options[0]);
  }
  const { G, ctx, log } = client.getState();
  const cardCount = Object.keys(cardsOf(log)).length;
  console.log(JSON.stringify({ ...ctx.gameover, cardSet: G.cardSet, cardCount }));
`;

async function installFromGit() {
  const checkout = inject('checkout');
  // npm installs the dev packages before it builds. This spares the compiling of SQLite.
  appendFileSync(join(checkout, '.npmrc'), '\nignore-scripts=true\n');
  const git = (...args) =>
    run(checkout, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '-m', 'The project');
  const app = `${inject('app')}-from-git`;
  await installIn(app, `git+${pathToFileURL(checkout)}`, '--allow-git=all');
  return app;
}

describe.skipIf(lacksRetailCards()).each([
  ['npm pack', () => inject('app')],
  ['a git URL', installFromGit],
])('installed from %s', (_, install) => {
  let app;
  beforeAll(async () => void (app = await install()), 900_000);

  test.each(Object.keys(LOADERS))('a script plays the retail cards by %s', async (way) => {
    const result = await runScript(app, way, 'retail', retailGame);
    expect(result).toMatchObject({ cardSet: expect.stringMatching(/^custom-/), cardCount: 135 });
    expect(result.scores).toHaveLength(3);
    expect(result.scores[result.winners[0]].total).toBeGreaterThan(0);
  });
});

describe.each(Object.keys(LOADERS))('by %s', (way) => {
  const exportsOf = (entries) => (load) =>
    `console.log(JSON.stringify([${entries.map((entry) => `Object.keys(${load(nameOf(entry))}).sort()`)}]))`;

  test('every entry but React’s loads without an optional peer', async () => {
    const entries = ENTRIES.filter((entry) => !entry.includes('react'));
    const loaded = await runScript(inject('app'), way, 'entries', exportsOf(entries));
    const sources = await Promise.all(
      entries.map(
        (entry) =>
          import(/* @vite-ignore */ `../../src/entries/${entry === '.' ? 'index' : entry}.ts`),
      ),
    );
    expect(loaded).toEqual(sources.map((source) => Object.keys(source).sort()));
    expect(existsSync(join(inject('app'), 'node_modules/better-sqlite3'))).toBe(false);
  });

  test('every entry loads with the peers', async () => {
    const loaded = await runScript(inject('appWithPeers'), way, 'entries', exportsOf(ENTRIES));
    expect(loaded.filter((names) => names.length > 0)).toHaveLength(ENTRIES.length);
  });

  test('the entries share one Finspan, as Local() finds a match by its game', async () => {
    const script = (load) =>
      `console.log((${load('bgio-fathom')}).Finspan === (${load('bgio-fathom/finspan')}).Finspan)`;
    expect(await runScript(inject('app'), way, 'same', script)).toBe(true);
  });
});

test('the command runs', async () => {
  const command = join(inject('app'), 'node_modules/.bin/bgio-fathom');
  expect(await run(inject('app'), command, '--version')).toBe(`${manifest.version}\n`);
});

test('the package holds the build, the manual and the licences, and no source or test', () => {
  const files = readdirSync(join(inject('app'), 'node_modules/bgio-fathom'));
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist', 'docs']));
  expect(files.filter((name) => /^(src|test|bench|\..*)$/.test(name))).toEqual([]);
});

test('every link of the installed README and manual leads to a file', () => {
  const root = join(inject('app'), 'node_modules/bgio-fathom');
  const pages = readdirSync(root, { recursive: true }).filter((path) =>
    /^(README|docs.*)\.md$/.test(path),
  );
  const links = pages.flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)].map(
      ([, path]) => join(dirname(page), path),
    ),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});

test('an app gets at most 10 packages beyond boardgame.io’s own, and the inlined ones’ licences', async () => {
  const namesIn = async (selector) =>
    JSON.parse(await run(inject('app'), 'npm', 'query', selector)).map(({ location }) => location);
  const theirs = await namesIn(':root, [name="boardgame.io"], [name="boardgame.io"] *');
  const added = (await namesIn('*')).filter((location) => !theirs.includes(location));
  expect(added).toContain('node_modules/bgio-fathom');
  expect(added.length, added.join()).toBeLessThanOrEqual(10);
  const licences = join(inject('app'), 'node_modules/bgio-fathom/dist/lib/vendor/LICENSES.md');
  expect(readFileSync(licences, 'utf8')).toMatch(/## commander [^]*## d3-scale [^]*## lodash /);
});

test('publint finds nothing', async () => {
  const report = await run(inject('app'), tool('publint'), 'run', inject('tarball'), '--strict');
  expect(report).not.toMatch(/Errors|Warnings/);
});

test('the types resolve under every module resolution', async () => {
  const entries = ['--entrypoints', ...ENTRIES];
  const report = await run(inject('app'), tool('attw'), inject('tarball'), ...entries);
  expect(report).toContain('No problems found');
});
