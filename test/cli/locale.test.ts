import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'bgio-fathom-locale-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function locale(...args) {
  const command = ['--import', 'tsx', resolve('src/cli/index.ts'), 'locale', ...args];
  const {
    code = 0,
    stdout,
    stderr,
  } = await promisify(execFile)(process.execPath, command).catch((error) => error);
  return { code, lines: (stdout + stderr).replaceAll(`${folder}/`, '').trim().split('\n') };
}

function fileWith(name, text) {
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, 'mine.json'), text);
  return join(folder, name);
}

test('German is complete, with no error and no warning', async () => {
  const { code, lines } = await locale('check', 'locales/de');
  expect(lines).toEqual([expect.stringMatching(/^(\d+) of \1 messages/), '0 errors, 0 warnings.']);
  expect(code).toBe(0);
});

test('a template has every message, replaces no file, and shows what is then taken out', async () => {
  const path = join(folder, 'fr');
  await locale('template', path);
  const kit = join(path, 'kit.json');
  const { 'kit.back': _, ...rest } = JSON.parse(readFileSync(kit, 'utf8'));
  writeFileSync(kit, JSON.stringify(rest));
  expect((await locale('template', path)).lines).toContain('fr/kit.json: kept as it is.');
  const { code, lines } = await locale('check', path);
  expect([code, lines[0], lines[2]]).toEqual([
    1,
    'fr/kit.json: error: kit.back is missing.',
    '1 error, 0 warnings.',
  ]);
});

test('each mistake is named with its file and line', async () => {
  const messages = [
    '"kit.bakc": "x"',
    '"kit.confirm": "{opcja}"',
    '"kit.cancel": "{oops"',
    '"kit.history": 3',
    '"kit.hint.option": "{option, plural, other {#}}"',
    '"finspan.amount.eggs": "{count, plural, one {# jajo} other {# jaj}}"',
    '"finspan.amount.eggs": "x"',
    '"finspan-board.aid.play": "Zagraj"',
    '"kit.back": ""',
  ];
  const path = fileWith('pl', `\ufeff{\r\n${messages.join(',\r\n')}\r\n}`);
  const { code, lines } = await locale('check', path, '--partial');
  expect(lines.slice(0, -2).map((line) => line.replace('pl/mine.json:', ''))).toEqual([
    '2: error: kit.bakc is unknown.',
    '3: error: kit.confirm has no parameter {opcja}; it has {option}.',
    '3: warning: kit.confirm leaves out {option}.',
    '4: error: kit.cancel is not ICU MessageFormat: expect argument closing brace.',
    '5: error: kit.history must be a string. Ids stay whole, and are not nested.',
    '6: error: kit.hint.option uses {option} as a number, which it is not.',
    '7: warning: finspan.amount.eggs has no form "many" for {count}, which pl needs.',
    '7: warning: finspan.amount.eggs has no form "few" for {count}, which pl needs.',
    '8: error: finspan.amount.eggs stands twice, first at pl/mine.json:7.',
    '9: error: finspan-board.aid.play lacks <b>…</b>.',
  ]);
  expect(code).toBe(1);
});

test.each([
  [
    'es',
    '{\n"kit.back": "a"\n"kit.hint": "b"}',
    'es/mine.json:3: This is not JSON: comma expected.',
  ],
  [
    'it',
    Buffer.from('{"kit.back": "più"}', 'latin1'),
    'it/mine.json is not UTF-8. Save it in that encoding.',
  ],
  ['nl', ' '.repeat(1_000_001), 'nl/mine.json is larger than the limit of 1 MB.'],
  [
    'words',
    '{}',
    "The folder's name, words, is no language tag. Name the language, as in --tag pl.",
  ],
])('a file that cannot be checked says why: %s', async (name, text, line) => {
  expect(await locale('check', fileWith(name, text))).toEqual({ code: 1, lines: [line] });
});
