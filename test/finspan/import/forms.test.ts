/** The sample's cards, saved in the ways that people and their programs save them. */

import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { describe, expect, test } from 'vitest';
import { communityRow, csvOf, gridOf, sheetOf, workbookOf } from '../../../bench/card-files';
import { FINSPAN_CARDS } from '../../../src/games/finspan/cards/deck';
import { CARDS, ROWS, errorOf, fileWith, fixture } from './sample';

const GRID = gridOf(ROWS);
const [HEADER, ...BODY] = GRID;
const CSV = csvOf(GRID);
const JSON_TEXT = JSON.stringify(ROWS);
const cells = (change) => GRID.map((row) => row.map(change));
const numbers = (write) => cells((cell) => (typeof cell === 'number' ? write(cell) : cell));
const words = (write) =>
  GRID.map((row, n) =>
    row.map((cell, at) =>
      typeof cell === 'string' && (n === 0 || !/name|latin/.test(HEADER[at])) ? write(cell) : cell,
    ),
  );
const without = (...keys) =>
  ROWS.map((row) => Object.fromEntries(Object.entries(row).filter(([key]) => !keys.includes(key))));

function expectSample(file, ...warnings) {
  expect(parseFinspanCards(file)).toEqual({
    cards: CARDS,
    warnings: warnings.map((warning) => expect.stringContaining(warning)),
  });
}

// The workbook, utf-16.tsv and windows-1252.csv were saved by LibreOffice Calc.
test.each([
  ['format-1.json'],
  ['community.json'],
  ['community.csv'],
  ['community.xlsx'],
  ['utf-16.tsv'],
  ['windows-1252.csv', 'Windows-1252'],
])('the file %s', (name, ...warnings) => expectSample(fixture(name), ...warnings));

test('our whole deck survives a trip through the table', () => {
  expect(parseFinspanCards(csvOf(gridOf(FINSPAN_CARDS.map(communityRow)))).cards).toEqual(
    FINSPAN_CARDS,
  );
});

describe.each([
  ['JSON', JSON_TEXT],
  ['CSV', CSV],
])('%s as', (_, text) => {
  const utf16 = (start) => Buffer.from(start + text, 'utf16le');
  test.each([
    ['text with a BOM', `\ufeff${text}`],
    ['text with decomposed accents', text.normalize('NFD')],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', utf16('\ufeff')],
    ['UTF-16BE', utf16('\ufeff').swap16()],
    ['UTF-16LE without a BOM', utf16('')],
    ['UTF-16BE without a BOM', utf16('').swap16()],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['a slice of a larger buffer', Buffer.from(`junk${text}junk`).subarray(4, -4)],
  ])('%s', (_, file) => expectSample(file));
});

describe.each([
  ['CSV', (grid) => csvOf(grid)],
  ['CSV with semicolons', (grid) => csvOf(grid, ';')],
  ['TSV', (grid) => csvOf(grid, '\t')],
  ['xlsx', (grid) => workbookOf({ Cards: sheetOf(grid) })],
])('%s with', (_, save) => {
  test.each([
    ['upper case', words((word) => word.toUpperCase())],
    ['spaces in words', words((word) => word.replace(/([a-z])([A-Z])/g, '$1 $2'))],
    ['stray spaces', cells((cell) => ` ${cell ?? ''}\u00a0`)],
    ['decimal commas', numbers((number) => number.toFixed(1).replace('.', ','))],
    ['two decimals', numbers((number) => number.toFixed(2))],
    [
      'full-width digits',
      numbers((n) => `${n}`.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit])),
    ],
    ['0 for none', cells((cell) => cell ?? 0)],
    ['a dash for none', cells((cell) => cell ?? '-')],
    ['checkboxes', GRID.map((row, n) => (n ? row.with(7, row[7] === 1) : row))],
    ['blank rows', GRID.flatMap((row) => [[], row, HEADER.map(() => null)])],
    ['a title', [['[Draft] Fish, v2; our "best"'], [], ...GRID]],
    ['an empty first column', GRID.map((row) => [null, ...row])],
    ['the columns in another order', GRID.map((row) => row.toReversed())],
    [
      'the header again',
      [HEADER, ...BODY.slice(0, 5), ...[HEADER, ...BODY.slice(5)].map((row) => row.toReversed())],
    ],
    ['a description', GRID.map((row, n) => [n ? 'Long, "thin";\n\tshy.' : 'description', ...row])],
    ['unfilled rows', [...GRID, [17, 'main'], [18, 'starter']]],
    [
      'an extra column',
      GRID.map((row, n) => [...row, n ? 'ok' : 'Notes']),
      'unknown columns Notes',
    ],
    ['a note below', [...GRID, ['Printed in May']], 'not a card: row 18'],
    ['a total below', [...GRID, ['Total', null, null, null, 21, 9]], 'not a card: row 18'],
    [
      'a row of units',
      [HEADER, HEADER.map((name) => ({ length: 'cm', points: 'VP' })[name] ?? null), ...BODY],
      'row 2',
    ],
  ])('%s', (_, grid, ...warnings) => expectSample(save(grid), ...warnings));
});

