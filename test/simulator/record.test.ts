import { readFileSync } from 'node:fs';
import { createFinspan } from 'bgio-fathom';
import { replay } from 'bgio-fathom/bots';
import { describe, expect, test } from 'vitest';
import { startClient } from '../support/clients';

/** Written by `simulate GAME --games 1 --seed fixture --bots random --record FILE`. */
const fixture = (game) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${game}-record-1.json`, import.meta.url), 'utf8'));
/** Without the one type of event that the first release did not tell. */
const typesOf = (events) => events.map(({ type }) => type).filter((type) => type !== 'noUse');

test.each(['finspan', 'unfathomable'])('a format-1 record of %s replays to its outcome', (game) => {
  const record = fixture(game);
  const [deal, ...steps] = replay(record);
  expect([deal.move, typesOf(deal.events)]).toEqual([null, typesOf(record.events)]);
  expect(steps.map(({ move, events }) => ({ ...move, events: typesOf(events) }))).toEqual(
    record.moves.map((move) => ({ ...move, events: typesOf(move.events) })),
  );
  expect(steps.at(-2).outcome).toBeUndefined();
  expect(steps.at(-1).outcome).toMatchObject(record.outcome);
});

test('a step shows each seat its own view, also once the replay has moved on', () => {
  const steps = [...replay(fixture('unfathomable'))];
  const { view } = steps[30];
  expect(view('1').loyaltyCards).toHaveLength(1);
  expect(view(null)).toMatchObject({ loyaltyCards: [], contributions: null });
});

test('a match can start from any step', () => {
  const { state, view } = [...replay(fixture('finspan'))][40];
  const client = startClient({ game: createFinspan({ from: state }), playerID: '0' });
  client.moves.start();
  expect(client.getState().G.players).toEqual(view('0').players);
});

describe('a record is refused', () => {
  const record = fixture('finspan');

  test.each([
    ['of a later format', { ...record, format: 2 }, 'it has format 2; this release reads 1'],
    ['of later rules', { ...record, revision: 9 }, 'it has revision 9 of the rules'],
    ['with no seed', { ...record, table: { players: 2 } }, 'table.seed: '],
    ['of another game', { ...record, game: 'chess' }, 'game: '],
    ['that is still text', JSON.stringify(record), 'expected object'],
  ])('at once if it is one %s', (_, input, message) => {
    expect(() => replay(input).next()).toThrow(message);
  });

  test('at the move that the rules refuse', () => {
    const moves = record.moves.with(2, { ...record.moves[2], move: 'fly' });
    expect(() => [...replay({ ...record, moves })]).toThrow(/rules refuse move 3, fly by seat/);
  });

  test('at its end if the moves lead to another outcome, or to none', () => {
    const outcome = { ...record.outcome, winners: [] };
    expect(() => [...replay({ ...record, outcome })]).toThrow('another outcome');
    const moves = record.moves.slice(0, -1);
    expect(() => [...replay({ ...record, moves })]).toThrow('another outcome');
  });
});
