/** tsx names every closure as it is made, which the built package does not; so a timed bench is bundled. */
import { buildSync } from 'esbuild';

/** For the CommonJS libraries inside the bundle. */
const REQUIRE = `const require = (await import('node:module')).createRequire(import.meta.url);`;

/** Gives the path of a file that Node can run. */
export function bundled(name: string): string {
  const outfile = `node_modules/.cache/bench-${name}.mjs`;
  const format = { platform: 'node', format: 'esm', banner: { js: REQUIRE } } as const;
  buildSync({ entryPoints: [`bench/${name}.ts`], bundle: true, outfile, ...format });
  return outfile;
}
