import { defineConfig, type Options } from 'tsup';
import manifest from './package.json';

/** Each `import` target in the package's `exports`: `dist/X/index.js` is made from `src/X/index.ts`. */
const library = Object.values(manifest.exports)
  .flatMap((target) => (typeof target === 'string' ? [] : [target.import]))
  .map((built) => built.replace('./dist/', 'src/').replace(/\.js$/, '.ts'));

/** Run, never imported, so they need neither types nor CommonJS. */
const programs = ['src/cli/index.ts', 'src/simulator/worker.ts'];

/** boardgame.io has no `exports`, so Node's own `import` cannot find `boardgame.io/client`. */
const boardgameFiles: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'boardgame.io files',
  setup(build) {
    build.onResolve({ filter: /^boardgame\.io\/[\w-]+$/ }, ({ path }) => ({
      path: `${path.replace('/', '/dist/cjs/')}.js`,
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
  // tsup asks a plugin only about what this matches.
  noExternal: [/^boardgame\.io\/[\w-]+$/],
  esbuildPlugins: [boardgameFiles],
  esbuildOptions(options, { format }) {
    options.outbase = 'src';
    options.chunkNames = 'chunks/[hash]';
    if (format === 'cjs') options.entryPoints = library;
  },
});
