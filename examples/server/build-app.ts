import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const examples = fileURLToPath(new URL('..', import.meta.url));
const built = join(examples, 'dist');

/** When a file in or under this path last changed. */
function lastChange(path: string): number {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const inside = readdirSync(path).filter((name) => name !== 'dist' && name !== 'node_modules');
  return Math.max(0, ...inside.map((name) => lastChange(join(path, name))));
}

/** The folder of the built table app. Builds it first if it is missing or older than its source. */
export async function builtApp(): Promise<string> {
  const source = Math.max(lastChange(examples), lastChange(join(examples, '../src')));
  if (!existsSync(built) || lastChange(built) < source) {
    console.log('Building the table app ...');
    const { build } = await import('vite');
    await build({ configFile: join(examples, 'vite.config.ts'), logLevel: 'error' });
  }
  return built;
}
