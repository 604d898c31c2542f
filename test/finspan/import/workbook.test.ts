import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gridOf, sheetOf, workbookOf } from '../../../bench/card-files';
import { CARDS, ROWS, errorOf } from './sample';

const sheet = (rows) => sheetOf(gridOf(rows));
const SHEET = sheet(ROWS);
const read = (sheets) => parseFinspanCards(workbookOf(sheets));
/** G2 is the first card's youngCost, which is 1. */
const withCell = (xml) => ({ Master: SHEET.replace('<c r="G2"><v>1</v></c>', xml) });

test('the cards may be on any sheet, or on several', () => {
  const sheets = {
    Notes: sheetOf([['Hello']]),
    Main: sheet(ROWS.slice(0, 12)),
    Starters: sheet(ROWS.slice(12)),
  };
  expect(read(sheets)).toEqual({
    cards: CARDS,
    warnings: ['Read the sheet "Main", "Starters", and not "Notes".'],
  });
  expect(errorOf(workbookOf({ A: SHEET, B: sheet([ROWS[0]]) })).message).toContain(
    'sheet "B" row 2, "Tiger Shark", id: "1" is already the id of sheet "A" row 2',
  );
});

test.each([[{ Old: SHEET, Master: SHEET }], [{ '.Hidden': SHEET, New: SHEET }]])(
  'Master comes before other sheets, and a visible sheet before a hidden one (%#)',
  (sheets) => expect(read(sheets)).toEqual({ cards: CARDS, warnings: [expect.any(String)] }),
);

test('a workbook without the table is refused', () => {
  expect(errorOf(workbookOf({ Notes: sheetOf([['Hello']]) })).message).toContain('no sheet');
});

test.each([
  ['a formula', '<c r="G2"><f>0.1*10</f><v>1.0000000000000002</v></c>'],
  [
    'rich text',
    '<c r="G2" t="inlineStr"><is><r><t>1</t></r><r><t>.0_x000D_</t></r><rPh><t>9</t></rPh></is></c>',
  ],
])('%s gives its value', (_, xml) => {
  expect(read(withCell(xml)).cards).toEqual(CARDS);
});

test.each([
  ['failed', '<c r="G2" t="e"><f>1/0</f><v>#DIV/0!</v></c>'],
  ['was never calculated', '<c r="G2"><f>0+1</f><v></v></c>'],
])('a formula that %s is an error, not a free card', (_, xml) => {
  expect(errorOf(workbookOf(withCell(xml))).problems).toMatchObject([
    { place: 'row 2', field: 'youngCost' },
  ]);
});

test('a cell that is merged down holds for each of its cards', () => {
  const rows = ROWS.map((row, n) => (n > 12 ? { ...row, group: null } : row));
  const merged = sheet(rows).replace(
    '</sheetData>',
    '$&<mergeCells><mergeCell ref="B14:B17"/></mergeCells>',
  );
  expect(read({ merged })).toEqual({ cards: CARDS, warnings: [] });
});

test('tags may have a prefix, and cells may lack their address', () => {
  const bare = sheetOf(gridOf(ROWS).map((row) => row.map((cell) => cell ?? '')));
  const Master = bare.replace(/ r="\w+"/g, '').replace(/<(\/?)/g, '<$1x:');
  expect(read({ Master }).cards).toEqual(CARDS);
});

test('a stray value in the farthest cell does no harm', () => {
  const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  expect(read({ Master: SHEET.replace('</sheetData>', stray) }).cards).toEqual(CARDS);
});

test('a sheet that is cut off is refused, though its first rows are whole', () => {
  const Master = SHEET.slice(0, SHEET.indexOf('<row r="9">'));
  expect(errorOf(workbookOf({ Master })).message).toContain('damaged or cut off');
});

/** The workbook with each part's path and text passed through `change`. */
function repacked(sheets, change) {
  const parts = Object.entries(unzipSync(workbookOf(sheets))).map(([path, bytes]) => {
    const [to, text] = change(path, strFromU8(bytes));
    return [to, typeof text === 'string' ? strToU8(text) : text];
  });
  return Object.fromEntries(parts);
}

test('a 0 in a workbook that asks to be calculated is no result, though another number is', () => {
  const stale = (path, text) => [
    path,
    text.replace('</workbook>', '<calcPr fullCalcOnLoad="1"/>$&'),
  ];
  const zip = (value) =>
    zipSync(repacked(withCell(`<c r="G2"><f>0+1</f><v>${value}</v></c>`), stale));
  expect(errorOf(zip(0)).problems).toMatchObject([{ place: 'row 2', field: 'youngCost' }]);
  expect(parseFinspanCards(zip(1)).cards).toEqual(CARDS);
});

test.each([
  ['UTF-16 parts', (path, text) => [path, Buffer.from(`\ufeff${text}`, 'utf16le')]],
  [
    'targets with ../',
    (path, text) => [path, text.replace(/Target="(?=sheet)/g, 'Target="../xl/')],
  ],
  [
    'another name for its main part',
    (path, text) => [path.replace('workbook.xml', 'book2.xml'), text],
  ],
])('a workbook with %s is read', (name, change) => {
  const main = /main part/.test(name) ? 'book2' : 'workbook';
  const root = `<Relationships><Relationship Type="a/officeDocument" Target="xl/${main}.xml"/></Relationships>`;
  const parts = repacked({ Master: SHEET }, change);
  expect(parts).not.toEqual(repacked({ Master: SHEET }, (...same) => same));
  expect(parseFinspanCards(zipSync({ ...parts, '_rels/.rels': strToU8(root) })).cards).toEqual(
    CARDS,
  );
});
