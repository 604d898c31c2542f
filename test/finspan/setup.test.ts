import {
  createFinspanRules,
  DIVE_SITES,
  FINSPAN_CARDS,
  finspanRules,
  FORAGE_FISH,
  sizeOf,
  SPACES,
} from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { eggOnEach, finspanTable, fish, icons, idleUntil, seated, whenPlayed } from './table';

const deal = (table, rules = finspanRules) => seated(rules, rules.setup({ seed: 's', ...table }));
const isStarter = (id) => FINSPAN_CARDS.find((card) => card.id === id).starter === true;

describe('components', () => {
  test('F1: the game is for 2 to 5 players, or 1 against the Nautoma', () => {
    for (const players of [2, 3, 4, 5]) expect(deal({ players })).toHaveLength(players);
    expect(deal({ players: 1, solo: 1 }).spectator.view.nautoma.level).toBe(1);
    for (const players of [0, 1, 6, 2.5, '3', undefined]) {
      expect(() => deal({ players })).toThrow(/players: .* from 2 to 5/);
    }
    expect(() => deal({ players: 2, solo: 1 })).toThrow(/players: must be 1/);
  });

  test('F2: there are 125 main cards and 10 starters, all different', () => {
    expect(new Set(FINSPAN_CARDS.map(({ id }) => id)).size).toBe(135);
    expect(FINSPAN_CARDS.filter(({ starter }) => starter)).toHaveLength(10);
  });

  test('F3: each player has 6 divers and a discard pile, and there is no hand limit', () => {
    const hand = Array.from({ length: 30 }, (_, n) => `card${n}`);
    const [player, rival] = finspanTable([{ hand }], { fish: { card0: { cost: { cards: 1 } } } });
    expect(player.me.diversLeft).toBe(6);
    player.play('card0', 'blue0').payCards({ cards: ['card1'] });
    expect(player.me.hand).toHaveLength(28);
    expect([player.me.discards, rival.me.discards]).toEqual([['card1'], []]);
  });

  test('F4: the supply of tokens never runs out', () => {
    const crowded = Object.fromEntries(SPACES.map(({ id }) => [id, { young: 6, school: true }]));
    const [player] = finspanTable(
      [{ hand: ['nurse'], ocean: crowded }, { ocean: crowded }, { ocean: crowded }],
      { fish: { nurse: whenPlayed(icons('young')) } },
    );
    player.play('nurse', 'blue0').addYoung({ space: 'blue0' });
    expect(player.sees('blue0').young).toBe(7);
  });

  test('F5: a card needs a cost, zones, points, a length, tags and one ability', () => {
    for (const field of ['cost', 'zones', 'points', 'lengthCm', 'tags', 'ability']) {
      const cards = [fish('odd', { [field]: undefined })];
      expect(() => createFinspanRules({ cards })).toThrow(field);
    }
  });

  test('F6: small is below 50 cm, and large is from 150 cm', () => {
    expect([49, 50, 149, 150].map(sizeOf)).toEqual(['small', 'medium', 'medium', 'large']);
  });

  test('F7: a doubled tag matches what asks for the single tag', () => {
    const [player] = finspanTable([{ hand: ['giver'], ocean: { blue1: { fish: 'eel' } } }], {
      fish: { giver: whenPlayed(eggOnEach('electric')), eel: { tags: ['electric', 'electric'] } },
    });
    expect(player.play('giver', 'blue0').option('layEggs').args.spaces).toEqual(['blue1']);
  });
});

