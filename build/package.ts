/**
 * Builds `dist`. Each source file stays a module of its own, so that any bundler can leave out what
 * an app does not import.
 */
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';
import manifest from '../package.json';
import { buildApp } from './app';
import { inlineCss } from './inline-css';
import { inlineLibraries, licences } from './inline-libraries';

/** Each import path of the package: `dist/X/index.js` is made from `src/entries/X.ts`. */
const ENTRIES = Object.entries(manifest.exports)
  .filter(([, target]) => typeof target !== 'string')
  .map(([path]) => ({ file: posix.join(path, 'index'), source: path.slice(2) || 'index' }));

/** Run, never imported, so they need neither types nor CommonJS. */
const PROGRAMS = {
  'tables/think': 'src/tables/think.ts',
  'cli/index': 'src/cli/index.ts',
  'simulator/worker': 'src/simulator/worker.ts',
};

const INSTALLED = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

function write(path: string, text: string): void {
  mkdirSync(posix.dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * No `import` of `boardgame.io/client` works everywhere: 0.50.2 has no `exports`, so Node and
 * webpack cannot find it, and the next release closes `dist/cjs`. `require` finds it in both, so the
 * ES build imports a small CommonJS file.
 */
function writeBridge(module: string): void {
  const path = `dist/bridge/${posix.basename(module)}.cjs`;
  const names = Object.keys(createRequire(import.meta.url)(module));
  const lines = names.map((name) => `exports.${name} = framework.${name};\n`);
  write(path, `const framework = require('${module}');\n${lines.join('')}`);
}

const externals = (format: 'esm' | 'cjs'): Plugin => ({
  name: 'externals',
  resolveId(source, importer = '') {
    if (!INSTALLED.some((name) => source === name || source.startsWith(`${name}/`))) return null;
    if (format === 'esm' && source.startsWith('boardgame.io/')) {
      const from = posix.dirname(importer.replaceAll('\\', '/').replace(/.*\/src\//, 'dist/lib/'));
      writeBridge(source);
      const id = `${posix.relative(from, 'dist/bridge')}/${posix.basename(source)}.cjs`;
      return { id, external: true, moduleSideEffects: false };
    }
    // csv-parse's build for browsers has no CommonJS.
    const id = format === 'cjs' ? source.replace('csv-parse/browser/esm', 'csv-parse') : source;
    return { id, external: true, moduleSideEffects: false };
  },
});

async function buildCode(format: 'esm' | 'cjs'): Promise<void> {
  const entries = ENTRIES.map(({ file, source }) => [file, `src/entries/${source}.ts`]);
  const extension = format === 'esm' ? 'js' : 'cjs';
  await build({
    input: { ...Object.fromEntries(entries), ...(format === 'esm' && PROGRAMS) },
    platform: 'node',
    plugins: [inlineCss, inlineLibraries, externals(format)],
    makeAbsoluteExternalsRelative: false,
    transform: { target: 'es2022' },
    // An inlined constant leaves a bare import behind, of which esbuild warns our users.
    optimization: { inlineConst: false },
    experimental: { attachDebugInfo: 'none' },
    output: {
      dir: 'dist',
      format,
      exports: 'named',
      preserveModules: true,
      preserveModulesRoot: 'src',
      // The types carry the comments.
      comments: { jsdoc: false },
      entryFileNames: ({ name }) => `${isEntry(name) ? '' : 'lib/'}[name].${extension}`,
      banner: ({ name }) => (isEntry(name) && name.includes('react') ? "'use client';" : ''),
    },
  });
}

const isEntry = (name: string): boolean =>
  name === 'cli/index' || ENTRIES.some(({ file }) => file === name);

/** One set of declarations serves both formats: in a CommonJS scope, imports need no extension. */
function buildTypes(): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'build/tsconfig.types.json'], { stdio: 'inherit' });
  write('dist/types/package.json', '{ "type": "commonjs" }\n');
  for (const { file, source } of ENTRIES) {
    const target = posix.relative(posix.dirname(file), `types/entries/${source}.js`);
    for (const extension of ['d.ts', 'd.cts']) {
      write(`dist/${file}.${extension}`, `export * from './${target}';\n`.replace('./..', '..'));
    }
  }
}

rmSync('dist', { recursive: true, force: true });
await buildCode('esm');
await buildCode('cjs');
await buildApp(resolve('dist/app'));
chmodSync(manifest.bin['bgio-fathom'], 0o755);
write('dist/lib/vendor/LICENSES.md', licences());
if (!process.argv.includes('--no-types')) buildTypes();
