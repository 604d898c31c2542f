import { readFileSync } from 'node:fs';
import { de } from 'bgio-fathom/locales/de';
import { readRecords } from 'bgio-fathom/replay';
import { expect, test } from 'vitest';

const fixture = (game) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${game}-record-1.json`, import.meta.url), 'utf8'));
const record = { ...fixture('finspan'), names: ['Jörg', 'Zoë'] };
const line = JSON.stringify(record);
const open = (content, options) => readRecords(new Blob([content]), options);

test.each([
  ['as saved', line],
  ['laid out, with Windows line ends', JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')],
  ['with a byte order mark', `\ufeff${line}\n`],
  ['in UTF-16', Buffer.from(`\ufeff${line}\r\n`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${line}`, 'utf16le').swap16()],
  ['in Windows-1252', Buffer.from(line, 'latin1')],
])('a record opens %s', async (_, content) => {
  expect(await open(content)).toEqual([record]);
});

test('the simulator’s lines, or a list, give every game', async () => {
  const records = [record, fixture('unfathomable')];
  const lines = records.map((each) => JSON.stringify(each));
  expect(await open(`${lines.join('\r\n\r\n')}\n`)).toEqual(records);
  expect(await open(JSON.stringify(records))).toEqual(records);
});

test.each([
  ['nothing', ' \n', 'This file is empty.'],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47), 'is not a saved game, or it is cut short'],
  ['half a record', line.slice(0, 999), 'is not a saved game, or it is cut short'],
  ['a last line cut short', `${line}\n\n${line.slice(0, 99)}`, 'Line 3 of this file is damaged'],
  ['a card file', '{ "format": 1, "cards": [] }', 'something other than a saved game'],
  ['a later format', JSON.stringify({ ...record, format: 2 }), 'saved by a newer release'],
  [
    'a wrong field',
    `${line}\n${JSON.stringify({ ...record, events: 7 })}`,
    'Game 2 in this file is damaged: events: ',
  ],
  [
    'endless moves',
    JSON.stringify({ ...record, moves: Array(20_001).fill(0) }),
    'more than 20000 moves',
  ],
])('a file with %s is refused', async (_, content, message) => {
  await expect(open(content)).rejects.toThrow(message);
});

test('a file that is too large is refused unread, in the reader’s language', async () => {
  const file = { size: 33 * 2 ** 20, arrayBuffer: () => expect.unreachable() };
  await expect(readRecords(file)).rejects.toThrow('larger than 32 MB');
  await expect(readRecords(file, { locale: de })).rejects.toThrow('größer als 32 MB');
});
