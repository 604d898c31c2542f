import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { workbookOf } from '../../bench/card-files';
import { ROWS, fixture, fixturePath } from '../finspan/import/sample';

const MB = 1024 * 1024;
const folder = mkdtempSync(join(tmpdir(), 'fathom-cards-'));
const bin = join(folder, 'bin.cjs');

beforeAll(() => {
  const entry = fileURLToPath(new URL('../../src/cli/index.ts', import.meta.url));
  buildSync({
    entryPoints: [entry],
    outfile: bin,
    bundle: true,
    platform: 'node',
    // Only `serve` loads it, and it asks for packages that are not installed.
    external: ['boardgame.io'],
    // The UMD build of jsonc-parser hides its imports from a bundler.
    mainFields: ['module', 'main'],
    logLevel: 'error',
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });
const cards = (...args) => node(bin, 'cards', ...args);

function saved(content) {
  const path = join(folder, 'cards');
  writeFileSync(path, content);
  return path;
}

test("it prints a file's profile beside that of our deck", () => {
  const { status, stdout } = cards(fixturePath('community.xlsx'));
  expect(status).toBe(0);
  expect(stdout).toContain('16 cards, no errors.\nToo few for 3 players.');
  expect(stdout).toMatch(/Starters +4 +10\nMain cards +12 +125\n/);
  expect(stdout).toMatch(/large +3 +25% +31 +25%/);
  expect(stdout).toMatch(/with a school +1 +8% +1 +1%/);
  expect(stdout).toMatch(/points on a condition +1 +8% +8 +6%/);
});

test('--json prints our format alone, and warnings go to stderr', () => {
  expect(cards(fixturePath('windows-1252.csv'), '--json')).toMatchObject({
    status: 0,
    stdout: fixture('format-1.json').toString(),
    stderr: expect.stringMatching(/^Warning: .*Windows-1252/),
  });
});

test('a bad file fails with its problems, and no stack', () => {
  expect(cards(saved(JSON.stringify([{ ...ROWS[0], band: 'red' }])), '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr:
      'The cards cannot be read: row 1, "Tiger Shark", band: must be blue, purple, green or empty (found "red").\n',
  });
});

test('a missing file is named', () => {
  expect(cards('no.csv')).toMatchObject({
    status: 1,
    stderr: 'Cannot open no.csv: there is no such file.\n',
  });
});

describe('past the limits, with the memory capped', () => {
  // The cap holds the heap. Buffers lie outside it, so the peak of the whole process is read too.
  const peak =
    'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  function expectRefusal(path, words) {
    const { status, stdout, stderr } = node(
      '--max-old-space-size=96',
      '--import',
      peak,
      bin,
      'cards',
      path,
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(Number(stdout) / 1024).toBeLessThan(250);
  }

  test('a file of 1 GB', () => {
    const path = saved('');
    truncateSync(path, 1024 * MB);
    expectRefusal(path, 'limit of 5 MB');
  });

  test('a million tiny cards', () => {
    expectRefusal(saved(`[${'{},'.repeat(1_000_000)}{}]`), 'limit of 5000 cards');
  });

  test('a million rows, or millions of cells', () => {
    const header = 'name,points,length,abilityType,ability\n';
    expectRefusal(saved(header + 'a,1\n'.repeat(1_000_000)), 'the limit is 5000 cards');
    expectRefusal(saved(`${header}${','.repeat(4 * MB)}a`), 'limit of 1000000 cells');
  });

  test('a small workbook that unpacks past 50 MB, whatever size it states', () => {
    const zip = Buffer.from(workbookOf({ Master: Buffer.alloc(51 * MB, ' ') }));
    expectRefusal(saved(zip), 'limit of 50 MB');
    const stated = Buffer.from(Uint32Array.of(51 * MB).buffer);
    for (let at; (at = zip.indexOf(stated)) >= 0;) zip.writeUInt32LE(1000, at);
    expectRefusal(saved(zip), 'limit of 50 MB');
  });
});
