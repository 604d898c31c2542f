/** The corrections of revision 2, each beside what a match of revision 1 still does. */
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { unfathomableRulesFor } from 'bgio-fathom/testing';
import { describe, expect, test } from 'vitest';
import { facing, lose, mythos, resolve, tableAt } from '../table';

describe('U53: a round of a window', () => {
  const crisis = {
    type: 'skillCheck',
    target: 10,
    supporting: ['lore'],
    pass: [],
    fail: [lose('food')],
  };
  const plusTwo = { use: 'determination', card: 'W3', amount: 2 };

  function atEight(revision) {
    const table = facing(mythos('trial', { crisis }), {
      revision,
      players: [{ hand: ['W3'] }, { hand: ['W3'] }],
      decks: { chaos: ['L4', 'L4'] },
    });
    table[1].add();
    table[0].add();
    table[1].react(plusTwo);
    table[0].react(plusTwo);
    return table;
  }

  test('spends one card, and asks the second seat again at the new total', () => {
    const table = atEight();
    expect([table.view.check.total, table[0].hand, table[1].hand]).toEqual([10, [], ['W3']]);
    expect([table.waitingOn, table.eventsOf('reacted').length]).toEqual([['1'], 1]);
  });

  test('spent both in revision 1', () => {
    expect(atEight(1).eventsOf('checkEnded')).toMatchObject([{ total: 12 }]);
  });

  test.each([
    [2, '2'],
    [1, '1'],
  ])('in revision %i, at seat 2’s defeat, starts with seat %s', (revision, first) => {
    const strike = { type: 'defeatAll', victims: ['humans'], place: 'galley' };
    const players = [{}, { character: 'svetlana', feat: true }, { space: 'galley', hand: ['S5'] }];
    const table = resolve([strike], { revision, players });
    for (const seat of table.waiting) seat.take(seat.prompt.options[1]);
    expect(table.eventsOf('reacted').map(({ seat }) => seat)).toEqual([first]);
  });

  test('at a roll, starts with the roller and goes clockwise', () => {
    const roll = { type: 'roll', upTo: 4, low: [lose('food')] };
    const effects = [{ type: 'pickCharacter', among: 'others', effects: [roll] }];
    const table = resolve(effects, {
      players: [{ hand: ['O3'] }, { hand: ['O3'] }, { hand: ['O3'] }],
    });
    table[0].take('chooseSeat 2');
    while (table.view.window === 'beforeRoll') {
      for (const seat of table.waiting) seat.react({ use: 'keenInsight', card: 'O3', amount: 2 });
    }
    expect(table.eventsOf('reacted').map(({ seat }) => seat)).toEqual(['2', '0', '1']);
  });
});

describe('a move that needs a card of some skill', () => {
  test.each([
    ['use ability ishmael', { character: 'ishmael', hand: ['L1', 'L3'] }],
    ['useSpace chapel', { space: 'chapel', hand: ['L1', 'L3'] }],
    ['useSpace boiler-room', { space: 'boiler-room', hand: ['S1', 'S3'] }],
  ])('%s is final, though it was not in revision 1', (move, player) => {
    const canTakeBack = (revision) =>
      tableAt({ revision, players: [player], monarchs: { dagon: 'water-1', hydra: 'water-2' } })[0]
        .take(move)
        .canTakeBack();
    expect([canTakeBack(2), canTakeBack(1)]).toEqual([false, true]);
  });
});

describe('U93: Fleeing Passengers', () => {
  const decks = { damage: ['fleeing-passengers', 'structural-lore'] };

  test('goes under the deck, risks a passenger, and another card is drawn for the same room', () => {
    const table = resolve([{ type: 'damage', room: 'galley' }], { decks, rolls: [5] });
    expect([table.passengers, table.damage]).toEqual([
      { 'deck-5': 1 },
      { galley: 'structural-lore' },
    ]);
    expect([table.view.decks.damage, table.state.damageDeck[0]]).toEqual([8, 'fleeing-passengers']);
  });

  test('lies last in every sample, until a repair shuffles the deck (U98)', () => {
    const players = [{ space: 'chapel', hand: ['W3'] }];
    const spec = { decks, players, damage: { chapel: 'structural-will' }, rolls: [5] };
    const table = resolve([{ type: 'damage', room: 'galley' }], spec);
    const own = unfathomableRulesFor(table.state);
    const lastCards = () =>
      new Set([...'abcdefgh'].map((seed) => own.sample(table.view, seed).damageDeck[0]));
    expect([...lastCards()]).toEqual(['fleeing-passengers']);
    table[0].repair({ cards: ['W3'] });
    expect(lastCards().size).toBeGreaterThan(1);
  });

  test('risks nobody from an empty supply', () => {
    const table = resolve([{ type: 'damage' }], { decks, passengers: { supply: 0 }, rolls: [1] });
    expect([table.passengers, table.damage]).toEqual([{}, { bridge: 'structural-lore' }]);
  });

  test('lies anywhere in a new deck, and is not in revision 1, whose deal is else the same', () => {
    const deal = (n, revision) => rules.setup({ players: 3, seed: `deal ${n}`, revision });
    const places = Array.from({ length: 60 }, (_, n) =>
      deal(n).damageDeck.indexOf('fleeing-passengers'),
    );
    expect([...new Set(places)].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    const { damageDeck, ...rest } = deal(0);
    const eight = damageDeck.filter((card) => card !== 'fleeing-passengers');
    expect(deal(0, 1)).toEqual({ ...rest, revision: 1, damageDeck: eight });
  });
});

test('a match of a later revision is refused by name', () => {
  const state = { ...rules.setup({ players: 3 }), revision: 9 };
  expect(rules.migrate(state)).toMatchObject({
    code: 'unknownFormat',
    message: expect.stringContaining('revision 9'),
  });
});