test.each([
  ['CRLF', CSV.replaceAll('\n', '\r\n')],
  ['CR', CSV.replaceAll('\n', '\r')],
  ['mixed line ends', CSV.replace('\n', '\r\n')],
  ["Excel's sep line", `sep=;\n${csvOf(GRID, ';')}`],
  [
    'spaces before quotes',
    GRID.map((row) => row.map((cell) => `"${cell ?? ''}"`).join(', ')).join('\n'),
  ],
  ['65,000 empty rows below', CSV + `${','.repeat(23)}\r\n`.repeat(65_000)],
  ['no empty cells at the ends', CSV.replace(/,+$/gm, '')],
])('CSV with %s', (_, text) => expectSample(text));

describe("the community's JSON", () => {
  test.each([
    ['without the newer fields', JSON.stringify(without('expansion', 'coralCost'))],
    ['without its nulls', JSON.stringify(ROWS, (_, value) => value ?? undefined)],
    ['with 1.0 for 1', JSON_TEXT.replace(/:(\d+),/g, ':$1.0,')],
    ['with numbers as text', JSON_TEXT.replace(/:([\d.]+),/g, ':"$1",')],
    ["with Python's NaN for null", JSON_TEXT.replaceAll('null', 'NaN')],
    ['with a comment and a last comma', `// Ours\n${JSON_TEXT.slice(0, -1)},]`],
    ["under its sheet's name", JSON.stringify({ Master: ROWS })],
    [
      'with IfActivatedAll',
      JSON_TEXT.replace(
        /"IfActivated","ability":"\(all players\) (\S+) \S+?"/g,
        '"IfActivatedAll","ability":"$1"',
      ),
    ],
  ])('%s', (_, text) => {
    expect(text).not.toBe(JSON_TEXT);
    expectSample(text);
  });

  test('expansion cards are left out with one warning, also those that look like base cards', () => {
    const expansion = [
      { ...ROWS[0], id: 136, expansion: 'sr', coralCost: 'any:2', ability: '[AnyCoral]' },
      { ...ROWS[0], id: 140, expansion: 'sr' },
    ];
    expectSample(JSON.stringify([...ROWS, ...expansion]), 'Left out 2 expansion cards (sr)');
  });

  test('forage fish are left out with a warning', () => {
    const goby = { id: 200, group: 'forage', name: 'Goby', length: 1, points: 0 };
    expectSample(JSON.stringify([goby, ...ROWS]), 'Left out 1 forage fish');
  });

  test('the starters may come in a second file', () => {
    const files = ['main', 'starter'].map((pile) => ROWS.filter(({ group }) => group === pile));
    expect(files.flatMap((rows) => parseFinspanCards(JSON.stringify(rows)).cards)).toEqual(CARDS);
  });

  test('the group decides the pile, and a card without one is a main card', () => {
    expect(parseFinspanCards(fileWith({ group: 'starter' })).cards[0].starter).toBe(true);
    const { cards, warnings } = parseFinspanCards(fileWith({ id: 130, group: null }));
    expect(cards[0].starter).toBeUndefined();
    expect(warnings).toEqual(['Read as main cards, as they have no group: row 1.']);
  });

  test('a card without an id is known by its name', () => {
    expect(parseFinspanCards(JSON.stringify(without('id'))).cards[7].id).toBe('mullers-pearlside');
  });
});

describe('a length in the thousands', () => {
  const read = (length, other) =>
    parseFinspanCards(
      JSON.stringify([
        { ...ROWS[0], length },
        { ...ROWS[1], length: other },
      ]),
    );

  test.each(['1 200', "1'200", '1,200.0', '1.200,0', '1200 cm', '1.2E+03'])(
    '%s is plain',
    (text) => {
      expect(read(text, 5)).toMatchObject({ cards: [{ lengthCm: 1200 }, {}], warnings: [] });
    },
  );

  test.each([
    ['1,200', '55', 1200],
    ['1,234', '8.5', 1234],
    ['1.234', '8,5', 1234],
    ['1,234', '8,5', 1.234],
  ])('%s beside %s is %d, with a warning', (text, other, lengthCm) => {
    expect(read(text, other)).toMatchObject({
      cards: [{ lengthCm }, {}],
      warnings: [`In row 1, the length "${text}" was read as ${lengthCm} cm.`],
    });
  });

  test.each(['1,234', '1.200'])('%s with nothing to settle it is refused', (length) => {
    expect(errorOf(fileWith({ length })).message).toContain('could be thousands or decimals');
  });
});

describe('what might be a misread is told', () => {
  const warningsOf = (file) => parseFinspanCards(file).warnings;

  test('a misspelt column or field', () => {
    expect(warningsOf(CSV.replace('eggCost', 'egsCost'))).toEqual([
      'Ignored the unknown columns egsCost.',
      'Read as empty, for lack of a column: eggCost.',
    ]);
    expect(warningsOf(fileWith({ egsCost: 1 }))).toEqual(['Ignored the unknown fields egsCost.']);
  });

  test('a card above the header', () => {
    expect(warningsOf(csvOf([BODY[0], HEADER, BODY[1]])).join()).toContain('Skipped row 1');
  });

  test('a file that is cut off', () => {
    expect(warningsOf(CSV.slice(0, -10)).join()).toContain('may be cut off');
  });

  test('text that was decoded wrongly before we got it', () => {
    expect(warningsOf(fixture('windows-1252.csv').toString()).join()).toContain('Pass the bytes');
  });
});