describe('the mat', () => {
  const spacesOf = (area) => SPACES.filter(({ areas }) => areas.includes(area));
  const rowsOf = (area) => [...new Set(spacesOf(area).map(({ row }) => row))];

  test('F8: it has 6 rows in each of 3 dive sites', () => {
    expect(DIVE_SITES).toEqual(['blue', 'purple', 'green']);
    for (const site of DIVE_SITES) expect(rowsOf(site)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(Object.keys(deal({ players: 2 })[0].me.ocean)).toHaveLength(18);
  });

  test('F9: the zones, the estuary and deep water', () => {
    const areas = ['sunlight', 'twilight', 'midnight', 'estuary', 'deepWater'];
    expect(areas.map(rowsOf)).toEqual([[0, 1, 2], [3], [4, 5], [0], [5]]);
  });

  test('F10: three forage fish are printed on it', () => {
    const lengthOf = (id) => FORAGE_FISH.find((forage) => forage.id === id).lengthCm;
    const spaces = Object.values(deal({ players: 2 })[1].me.ocean).filter((space) => space.fish);
    expect(spaces.map(({ id, fish }) => [id, lengthOf(fish)])).toEqual([
      ['green1', 1],
      ['purple3', 3],
      ['blue4', 9],
    ]);
  });

  test('F11: a forage fish is a small fish that is worth nothing', () => {
    const [player] = finspanTable([{ hand: ['giver'], ocean: {} }], {
      fish: { giver: whenPlayed(eggOnEach('small'), { lengthCm: 60, points: 0 }) },
    });
    player.play('giver', 'blue0').take('layEggs');
    expect(player.eventsOf('eggsLaid')[0].spaces).toEqual(['green1', 'purple3', 'blue4']);
    expect(player.me.score).toMatchObject({ fish: 0, eggs: 3 });
  });

  test('F12: a consumed fish has no ability, tag, size or printed points', () => {
    const [player] = finspanTable(
      [{ hand: ['giver'], ocean: { blue1: { fish: 'top', consumed: ['under'] } } }],
      {
        side: 'B',
        goals: ['smallFish', null, 'ifActivatedFish'],
        fish: {
          giver: whenPlayed(eggOnEach('predator'), { lengthCm: 60 }),
          top: { lengthCm: 60 },
          under: {
            points: 9,
            tags: ['predator'],
            ability: { when: 'ifActivated', gain: icons('young') },
          },
        },
      },
    );
    expect(player.me.score.fish).toBe(1);
    expect(player.view.goals[0].players[0].count).toBe(3);
    expect(player.view.goals[2].players[0].count).toBe(0);
    expect(player.play('giver', 'blue0').prompt).toBeNull();
  });
});

describe('the deal', () => {
  test('F13: each player starts with two eggs and a young', () => {
    for (const player of deal({ players: 3 })) {
      const spaces = Object.values(player.me.ocean).filter((s) => s.eggs || s.young || s.school);
      expect(spaces.map(({ id, eggs, young }) => [id, eggs, young])).toEqual([
        ['green1', 1, 0],
        ['purple2', 0, 1],
        ['blue4', 1, 0],
      ]);
    }
  });

  test('F14, F15: 2 starters and 3 main cards each; the other starters leave the game', () => {
    const table = deal({ players: 3 });
    for (const { me } of table) {
      expect(me.hand.map(isStarter)).toEqual([true, true, false, false, false]);
    }
    expect(table.state.deck).toHaveLength(125 - 9);
    expect(table.state.deck.some(isStarter)).toBe(false);
    expect(table.waiting[0].prompt.kind).toBe('turn');
  });

  test('F16: any seat may be the first player', () => {
    const firsts = Array.from({ length: 40 }, (_, n) => deal({ players: 4, seed: `${n}` }));
    expect(new Set(firsts.map((table) => table.waitingOn[0])).size).toBe(4);
  });

  test('F17: the goal board shows side A unless the table wants side B', () => {
    expect(deal({ players: 2 })[0].view.side).toBe('A');
    expect(deal({ players: 2, side: 'B' })[0].view.side).toBe('B');
  });

  test('the same seed gives the same deal, and no seed gives a new one each time', () => {
    expect(deal({ players: 2 }).state).toEqual(deal({ players: 2 }).state);
    const [one, two] = [1, 2].map(() => finspanRules.setup({ players: 2 }));
    expect(one.deck).not.toEqual(two.deck);
  });
});

describe('turns', () => {
  test('F18, F19, F72, F73: 4 weeks of 6 turns, clockwise from a first player who moves on', () => {
    const table = finspanTable([{}, {}, {}], { firstPlayer: '1' });
    idleUntil(table);
    const turns = table.spectator.eventsOf('turnStarted').map(({ seat }) => seat);
    expect(turns.join('')).toBe(['120', '201', '012', '120'].map((w) => w.repeat(6)).join(''));
    expect(table.spectator.eventsOf('goalScored').map(({ week }) => week)).toEqual([1, 2, 3]);
  });

  test('F20: a turn spends a diver, there is no pass, and an empty hand can still dive', () => {
    const [player, rival] = finspanTable([{ hand: ['a'] }]);
    expect(player.refused('skip').code).toBe('notOffered');
    player.play('a', 'blue0');
    expect(player.me).toMatchObject({ diversLeft: 5, diversSpent: ['playFish'] });
    expect(rival.offered()).toEqual(['dive blue', 'dive purple', 'dive green']);
  });
});

describe('table options', () => {
  test('house rules set the cards dealt and the turns in a week', () => {
    const table = deal({ players: 2, startersDealt: 0, cardsDealt: 7, divers: 2 });
    expect(table[0].me.hand.map(isStarter)).toEqual(Array(7).fill(false));
    idleUntil(table);
    expect(table.spectator.eventsOf('turnStarted')).toHaveLength(2 * 2 * 4);
  });

  test('the factory gives defaults, which a table can override', () => {
    const rules = createFinspanRules({ side: 'B', cardsDealt: 1 });
    const [player] = deal({ players: 2, cardsDealt: 4, side: undefined }, rules);
    expect([player.view.side, player.me.hand.length]).toEqual(['B', 6]);
  });

  test.each([
    [{ side: 'C' }, /side: must be 'A' or 'B'/],
    [{ side: 'A', goals: [null, null, null] }, /goals: .* side 'B'/],
    [{ goals: ['schools', null, null] }, /goals\.0: .* week 1: eggsAndYoung, smallFish/],
    [{ goals: ['fish'] }, /goals/],
    [{ cardsDealt: 21 }, /cardsDealt: .* from 0 to 20/],
    [{ startersDealt: -1 }, /startersDealt: .* from 0 to 10/],
    [{ divers: 0 }, /divers: .* from 1 to 12/],
    [{ solo: 6 }, /solo: .* from 1 to 5/],
    [{ solo: 1, divers: 7 }, /divers: .* from 1 to 6/],
    [{ solo: 1, ravel: 1 }, /ravel: .* from 2 to 4/],
    [{ ravel: 2 }, /ravel: .* solo/],
    [{ sides: 'B' }, /sides/],
  ])('%j is an error that names the field', (options, error) => {
    expect(() => deal({ players: options.solo ? 1 : 2, ...options })).toThrow(error);
    expect(() => createFinspanRules(options)).toThrow(error);
  });

  test('a set too small for the table is refused at setup, and one just big enough plays', () => {
    const pile = (name, count, fields) =>
      Array.from({ length: count }, (_, n) => fish(`${name}${n}`, fields));
    const cards = [...pile('starter', 6, { starter: true }), ...pile('main', 6)];
    const rules = createFinspanRules({ cards });
    expect(() => deal({ players: 3 }, rules)).toThrow(/takes 9 main cards.* has 6/);
    expect(() => deal({ players: 4 }, rules)).toThrow(/takes 8 starter cards.* has 6/);
    const table = deal({ players: 2 }, rules);
    expect(table[0].view.deckSize).toBe(0);
    idleUntil(table);
    expect(table.outcome.reason).toBe('sharedWin');
  });
});
