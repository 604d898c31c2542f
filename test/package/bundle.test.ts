/** What a page pays for, under each bundler. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createContext, runInContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build as esbuild } from 'esbuild';
import { build as vite } from 'vite';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { installIn } from './run';

/** Words that only one part's code holds. */
const MARKS = {
  finspan: 'Glasshead Grenadier',
  finspanBoard: 'Take plain draws',
  sharksAndReefs: 'blueCoral',
  unfathomable: 'tooFewDeepOnes',
  fromTheAbyss: 'pickRecruits',
  unfathomableBoard: 'data-reveal',
  german: 'Karten austeilen',
  germanFinspan: 'Kabeljau',
  germanUnfathomable: 'Kesselraum',
  icu: 'EXPECT_ARGUMENT_CLOSING_BRACE',
  framework: 'STRIP_TRANSIENTS',
};
const REACT = ['react', 'react/jsx-runtime'];

let pages = 0;
function pageOf(code) {
  const file = join(inject('app'), `page-${pages++}.js`);
  writeFileSync(file, code);
  return file;
}

let webpack;

/** Each bundles for the browser, which fails on any import of Node's own modules. */
const BUNDLERS = {
  async esbuild(file, options) {
    const settings = { bundle: true, minify: true, write: false, logLevel: 'silent' };
    const built = await esbuild({ entryPoints: [file], external: REACT, ...settings, ...options });
    return built.outputFiles[0].text;
  },
  async vite(input) {
    const build = { write: false, rolldownOptions: { input, external: REACT } };
    const { output } = await vite({
      root: inject('app'),
      configFile: false,
      logLevel: 'error',
      build,
    });
    return output.map(({ code }) => code).join('');
  },
  async webpack(entry) {
    const output = { path: `${entry}.out`, filename: 'page.js' };
    const stats = await promisify(webpack)({ mode: 'production', entry, output, externals: REACT });
    expect(stats.compilation.errors).toEqual([]);
    return readFileSync(join(output.path, output.filename), 'utf8');
  },
};

const using = (imports) =>
  Object.entries(imports)
    .map(([path, names]) => `import { ${names} } from 'bgio-fathom${path}'; console.log(${names});`)
    .join('\n');

describe.each(Object.keys(BUNDLERS))('under %s', (bundler) => {
  beforeAll(async () => {
    if (bundler !== 'webpack') return;
    const folder = `${inject('app')}-webpack`;
    await installIn(folder, 'webpack@5');
    webpack = createRequire(join(folder, 'package.json'))('webpack');
  });

  test.each([
    [{ '': 'Finspan', '/react': 'FinspanBoard' }, ['finspan', 'finspanBoard']],
    [{ '': 'Unfathomable', '/react': 'UnfathomableBoard' }, ['unfathomable', 'unfathomableBoard']],
    [
      { '/finspan/import': 'parseFinspanCards', '/finspan/sharks-and-reefs': 'sharksAndReefs' },
      ['finspan', 'sharksAndReefs'],
    ],
    [{ '/unfathomable/from-the-abyss': 'fromTheAbyss' }, ['unfathomable', 'fromTheAbyss']],
    [{ '/finspan/bots': 'createBot', '/client': 'Local' }, ['finspan', 'framework']],
    [{ '/unfathomable/bots': 'createBot', '/react': 'UnfathomableShip' }, ['unfathomable']],
    [{ '/finspan/locales/de': 'de' }, ['german', 'germanFinspan', 'icu']],
    [{ '/locales': 'createLocale' }, ['icu']],
    [{ '/react/kit': 'ReplayViewer' }, []],
    [{ '': 'play, history, viewOf', '/react': 'usePrompt', '/client': 'watchPrompt' }, []],
  ])('%j brings only %j', async (imports, parts) => {
    const code = await BUNDLERS[bundler](pageOf(using(imports)));
    expect(Object.keys(MARKS).filter((part) => code.includes(MARKS[part]))).toEqual(parts);
  });
});

test('a page that speaks German fetches no guide until it is opened, and holds no lesson', async () => {
  const input = pageOf(using({ '/react': 'FinspanBoard, UnfathomableBoard', '/locales/de': 'de' }));
  const build = { write: false, rolldownOptions: { input, external: REACT } };
  const { output } = await vite({
    root: inject('app'),
    configFile: false,
    logLevel: 'error',
    build,
  });
  const needed = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of needed)
    for (const chunk of output) if (imports.includes(chunk.fileName)) needed.add(chunk);
  const atOnce = [...needed].map(({ code }) => code).join('');
  const all = output.map(({ code }) => code).join('');
  const whereIs = (text) => (atOnce.includes(text) ? 'at once' : all.includes(text) && 'later');
  const texts = ['Take plain draws', 'Talk is half the game', 'Reden ist das halbe', 'You are Ada'];
  expect(texts.map(whereIs)).toEqual(['at once', 'later', 'later', false]);
});

test.each([
  ["export * from 'bgio-fathom/finspan';", 60_000],
  ["export { usePrompt } from 'bgio-fathom/react';", 8_000],
])('%s is under %i bytes, minified and gzipped', async (code, most) => {
  const bundle = await BUNDLERS.esbuild(pageOf(code), { format: 'esm' });
  expect(gzipSync(bundle).length).toBeLessThan(most);
});

describe('on plain ES2022', () => {
  const NEWER = `
    for (const name of 'findLast findLastIndex toReversed toSorted toSpliced with'.split(' ')) delete Array.prototype[name];
    for (const name of 'union intersection difference isSubsetOf'.split(' ')) delete Set.prototype[name];
    delete Object.groupBy; delete Map.groupBy; delete Array.fromAsync; delete Promise.withResolvers;
    delete String.prototype.toWellFormed; delete globalThis.Iterator; delete globalThis.Intl;`;
  const GAME = `
    import { createFinspan, createUnfathomable } from 'bgio-fathom';
    import { Local, watchPrompt } from 'bgio-fathom/client';
    import { Client } from 'boardgame.io/client';
    globalThis.playOut = (name, seed) => {
      const game = { finspan: createFinspan, unfathomable: createUnfathomable }[name]({ seed });
      const multiplayer = seed && Local();
      const client = Client({ game, numPlayers: 3, multiplayer, playerID: '0', debug: false });
      const watcher = watchPrompt(client, { countdownMs: null, names: ['Ada', 'Ben', 'Cy'] });
      client.start();
      while (!client.getState().ctx.gameover) {
        const { G, prompt, send } = watcher.getState();
        if (prompt) send(prompt.options[0]);
        else client.updatePlayerID(G.waitingOn[0]);
      }
      return watcher.getState().status;
    };`;

  // A new context has the language and nothing else: no crypto, no TextEncoder, no timers.
  const runtime = createContext({});
  beforeAll(async () => {
    runInContext(NEWER + (await BUNDLERS.esbuild(pageOf(GAME), { target: 'es2022' })), runtime);
  });

  test.each(['finspan', 'unfathomable'])('%s is played to the end with a seed', (name) => {
    expect(runtime.playOut(name, 'lean')).toMatch(/\bwins?\b/i);
    expect(() => runtime.playOut(name)).toThrow('install react-native-get-random-values');
  });
});
