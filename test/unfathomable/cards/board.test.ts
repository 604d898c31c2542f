import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  ADJACENT,
  DECK,
  DIE_SPACES,
  isRoom,
  NEAREST_ROOMS,
  RAIL,
  ROOMS,
  SEA,
  SPACES,
  WATER,
} from '../../../src/games/unfathomable/cards/board';

const rules = readFileSync(new URL('../../../docs/rules/unfathomable.md', import.meta.url), 'utf8');
const longName = (name) => name.replace(/^w(\d)$/, 'water-$1').replace(/^d(\d)$/, 'deck-$1');

/** The table of U9, as the rules print it. */
const printed = rules
  .split('\n')
  .filter((line) => line.startsWith('| `') && line.split('|').length === 7)
  .map((line) => {
    const [id, , numbers, adjacent, arrow] = line
      .split('|')
      .slice(1)
      .map((cell) => cell.replaceAll('`', '').trim());
    return { id, numbers, adjacent: adjacent.split(' ').map(longName), arrow: longName(arrow) };
  });

function steps(from, to) {
  let reached = [from];
  let count = 0;
  for (; !reached.includes(to); count++)
    reached = reached.flatMap((room) => ADJACENT[room].filter(isRoom));
  return count;
}

test('U8, U9: the 24 spaces, their neighbours and arrows are those of the rules', () => {
  expect(printed).toHaveLength(24);
  expect(
    SPACES.map((id) => ({ id, adjacent: ADJACENT[id], arrow: (SEA[id] ?? RAIL[id])?.arrow ?? '' })),
  ).toEqual(printed.map(({ numbers: _, ...space }) => space));
});

test('U9: the die names the spaces that carry its numbers', () => {
  for (const { id, numbers } of printed) {
    const faces = [1, 2, 3, 4, 5, 6, 7, 8].filter((face) =>
      Object.values(DIE_SPACES).some((spaces) => spaces[face - 1] === id),
    );
    expect([...new Set([faces[0], faces.at(-1)])].join('-'), id).toBe(numbers);
  }
});

test('U9: adjacency is symmetric', () => {
  for (const space of SPACES) {
    expect(
      SPACES.filter((other) => ADJACENT[other].includes(space)),
      space,
    ).toEqual(expect.arrayContaining(ADJACENT[space]));
  }
});

test('U10, U84, U106: water leads two numbers on, stops at the front and ends in the Deep', () => {
  for (const [n, space] of WATER.entries()) {
    expect(SEA[space]).toMatchObject({
      front: WATER[n - 2] ?? space,
      back: WATER[n + 2] ?? 'deep',
    });
    expect(RAIL[DECK[n]].water).toBe(space);
  }
});

test.each(ROOMS)(
  'U13: the rooms nearest %s follow from adjacency, with ties to the higher number',
  (from) => {
    const higherFirst = ROOMS.toReversed();
    const firstStep = (to) =>
      higherFirst.find(
        (room) => steps(from, room) === 1 && steps(room, to) === steps(from, to) - 1,
      );
    const order = higherFirst
      .filter((room) => room !== from)
      .sort((a, b) => steps(from, a) - steps(from, b));
    expect(NEAREST_ROOMS[from]).toEqual(order.map((room) => [room, firstStep(room)]));
  },
);
