/** A user's bots, as modules for the simulator's threads. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const SOURCES = {
  diver: `export default (view) => ({ option: view.prompt.options[0] });`,
  // In about half of the games, by the deal.
  flaky: `export default (view) => {
    if (view.week === 2 && view.firstPlayer === '0') throw new Error('=Not "today",\\nthanks');
    return { option: view.prompt.options[0] };
  };`,
  fatal: `export default (view) => {
    if (view.week !== 2 || view.firstPlayer !== '0') return { option: view.prompt.options[0] };
    return new Promise(() => setTimeout(() => process.exit(3)));
  };`,
  nameless: `export const bot = () => undefined;`,
};

/** A folder for one test file's output, and in it each of these bots as `{ name, module }`. */
export function botModules() {
  const folder = mkdtempSync(join(tmpdir(), 'fathom-simulate-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const entries = Object.entries(SOURCES).map(([name, source]) => {
    const module = join(folder, `${name}.mjs`);
    writeFileSync(module, source);
    return [name, { name, module }];
  });
  return { folder, ...Object.fromEntries(entries) };
}
