import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { expect, test } from 'vitest';
import { csvOf, gridOf } from '../../../bench/card-files';
import { CARDS, ROWS, errorOf, fixture } from './sample';

const MB = 1024 * 1024;
const many = (count, card) => Array.from({ length: count }, (_, n) => ({ ...card, id: `${n}` }));

test('5 MB are read, and one byte more is refused, as text too', () => {
  const json = fixture('community.json');
  const padded = (size) => Buffer.concat([json, Buffer.alloc(size - json.length, ' ')]);
  expect(parseFinspanCards(padded(5 * MB)).cards).toEqual(CARDS);
  expect(errorOf(padded(5 * MB + 1)).message).toContain('limit of 5 MB');
  expect(errorOf(padded(5 * MB + 1).toString()).message).toContain('limit of 5 MB');
});

test('endless brackets are refused before they are parsed', () => {
  expect(errorOf('['.repeat(MB)).message).toContain('limit of 5000 cards');
});

test('5,000 cards are read, and 5,001 are refused', () => {
  expect(parseFinspanCards(JSON.stringify(many(5000, ROWS[0]))).cards).toHaveLength(5000);
  const rows = many(5001, ROWS[0]);
  for (const file of [
    JSON.stringify(rows),
    csvOf(gridOf(rows)),
    JSON.stringify(many(5001, CARDS[0])),
  ]) {
    expect(errorOf(file).message).toContain('limit of 5000 cards');
  }
});
