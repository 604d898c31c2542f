import { readFileSync } from 'node:fs';
import { createFinspan, createUnfathomable, history } from 'bgio-fathom';
import { de } from 'bgio-fathom/locales/de';
import { openReplay, recordOf, replay } from 'bgio-fathom/replay';
import { beforeAll, describe, expect, test } from 'vitest';
import { inRow, read } from '../../src/text/phrase';
import { asInProduction } from '../server/support/peer';
import { asJson, playMatch } from './matches';

const fixture = (game) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${game}-record-1.json`, import.meta.url), 'utf8'));

beforeAll(asInProduction);

describe('Unfathomable', () => {
  let game, seen;
  beforeAll(() => {
    const match = playMatch(createUnfathomable({ seed: 'timeline' }), 4, 'timeline');
    [game, seen] = [openReplay(asJson(recordOf(match.stored))), match.seen];
  });

  test('a seat’s board gets its view and its own history, with nothing to answer', () => {
    for (const step of [40, game.last - 1, 7]) {
      const { G, log } = game.boardProps(step, '1');
      expect(G).toEqual({ ...seen[step][1], prompt: null });
      expect(history(log)).toEqual(seen.slice(0, step + 1).flatMap((views) => views[1].events));
    }
  });

  test('with everything open, a check shows who put in what as they do so', () => {
    const adds = ({ type, count }) => type === 'contributed' && count > 0;
    const step = seen.findIndex((views) => views[4].events.some(adds));
    const { seat } = seen[step][4].events.find(adds);
    const { cards } = seen[step][seat].events.find(adds);
    const at = (n, watcher) => game.boardProps(n, watcher).G.contributions;
    expect([at(step - 1, 'open'), at(step, 'open')]).toEqual([
      [],
      [{ check: seen[step - 1][4].check.number, seat, cards }],
    ]);
    expect([at(step, null), at(step, seat)]).toEqual([null, null]);
    expect(game.boardProps(step, 'open').openHands).toEqual(
      seen[step].slice(0, 4).map(({ seat, hand, loyalty }) => ({ seat, hand, loyalty })),
    );
    expect(game.boardProps(step, seat)).not.toHaveProperty('openHands');
  });

  test('it stops at each turn and check, and at no move that shows nothing', () => {
    const stepsWith = (wanted) =>
      [...seen.keys()].filter((n) => seen[n][4].events.some(({ type }) => type === wanted));
    const whole = (steps) => [...new Set([0, ...steps, game.last])];
    expect(game.stops('turn', 'open')).toEqual(whole(stepsWith('turnStarted')));
    expect(game.stops('chapter', '0')).toEqual(whole(stepsWith('checkRevealed')));
    const moves = game.stops('move', '0');
    expect(moves.length).toBeLessThan(game.last);
    expect(moves.filter((step) => game.told(step, '0').length === 0)).toEqual([]);
  });
});

test.each([
  ['finspan', createFinspan],
  ['unfathomable', createUnfathomable],
])('%s plays on from any step but the last, and that match has a record too', (name, create) => {
  const record = fixture(name);
  const game = openReplay(record);
  expect(game.position(game.last)).toBeUndefined();
  const from = asJson(game.position(game.last - 30));
  const { stored, seen } = playMatch(create({ from }), game.seats.length, 'on');
  expect(seen[0][0].players).toEqual([...replay(record)].at(-31).view('0').players);
  expect(openReplay(asJson(recordOf(stored)))).toMatchObject({
    problem: null,
    last: seen.length - 1,
  });
});

describe('a record that today’s rules cannot replay', () => {
  const record = fixture('finspan');
  const moves = record.moves.with(2, { ...record.moves[2], move: 'fly' });

  test.each([
    [{ moves }, 'refuse move 3'],
    [{ revision: 9 }, 'revision 9'],
    [{ table: { ...record.table, divers: 0 } }, 'divers'],
    [{ from: { game: 'finspan', format: 1, cardSet: record.events[0].cardSet } }, ''],
  ])('is told from its events, in the reader’s words: %#', (change, problem) => {
    const game = openReplay({ ...record, ...change });
    expect(game.problem).toContain(problem);
    expect(game.position(1)).toBeUndefined();
    const step = record.moves.findIndex(({ events }) => events[0]?.type === 'dived') + 1;
    const reader = { names: ['Ada', 'Ada2'], locale: de };
    expect(read(game.told(step, 'open')[0], reader)).toMatch(/^Ada2? taucht/);
    expect(read(game.when(game.stops('chapter', 'open')[1]), reader)).toMatch(/^Woche 2, Zug 1/);
  });

  test('keeps the stored text of an event that today’s words do not fit', () => {
    const events = [
      { type: 'sang', text: 'A song.' },
      { type: 'cardsPaid', text: 'Cards were paid.' },
    ];
    const game = openReplay({ ...record, moves: [{ ...moves[2], events }] });
    expect(read(inRow(game.told(1, 'open')))).toBe('A song. Cards were paid.');
  });
});
