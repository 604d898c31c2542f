import { defineConfig, type Options } from 'tsup';
import manifest from './package.json';

/** Each `import` target in the package's `exports`: `dist/X/index.js` is made from `src/X/index.ts`. */
const library = Object.values(manifest.exports)
  .flatMap((target) => (typeof target === 'string' ? [] : [target.import]))
  .map((built) => built.replace('./dist/', 'src/').replace(/\.js$/, '.ts'));

/** Run, never imported, so they need neither types nor CommonJS. */
const programs = ['src/cli/index.ts', 'src/simulator/worker.ts'];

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
  entry: [...library, ...programs],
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
  esbuildPlugins: [nodePaths],
  esbuildOptions(options, { format }) {
    options.outbase = 'src';
    options.chunkNames = 'chunks/[hash]';
    if (format === 'cjs') options.entryPoints = library;
  },
});
