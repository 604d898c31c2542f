import { MYTHOS } from 'bgio-fathom/unfathomable';
import { describe, expect, test } from 'vitest';
import { facing } from '../table';
import { MYTHOS_RESULTS } from './mythos-results';
import { MYTHOS_ROWS, skillOf } from './sheet';
import { after, plainLuck, playOut, tell } from './story';

const CHOOSERS = { current: 0, captain: 1, keeper: 2 };
const NAMED = 3;
const CHAOS = { cards: ['T1', 'T1'], worth: -2 };

function cardsWorth(total, initial) {
  let left = total;
  const values = [5, 5, 4, 4, 4, 3, 2, 1].filter((value) => value <= left && (left -= value) >= 0);
  return values.map((value) => initial + value);
}

/** The lowest total that passes or is partial, or the highest that fails. */
function totalFor({ target, partial }, way) {
  return { pass: target, partial, fail: (partial ?? target) - 1 }[way];
}

/** Seat 0 is current, 1 the Captain, 2 the Keeper, and 3 a card's own character. Each has 5 cards. */
function resolveCard(row, way, { players = [], answers = [], over = 0, ...spec }) {
  const chooser = row.chooser && (CHOOSERS[row.chooser] ?? NAMED);
  const checked = !['A', 'B', 'option'].includes(way);
  const added = checked ? cardsWorth(totalFor(row, way) + over - CHAOS.worth, row.initials[0]) : [];
  const seats = [...'IOLW'].map((initial, seat) => ({
    space: 'bridge',
    hand: [...Array(5).fill(`${initial}1`), ...(seat === 0 ? added : [])],
    ...(seat === NAMED && chooser === NAMED && { character: row.chooser }),
    ...players[seat],
  }));
  const luck = plainLuck({ ...spec, decks: { chaos: CHAOS.cards, ...spec.decks } });
  const table = facing(row.id, { players: seats, titles: { captain: '1', keeper: '2' }, ...luck });
  const side = `${chooser}: chooseOption ${way === 'A' || checked ? 0 : 1}`;
  playOut(table, [
    ...(row.chooser ? [side] : []),
    ...(checked ? [['0: contribute', added]] : []),
    ...answers,
  ]);
  return after(table.events, checked ? 'checkEnded' : 'crisisChosen');
}

/** What the crisis did. Of an activation, only that it happened: no card does anything after one. */
function crisisStory(events) {
  const crisis = events.slice(
    0,
    events.findLastIndex(({ type }) => type === 'activated'),
  );
  const stirred = crisis.findIndex(({ type }) => type === 'activated');
  const told = crisis.filter(({ type }, n) => stirred < 0 || n < stirred || type === 'activated');
  return tell([...told, ...events.filter(({ type }) => type === 'cardKept')]);
}

describe.each(MYTHOS_ROWS)('$id $name', (row) => {
  test('has the icons, chooser and check of its row', () => {
    const { crisis, ...card } = MYTHOS.find(({ id }) => id === row.id);
    const check = [crisis, crisis.either?.effects[0]].find((each) => each?.type === 'skillCheck');
    expect(card).toMatchObject({ activate: row.activate, advance: row.advance });
    expect(crisis.chooser).toBe(row.chooser === 'current' ? 'currentPlayer' : row.chooser);
    expect([check?.target, check?.supporting, check?.partial?.from]).toEqual([
      row.target,
      row.initials?.map(skillOf),
      row.partial,
    ]);
  });

  test.each(MYTHOS_RESULTS[row.id])('%s: %s', (way, story, spec = {}) => {
    expect(crisisStory(resolveCard(row, way, spec))).toBe(story);
  });
});

test('every way that each of the 70 cards can go has a case', () => {
  expect(MYTHOS_ROWS).toHaveLength(70);
  for (const { id, chooser, target, partial } of MYTHOS_ROWS) {
    const ways = target ? ['pass', 'fail', partial && 'partial', chooser && 'option'] : ['A', 'B'];
    expect(new Set(MYTHOS_RESULTS[id].map(([way]) => way)), id).toEqual(
      new Set(ways.filter(Boolean)),
    );
  }
});

test.each([
  ['M25', { passengers: { supply: 2 } }, 1],
  ['M59', { passengers: { supply: 0 } }, 1],
  ['M42', {}, 1],
  ['M47', {}, 1],
  ['M09', {}, 0],
  ['M61', { players: [{}, {}, { character: 'keilani' }], titles: { captain: '0' } }, 0],
])('%s has only one side when the needs of the other are not met', (card, spec, option) => {
  expect(facing(card, spec).eventsOf('crisisChosen')).toMatchObject([{ card, option }]);
});
