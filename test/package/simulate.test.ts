/** The build moves the simulator's worker, so only an installed package shows that it is found. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run } from './run';

const app = inject('app');
const bin = join(app, 'node_modules/.bin/bgio-fathom');

test('the command on two threads, and the function under require, give one report', async () => {
  writeFileSync(join(app, 'own.mjs'), 'export default (v) => ({ option: v.prompt.options[0] });');
  const flags = 'simulate finspan --games 4 --divers 1 --bots heuristic,own.mjs --workers 2 --json';
  const printed = JSON.parse(await run(app, bin, ...flags.split(' '), '--html', 'report.html'));
  expect(printed).toMatchObject({ games: 4, failures: [] });

  writeFileSync(
    join(app, 'simulate.cjs'),
    `const { simulate, reportHtml } = require('bgio-fathom/simulator');
    const bots = ['heuristic', { name: 'own.mjs', module: 'own.mjs' }];
    simulate({ game: 'finspan', games: 4, table: { divers: 1 }, bots, workers: 2 })
      .then(async (report) => console.log(JSON.stringify([report, await reportHtml(report)])));`,
  );
  const output = await run(app, 'node', 'simulate.cjs');
  expect(JSON.parse(output)).toEqual([printed, expect.stringContaining('<svg')]);
});

test('a bot that ends its thread in every game fails those games, and Node does not crash', () => {
  const bot = 'export default () => new Promise(() => setTimeout(() => process.exit(3)));';
  writeFileSync(join(app, 'fatal.mjs'), bot);
  const flags = 'simulate finspan --games 6 --bots fatal.mjs --workers 2 --json';
  const { status, stdout, stderr } = spawnSync(bin, flags.split(' '), {
    cwd: app,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).failures.map(({ error }) => error)).toEqual(
    Array(6).fill('A bot called process.exit(3).'),
  );
  // Node prints this for an error inside its own handler, which can abort the whole process.
  expect(stderr).not.toContain('Node.js v');
});
