/** The worked examples of docs/rules/finspan.md. An id such as '12' is that of a retail card. */
import { GOAL_FACES } from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { lacksRetailCards } from '../support/needs';
import { finspanTable, icons, idleUntil, retailCards, whenPlayed } from './table';

const FIVE = ['a', 'b', 'c', 'd', 'e'];

describe('E1: first dives', () => {
  test('E1: blue draws twice, and once more on a second dive', () => {
    const [player, rival] = finspanTable([{ hand: FIVE }]);
    expect(player.dive({ site: 'blue' }).draw().draw().me.hand).toHaveLength(7);
    rival.idle();
    expect(player.dive({ site: 'blue' }).draw().me.hand).toHaveLength(8);
    expect(player.prompt).toBeNull();
  });

  test('E1: purple has one fish to lay on', () => {
    const [player] = finspanTable([{ hand: FIVE }]);
    expect(player.dive({ site: 'purple' }).offered()).toEqual(['layEgg purple3', 'skip']);
    expect(player.layEgg({ space: 'purple3' }).prompt).toBeNull();
    expect(player.me.score.eggs).toBe(3);
  });

  test('E1: green hatches and moves', () => {
    const [player] = finspanTable([{ hand: FIVE }]);
    player.dive({ site: 'green' }).hatch({ space: 'green1' });
    player.moveYoung({ from: 'green1', to: 'green2' });
    expect(player.me).toMatchObject({
      score: { eggs: 1, young: 2 },
      ocean: { blue4: { eggs: 1 }, purple2: { young: 1 }, green2: { young: 1 } },
    });
  });
});

test('E4: moves', () => {
  const ocean = {
    blue0: { young: 1 },
    blue1: { school: true, young: 2 },
    blue2: { young: 2 },
    green1: { school: true },
  };
  const [player] = finspanTable([{ hand: ['mover'], ocean }], {
    fish: { mover: whenPlayed(icons('move', 'move')) },
  });
  player.play('mover', 'green5');
  expect(player.reach('moveYoung', 'blue0')).toEqual(['blue1', 'blue2', 'green0', 'purple0']);
  const column = ['blue0', 'blue2', 'blue3', 'blue4', 'blue5'];
  expect(player.reach('moveSchool', 'blue1')).toEqual([...column, 'purple1']);
  expect(player.moveYoung({ from: 'blue0', to: 'blue2' }).sees('blue2').school).toBe(true);

  player.takeBack().moveYoung({ from: 'blue0', to: 'blue1' });
  expect(player.sees('blue1')).toMatchObject({ school: true, young: 3 });
  player.moveSchool({ from: 'blue1', to: 'purple1' });
  expect(player.sees('blue1')).toMatchObject({ school: true, young: 0 });
  expect(player.me.score).toMatchObject({ schools: 3 * 6, young: 2 });
});

test.each([
  [1, 0, 19],
  [2, 4, 23],
  [3, 4, 27],
  [4, 7, 30],
  [5, 10, 33],
])('E10: a solo week at level %i', (solo, goal, total) => {
  const ocean = { blue0: { young: 2 }, blue1: { young: 2 }, blue2: { young: 2 } };
  const table = finspanTable([{ ocean }], {
    solo,
    deck: ['a', 'b', 'c'],
    nautoma: { next: [5, 1, 4, 3, 2, 6] },
  });
  const [player] = table;
  idleUntil(table, ({ week }) => week === 2);
  const dives = player.eventsOf('nautomaDived').map((e) => `${e.eggs}${e.young}${e.schools}`);
  expect(dives).toEqual(['230', '221', '241']);
  expect(player.eventsOf('nautomaTurned').at(-1).markers).toBe(solo > 1 ? 1 : 0);
  expect(player.me.score.goals[0]).toBe(6);
  expect(player.view.nautoma).toMatchObject({
    fish: ['a', 'b', 'c'],
    score: { goals: [goal, 0, 0], total },
  });
});

