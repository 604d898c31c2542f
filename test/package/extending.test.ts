import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { samplesOf } from '../docs/samples';
import { projectRoot, run } from './run';

const PAGE = 'docs/extending.md';
const samples = samplesOf(PAGE, readFileSync(join(projectRoot, PAGE), 'utf8'));

/** As CommonJS, since Node's own `import` cannot find `boardgame.io/client`. */
async function runSample(name, source) {
  const { code } = await transform(source, { loader: 'ts', format: 'cjs' });
  writeFileSync(join(inject('app'), `${name}.cjs`), code);
  return run(inject('app'), 'node', `${name}.cjs`);
}

test('the page adds a card and a house rule to each game', () => {
  expect(samples.filter(({ code }) => /\nassert\./.test(code))).toHaveLength(4);
});

test.each(samples)(
  'the sample at line $line holds against the packed package',
  async ({ line, code }) => {
    await expect(runSample(`extending-${line}`, code)).resolves.toBeTypeOf('string');
  },
);

test('a sample whose assertion is false fails', async () => {
  const broken = samples[0].code.replace('assert.ok(played.ok)', 'assert.ok(!played.ok)');
  await expect(runSample('broken', broken)).rejects.toThrow('AssertionError');
});
