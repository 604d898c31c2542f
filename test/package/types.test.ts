import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run, tool } from './run';

test.each([
  ['bundler', 'esnext', ['user.ts']],
  ['nodenext', 'nodenext', ['user.mts', 'user.cts']],
])('a strict app gets the promised types, resolving as %s', async (resolution, module, files) => {
  const app = inject('appWithPeers');
  for (const file of files) copyFileSync(new URL('typed-app.ts', import.meta.url), join(app, file));
  const flags = `--strict --noEmit --skipLibCheck --target es2022 --types react --module ${module}`;
  const args = [...flags.split(' '), '--moduleResolution', resolution, ...files];
  expect(await run(app, tool('tsc'), ...args)).toBe('');
});
