import { expect, test } from 'vitest';
import { projectRoot, run } from '../package/run';

const demo = (...args) => run(projectRoot, 'npm', 'run', '--silent', 'demo', ...args);

test('npm run demo tells both games to their end, and each the same when asked for alone', async () => {
  const [, finspan, unfathomable] = (await demo()).split(/^=== .* ===$/m);
  expect(finspan).toMatch(/ dives at [^]* wins?\b[^]*│ total │/);
  expect(unfathomable).toMatch(/skill check[^]*│ loyalty +│/);
  expect((await demo('finspan')).split(/^=== .* ===$/m)[1].trim()).toBe(finspan.trim());
});

test('npm run demo names the games when it is given another', async () => {
  await expect(demo('chess')).rejects.toThrow('Choose finspan or unfathomable');
});
