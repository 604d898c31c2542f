import { describe as describeFinspan } from 'bgio-fathom/finspan';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chipOf, nameOf, seatNames } from '../../src/text/names';
import { seatsOf } from '../../src/engine/state';

const shown = (names) => seatNames({ names }).slice(0, names.length);
const chips = (names) => names.map((_, n) => chipOf(String(n), seatsOf(names.length), { names }));

test.each([
  [
    ['Ada', 'Ben'],
    ['Ada', 'Ben'],
  ],
  [
    ['Sam', 'Ben', 'sam '],
    ['Sam (seat 0)', 'Ben', 'sam (seat 2)'],
  ],
  [
    ['', '  ', '\u200b\u3164'],
    ['Player 0', 'Player 1', 'Player 2'],
  ],
  [
    ['Player 1', undefined],
    ['Player 1 (seat 0)', 'Player 1'],
  ],
  [
    ['Sam', 'Sam', 'Sam (seat 0)'],
    ['Sam (seat 0)', 'Sam (seat 1)', 'Sam (seat 0) (seat 2)'],
  ],
])('the names %j are shown as %j', (given, expected) => {
  expect(shown(given)).toEqual(expected);
});

test('a name cannot reorder the sentence round it', () => {
  expect(shown(['שרה', 'Eve\u202e', '\u2069Bob'])).toEqual(['\u2068שרה\u2069', 'Eve', 'Bob']);
});

test('`describe` tells two Sams apart', () => {
  const event = { type: 'tookBack', seat: '1', text: '' };
  expect(describeFinspan(event, { names: ['Sam', 'Sam'] })).toBe('Sam (seat 1) takes back a move.');
});

test('a chip is as short as it can be', () => {
  expect(chips(['Anna', 'Alex', 'ben', '', 'Sam', 'Sam'])).toEqual([
    'An',
    'Al',
    'B',
    '3',
    'S4',
    'S5',
  ]);
});

test('whatever the names, no two seats share a name or a chip, and showing twice changes nothing', () => {
  const parts = [
    'Sam',
    'S',
    'a',
    ' ',
    '1',
    '0',
    ' (seat 1)',
    'Player ',
    '\u200b',
    '\u202e',
    'ש',
    '🐟',
  ];
  const name = fc.array(fc.constantFrom(...parts), { maxLength: 3 }).map((each) => each.join(''));
  fc.assert(
    fc.property(fc.array(name, { minLength: 2, maxLength: 6 }), (names) => {
      const all = [...seatNames({ names })];
      expect(new Set(all).size).toBe(all.length);
      expect(new Set(chips(names)).size).toBe(names.length);
      expect(names.map((_, n) => nameOf(String(n), { names: all }))).toEqual(
        all.slice(0, names.length),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});
