import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('every rule and worked example is cited by the title of a test, and no other id is', () => {
  const ids = read('../../docs/rules/finspan.md').match(/(?<=\*\*)[FE]\d+(?=\.)/g);
  const titles = readdirSync(new URL('.', import.meta.url))
    .filter((name) => name.endsWith('.test.ts'))
    .flatMap((name) => read(name).match(/(?<=(\btest|\))\(\s*')([FE]\d+(, )?)+(?=:)/g) ?? []);
  const cited = new Set(titles.flatMap((title) => title.split(', ')));
  expect(ids).toHaveLength(104 + 10);
  expect(cited).toEqual(new Set(ids));
});
