import { defineConfig, type Options } from 'tsup';
import { inlineCss } from './build/inline-css';
import manifest from './package.json';

/** Each import path of the package: `dist/X/index.js` is made from `src/entries/X.ts`. */
const library = Object.fromEntries(
  Object.entries(manifest.exports)
    .filter(([, target]) => typeof target !== 'string')
    .map(([path]) => path.slice(2))
    .map((name) => [name ? `${name}/index` : 'index', `src/entries/${name || 'index'}.ts`]),
);

/** Run, never imported, so they need neither types nor CommonJS. */
const programs = { 'cli/index': 'src/cli/index.ts', 'simulator/worker': 'src/simulator/worker.ts' };

const BOARDGAME_IO = /^boardgame\.io\/[\w-]+$/;
const CSV_PARSE = /^csv-parse\/browser\/esm\/sync$/;

/** Renames the imports that Node could not load as the source writes them. */
const nodePaths: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'paths for Node',
  setup(build) {
    // boardgame.io has no `exports`, so Node's own `import` cannot find `boardgame.io/client`.
    build.onResolve({ filter: BOARDGAME_IO }, ({ path }) => ({
      path: `${path.replace('/', '/dist/cjs/')}.js`,
      external: true,
    }));
    // csv-parse's build for browsers has no CommonJS.
    const isCommonJs = build.initialOptions.define?.TSUP_FORMAT === JSON.stringify('cjs');
    build.onResolve({ filter: CSV_PARSE }, ({ path }) => ({
      path: isCommonJs ? 'csv-parse/sync' : path,
      external: true,
    }));
  },
};

export default defineConfig({
  entry: { ...library, ...programs },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: { entry: library },
  // Else, under `require`, each entry would have a Finspan of its own.
  splitting: true,
  clean: true,
  // The simulator finds its worker by `import.meta.url`, which CommonJS lacks.
  shims: true,
  removeNodeProtocol: false,
  // tsup asks a plugin only about what these match.
  noExternal: [BOARDGAME_IO, CSV_PARSE],
  esbuildPlugins: [nodePaths, inlineCss],
  esbuildOptions(options, { format }) {
    options.chunkNames = 'chunks/[hash]';
    if (format === 'cjs') options.entryPoints = library;
  },
});
