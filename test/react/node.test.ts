import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { inlineCss } from '../../build/inline-css';
import { REACT_18 } from '../browser/harness';

const entries = fileURLToPath(new URL('../../src/entries', import.meta.url));

test.each([
  [18, REACT_18],
  [19, {}],
])('the boards and the panel load and render in Node with React %i', async (major, alias) => {
  const { output } = await build({
    input: fileURLToPath(new URL('./stories.tsx', import.meta.url)),
    resolve: { alias: { ...alias, 'bgio-fathom': entries } },
    plugins: [inlineCss],
    platform: 'node',
    output: { format: 'cjs' },
    write: false,
  });
  const run = spawnSync(process.execPath, {
    input: output[0].code,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  expect(run.stderr).toBe('');

  const { version, seated, watching } = JSON.parse(run.stdout);
  expect(parseInt(version)).toBe(major);
  expect(seated).toHaveLength(5);
  for (const html of seated) {
    expect(html).toContain('Ada &lt;b&gt;, your decision');
    expect(html).toContain('data-target=');
    expect(/<style>[^]*<\/style>/.exec(html)[0]).not.toContain('&#x27;');
  }
  for (const html of watching) expect(html).toContain('Waiting for Ada &lt;b&gt;');
});
