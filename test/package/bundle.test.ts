import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, inject, test } from 'vitest';

/** Words that only one game's code holds. */
const MARKS = { Finspan: 'Glasshead Grenadier', Unfathomable: 'tooFewDeepOnes' };
const GAME_PACKAGES = [
  '@noble/ciphers',
  '@noble/hashes',
  'bgio-fathom',
  'dequal',
  'klona',
  'lodash',
  'zod',
];

/** Bundles an app for the browser, which fails on any import of Node's own modules. */
async function bundle(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: inject('app') },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const packages = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return { code: outputFiles[0].text, packages };
}

test.each([
  ['Finspan', 'bgio-fathom'],
  ['Finspan', 'bgio-fathom/finspan'],
  ['Unfathomable', 'bgio-fathom'],
  ['Unfathomable', 'bgio-fathom/unfathomable'],
])('%s from %s brings no other game, no React and no Node code', async (game, entry) => {
  const { code, packages } = await bundle(`export { ${game} } from '${entry}';`);
  expect(Object.keys(MARKS).filter((each) => code.includes(MARKS[each]))).toEqual([game]);
  expect(packages).toContain('bgio-fathom');
  expect(packages.filter((name) => !GAME_PACKAGES.includes(name))).toEqual([]);
});

test('the helpers alone bring no game', async () => {
  const { code } = await bundle(`export { play, checkPick, history } from 'bgio-fathom';`);
  expect(Object.values(MARKS).filter((mark) => code.includes(mark))).toEqual([]);
});

test('all of bgio-fathom/finspan is under 60 KB, minified and gzipped', async () => {
  const { code } = await bundle(`export * from 'bgio-fathom/finspan';`);
  expect(gzipSync(code).length).toBeLessThan(60_000);
});
