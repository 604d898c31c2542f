import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MYTHOS } from '../../../src/games/unfathomable/cards/mythos';
import { csvOf, gridOf, sheetOf, workbookOf } from '../../../bench/card-files';
import { CARDS, ROWS, errorOf, fileWith, fixture } from './sample';

test.each([
  ['id', '__proto__'],
  ['id', 'forage-goby'],
  ['group', 'promo'],
  ['name', null],
  ['name', '#REF!'],
  ['cardCost', 'two'],
  ['eggCost', 1.5],
  ['youngCost', -1],
  ['schoolFishCost', 1e9],
  ['consuming', 2],
  ['sunlight', 'maybe'],
  ['midnight', 3],
  ['points', null],
  ['points', '7 or 8'],
  ['length', 0],
  ['length', '5 m'],
  ['length', 45_000],
  ['abilityType', 'OncePerWeek'],
  ['ability', null],
  ['ability', '[Teleport]'],
  ['Predator', [1]],
  ['band', 'red'],
  ['band', '?'],
  ['expansion', '#N/A'],
  ['coralCost', 'any:2'],
])('%s: %j is one problem, in that field', (field, value) => {
  expect(errorOf(fileWith({ [field]: value })).problems).toMatchObject([{ place: 'row 1', field }]);
});

test('a row that is no card at all is one problem', () => {
  expect(errorOf('[{}, 7]').problems).toEqual([
    { place: 'row 2', message: 'must be an object (found 7)' },
  ]);
});

test('a fish needs a zone', () => {
  expect(errorOf(fileWith({ sunlight: 0, twilight: 0 })).message).toContain('twilight or midnight');
});

test('every problem is listed at once, by the row that a spreadsheet shows', () => {
  const rows = ROWS.with(0, { ...ROWS[0], name: 'Tiger\nShark', eggCost: 'lots', points: 100 })
    .with(2, { ...ROWS[2], id: 2, ability: '[DrawCrad]' })
    .with(3, { ...ROWS[3], name: null });
  const grid = [['My fish'], [], ...gridOf(rows)];
  for (const file of [csvOf(grid), workbookOf({ Master: sheetOf(grid) })]) {
    expect(errorOf(file).problems.map(({ place, card, field }) => [place, card, field])).toEqual([
      ['row 4', 'Tiger Shark', 'eggCost'],
      ['row 4', 'Tiger Shark', 'points'],
      ['row 6', 'California Grunion', 'ability'],
      ['row 6', 'California Grunion', 'id'],
      ['row 7', '4', 'name'],
    ]);
    expect(errorOf(file).message).toContain(
      '- row 4, "Tiger Shark", eggCost: must be empty or a whole number from 0 to 9 (found "lots")',
    );
  }
});

const CSV = fixture('community.csv').toString();
const ours = (change) => JSON.stringify({ ...JSON.parse(fixture('format-1.json')), ...change });

test.each([
  ['nothing', ' \n', 'is empty'],
  ['an empty list', '[]', 'holds no card'],
  ['only expansion cards', fileWith({ expansion: 'sr' }), 'Left out 1 expansion card'],
  ['broken JSON', '[\n{"id": 1}\n{"id": 2}]', "not valid JSON: invalid character '{' at line 3"],
  ['JSON that is no list', '{"name": "my-app"}', 'must be a list of cards'],
  ['a list of something else', '[7]', 'row 1: must be an object'],
  ['a later version of our format', ours({ version: 2 }), 'reads version 1'],
  [
    'a bad card in our format',
    ours({ cards: [{ ...CARDS[0], band: 'red' }] }),
    'card 1, "Tiger Shark", band',
  ],
  ['a path', './cards.json', "a file's name"],
  ['parsed JSON', ROWS, 'JSON.stringify'],
  ['a File', new Blob([CSV]), 'arrayBuffer()'],
  ['no header', CSV.slice(CSV.indexOf('\n')), 'header row'],
  [
    'no points column',
    CSV.replace('points', 'score'),
    'no column points. It has the unknown columns score',
  ],
  ['a column twice', CSV.replace('youngCost', 'points'), 'points: stands twice'],
  [
    'a comma outside quotes',
    CSV.replace('Tiger Shark', 'Shark, Tiger').replaceAll(',\n', '\n').replace(',coralCost', ''),
    'row 2, "Shark": has more cells',
  ],
  [
    'an open quote',
    csvOf(gridOf(ROWS.slice(0, 3))).replace('Basking', '"Basking'),
    'row 3 has a quote that is not closed',
  ],
  ['a workbook read as text', fixture('community.xlsx').toString(), 'pass its bytes'],
  ['UTF-16 read as UTF-8', fixture('utf-16.tsv').toString(), 'pass its bytes'],
  ['an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), 'old .xls'],
  ['another zip', zipSync({ 'content.xml': Uint8Array.of(1) }), 'not an xlsx workbook'],
  ['half a workbook', fixture('community.xlsx').subarray(0, 3000), 'damaged or cut off'],
])('%s is refused with the cause', (_, file, words) => {
  expect(errorOf(file).message).toContain(words);
});

test.each(['community.json', 'community.csv', 'community.xlsx', 'format-1.json'])(
  'fuzz: %s with damaged bytes gives cards or a CardFileError',
  (name) => {
    const bytes = fixture(name);
    const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1 });
    const property = fc.property(damage, (changes) => {
      const file = Uint8Array.from(bytes);
      for (const [at, byte] of changes) file[at] = byte;
      try {
        return parseFinspanCards(file).cards.length > 0;
      } catch (error) {
        return error.name === 'CardFileError';
      }
    });
    fc.assert(property, { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
  },
);

test.each([
  [JSON.stringify(Array(50).fill({ id: 1, name: 'Ada', email: 'a' })), 'holds no fish'],
  [JSON.stringify({ mythos: MYTHOS }), 'cards for Unfathomable'],
  [JSON.stringify(MYTHOS), 'cards for Unfathomable'],
  [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), 'this is a picture'],
  [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 0), 'this is a picture'],
  [new TextEncoder().encode('%PDF-1.7'), 'this is a PDF'],
])('a file of another kind is named once (%#)', (file, what) => {
  expect(errorOf(file).problems).toHaveLength(1);
  expect(errorOf(file).message).toContain(what);
});