describe.skipIf(lacksRetailCards())('on the retail cards', () => {
  const retail = (players, rest) => finspanTable(players, { cards: retailCards(), ...rest });

  test('E2: legal spaces at the start', () => {
    const [player] = retail([{ hand: ['4', '39', '1', '77', '119', '17'] }]);
    expect(player.spacesFor('4')).toEqual(['green1']);
    expect(player.spacesFor('39')).toEqual(['purple0', 'purple1', 'purple2']);
    expect(player.spacesFor('1').map((id) => id.at(-1))).toEqual([...'444555']);
    expect(player.spacesFor('77')).toEqual(['blue5', 'purple5', 'green5']);
    expect(player.view.unplayable).toMatchObject([
      { card: '119', code: 'cannotPay', cost: 'schools' },
      { card: '17', code: 'cannotPay', cost: 'young', needs: 2, has: 1 },
    ]);

    const placed = (card, space) => {
      const [again] = retail([{ hand: [card, '2', '3', '5', '6'] }]);
      again.play(card, space);
      while (again.prompt?.kind === 'pay') again.take(again.prompt.options[0]);
      return again.sees(space);
    };
    expect(placed('4', 'green1')).toMatchObject({ eggs: 1, consumed: ['forage-goby'] });
    expect(placed('39', 'purple2')).toMatchObject({ fish: '39', young: 1 });
  });

  test('E3: two eggs and two hatches on the fish itself make a school', () => {
    const [player] = retail([{ hand: ['83', '2', '3', '5', '6'] }]);
    const space = 'purple2';
    player.play('83', space).take('payCards');
    player.layEgg({ space }).hatch({ space }).layEgg({ space }).hatch({ space });
    expect(player.sees(space)).toMatchObject({ school: true, young: 0, eggs: 0 });
    expect([player.me.hand.length, player.me.discards.length]).toEqual([1, 3]);
  });

  test('E3: eggs wait for the hatches to make room', () => {
    const ocean = { green1: { eggs: 1 }, purple3: { eggs: 1 }, blue4: { eggs: 1 } };
    const [player] = retail([{ hand: ['83', '2', '3', '5'], ocean }]);
    const space = 'green1';
    expect(player.play('83', space).offered('layEgg')).toEqual([]);
    player.hatch({ space }).layEgg({ space }).hatch({ space }).layEgg({ space });
    expect(player.sees(space)).toMatchObject({ eggs: 1, young: 2 });
  });

  test('E3: three recovers take the one discard and draw two', () => {
    const [player] = retail([{ hand: ['86'], discards: ['2'] }], { deck: ['3', '5'] });
    player.take('playFish 86').recover({ card: '2' }).draw().draw();
    expect(player.me.hand).toEqual(['2', '3', '5']);
  });

  test('E5: a long dive', () => {
    const ocean = { blue0: { fish: '130' }, blue1: { fish: '97' } };
    const [player, ...rivals] = retail([{ hand: ['50', '134'], discards: ['1'], ocean }, {}, {}], {
      deck: ['10', '12'],
    });
    player.dive({ site: 'blue' }).draw().draw();
    for (const rival of rivals) expect(rival.draw().me.hand).toHaveLength(1);
    expect(player.offered()).toEqual(['consume 50', 'skip']);
    expect(player.consume({ card: '50' }).view.dive.stop).toBe('midnight');
    player.draw().recover({ card: '1' });
    expect(player.me).toMatchObject({ discards: [], score: { consumed: 1 } });
    expect(player.me.hand).toHaveLength(5);
  });

  test('E6: all players', () => {
    const [a, b, c] = retail([
      { hand: ['57'], ocean: { purple5: { fish: '16' }, green1: { eggs: 1, young: 2 } } },
      { ocean: { green1: { fish: '5' }, blue1: { fish: '10', eggs: 1 } } },
      { ocean: { green1: { fish: '4' } } },
    ]);
    a.play('57', 'green1').take('layEggs');
    b.take('layEggs');
    c.skip();
    expect(a.eventsOf('eggsLaid')).toMatchObject([
      { seat: '0', spaces: ['purple5'] },
      { seat: '1', spaces: ['green1'] },
    ]);
    expect([a, b, c].map(({ me }) => me.score.eggs)).toEqual([2, 2, 0]);
  });

  test('E7: order at the end', () => {
    const afterEggs = () => {
      const ocean = { blue0: { fish: '115' }, purple0: { fish: '41' } };
      const [player] = retail([{ hand: ['128'], ocean }], { step: 'gameEnd' });
      expect(player.offered()).toEqual(['useAbility 41', 'skip']);
      return player.useAbility({ card: '41' }).take('layEggs');
    };
    const patient = afterEggs().useAbility({ card: '115' }).play('128', 'green0').take('payEggs');
    expect(patient.me.score).toMatchObject({ fish: 9, eggs: 1, total: 10 });
    expect(afterEggs().skip().me.score).toMatchObject({ fish: 5, eggs: 2, total: 7 });
  });

  const ocean = {
    blue0: { fish: '12', eggs: 1 },
    purple0: { fish: '15', eggs: 1, school: true },
    blue1: { fish: '10', eggs: 1 },
    green1: { fish: '79', eggs: 1 },
    purple2: { school: true },
    green2: { young: 2 },
    purple3: { fish: '87', eggs: 1 },
    green3: { fish: '13', consumed: ['126'], school: true },
    blue4: { fish: '1' },
    purple5: { fish: '16', young: 1 },
  };

  test('E8: final score', () => {
    const table = retail([{ ocean }], { step: 'gameEnd' });
    idleUntil(table);
    const sheet = { gameEnd: 3, fish: 46, consumed: 4, eggs: 5, young: 3, schools: 18 };
    expect(table.outcome.scores[0]).toEqual({ ...sheet, goals: [0, 0, 0], total: 79 });
  });

  test('E9: goals', () => {
    const points = (rest) =>
      retail([{ ocean }], rest)[0].view.goals.map((g) => g.players[0].points);
    const faces = GOAL_FACES.map(
      ({ week, id }) => points({ goals: [null, null, null].with(week - 1, id) })[week - 1],
    );
    expect(faces).toEqual([8, 3, 8, 3, 10, 8, 0, 3, 7, 2, 4, 2, 6, 3, 2, 8, 1, 5]);
    expect(points({})).toEqual([8, 0, 6]);
  });
});
