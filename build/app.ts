import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const examples = fileURLToPath(new URL('../examples', import.meta.url));
const built = join(examples, 'dist');

/** When a file in or under this path last changed. */
function lastChange(path: string): number {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const inside = readdirSync(path).filter((name) => name !== 'dist' && name !== 'node_modules');
  return Math.max(0, ...inside.map((name) => lastChange(join(path, name))));
}

export async function buildApp(outDir: string): Promise<void> {
  const { build } = await import('vite');
  const configFile = join(examples, 'vite.config.ts');
  // Under a test runner it would be React's slow build for development.
  process.env.NODE_ENV = 'production';
  await build({ configFile, logLevel: 'error', build: { outDir, emptyOutDir: true } });
}

/** The folder of the built table app. Builds it first if it is missing or older than its source. */
export async function builtApp(): Promise<string> {
  const source = Math.max(
    ...['.', '../src', '../locales'].map((each) => lastChange(join(examples, each))),
  );
  if (!existsSync(built) || lastChange(built) < source) {
    console.log('Building the table app ...');
    await buildApp(built);
  }
  return built;
}
