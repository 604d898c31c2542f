import { finspanRules, GOAL_FACES } from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { atGameEnd, eggOnEach, finspanTable, forAll, icons, idleUntil } from './table';
import { ifActivated, playInto, whenPlayed } from './table';

const ending = (players, rest) => finspanTable(players, { step: 'gameEnd', ...rest });
const goalPoints = (table, week) => table.map(({ me }) => me.score.goals[week - 1]);
const young = (count) => ({ ocean: { blue0: { young: count, school: true } } });

describe('weekly goals', () => {
  const ocean = {
    blue1: { fish: 'shark', consumed: ['prey'], eggs: 1, young: 2, school: true },
    purple1: { fish: 'ray', eggs: 1 },
    green1: { eggs: 1 },
    purple3: { fish: 'eel', young: 1 },
    blue4: { eggs: 1 },
    green4: { fish: 'idler' },
    green5: { young: 1, school: true },
  };
  const fish = {
    shark: { lengthCm: 150, tags: ['predator', 'predator'] },
    ray: ifActivated(icons('egg'), { lengthCm: 149, tags: ['predator', 'venomous'] }),
    eel: { lengthCm: 50, tags: ['electric', 'electric'] },
    prey: ifActivated(icons('egg'), { tags: ['predator', 'camouflage'] }),
  };

  test.each([
    [1, 8],
    [2, 2],
    [3, 4],
  ])('F70: side A scores week %i, and nothing is spent', (week, points) => {
    const [player] = finspanTable([{ ocean }], { fish, week, step: 'endOfWeek' });
    expect(player.me.score).toMatchObject({ eggs: 4, young: 4, schools: 12 });
    expect(player.me.score.goals[week - 1]).toBe(points);
    expect(player.view.goals.filter(({ scored }) => scored)).toHaveLength(week);
  });

  test.each([
    [1, 'eggsAndYoung', 8, 1],
    [1, 'smallFish', 3, 1],
    [1, 'fish', 6, 1],
    [1, 'young', 4, 1],
    [1, 'predatorTags', 3, 2],
    [1, 'consumedFish', 2, 2],
    [2, 'fullRows', 1, 2],
    [2, 'young', 4, 1],
    [2, 'fishWithTokens', 5, 1],
    [2, 'otherTags', 3, 1],
    [2, 'eggPairs', 2, 2],
    [2, 'mediumFish', 2, 2],
    [3, 'schools', 2, 2],
    [3, 'young', 4, 1],
    [3, 'eggTriples', 1, 2],
    [3, 'largeFish', 1, 2],
    [3, 'fishWithoutTokens', 1, 1],
    [3, 'ifActivatedFish', 1, 1],
  ])('F86, F87: week %i counts %s', (week, goal, count, each) => {
    const goals = [null, null, null].with(week - 1, goal);
    const [player] = finspanTable([{ ocean }], { fish, goals, week, step: 'endOfWeek' });
    const [{ players }] = player.eventsOf('goalScored');
    expect(players[0]).toMatchObject({ count, points: count * each });
  });

  test('F85: each week gets any of its own six faces, and all are open from the start', () => {
    const seen = new Set();
    for (let n = 0; n < 60; n++) {
      const state = finspanRules.setup({ players: 2, side: 'B', seed: `${n}` });
      for (const { week, id } of finspanRules.view(state, null).goals) seen.add(`${week} ${id}`);
    }
    expect(seen).toEqual(new Set(GOAL_FACES.map(({ week, id }) => `${week} ${id}`)));
  });

  const sideB = { goals: ['young', null, null], step: 'endOfWeek' };

  test('F88: the most points gain 3 more, on side B only', () => {
    expect(goalPoints(finspanTable([young(1), young(2)], sideB), 1)).toEqual([1, 5]);
    expect(goalPoints(finspanTable([young(1), young(2)], { step: 'endOfWeek' }), 1)).toEqual([
      1, 2,
    ]);
  });

  test('F89: all who tie for the most gain the full 3', () => {
    expect(goalPoints(finspanTable([young(6), young(6), young(4)], sideB), 1)).toEqual([9, 9, 4]);
  });

  test('F90: nobody gains the bonus for 0 points', () => {
    expect(goalPoints(finspanTable([young(0), young(0)], sideB), 1)).toEqual([0, 0]);
  });

  test('a goal shows the standings as they are, and once scored as they were', () => {
    const [player, rival] = finspanTable([{}, {}], { turn: 6 });
    expect(player.view.goals[0].players.map(({ points }) => points)).toEqual([3, 3]);
    player.idle();
    rival.idle().dive({ site: 'purple' }).layEgg({ space: 'purple3' });
    expect(player.view.goals[0]).toMatchObject({ scored: true, players: [{}, { points: 3 }] });
  });
});

describe('game-end benefits', () => {
  const two = { blue0: { fish: 'layer' }, blue1: { fish: 'hatcher' } };
  const fish = { layer: atGameEnd(icons('egg')), hatcher: atGameEnd(icons('hatch')) };

  test('F65: they come only after week 4', () => {
    const table = finspanTable([{ ocean: { purple0: { fish: 'layer' } } }], { fish, week: 3 });
    idleUntil(table, ({ phase }) => phase === 'gameEnd');
    expect(table[0].eventsOf('abilityTriggered')).toEqual([]);
    expect(table[0].option('useAbility')).toMatchObject({
      args: { card: 'layer' },
      space: 'purple0',
    });
    expect(table[0].view.week).toBe(4);
  });

  test('F74: each is used once, in any order, and may wait for another to give it a use', () => {
    const table = ending([{ ocean: two }], { fish });
    const [player] = table;
    expect(player.offered()).toEqual(['useAbility layer', 'skip']);
    player.useAbility({ card: 'layer' }).layEgg({ space: 'blue0' });
    expect(player.offered()).toEqual(['useAbility hatcher', 'skip']);
    player.useAbility({ card: 'hatcher' }).hatch({ space: 'blue0' });
    expect(table.outcome.scores[0]).toMatchObject({ eggs: 0, young: 1 });
  });

  test('F75: players go clockwise from week 4’s first player, and lose what they skip', () => {
    const players = ['a', 'b', 'c'].map((id) => ({ ocean: { blue0: { fish: id } } }));
    const table = ending(players, {
      firstPlayer: '2',
      fish: { a: fish.layer, b: fish.layer, c: fish.layer },
    });
    for (const seat of ['2', '0', '1']) {
      expect(table.flow).toEqual({
        phase: 'gameEnd',
        current: seat,
        active: { [seat]: 'gameEnd' },
      });
      table[seat].skip();
    }
    expect(table.outcome.scores.map(({ eggs }) => eggs)).toEqual([0, 0, 0]);
  });

  test('F76: a fish played now gives its all-players benefit to those who have finished', () => {
    const [done, player] = ending([{}, { hand: ['giver'], ocean: { blue0: { fish: 'caller' } } }], {
      fish: { caller: atGameEnd(playInto('blue')), giver: forAll(whenPlayed(icons('hatch'))) },
    });
    player.useAbility({ card: 'caller' }).play('giver', 'blue1');
    expect(done.hatch({ space: 'green1' }).sees('green1').young).toBe(1);
  });

  test('F76, F77: a new fish’s benefit joins in, a covered one is lost, and a used one stands', () => {
    const [player] = ending([{ hand: ['long'], ocean: { ...two, blue2: { fish: 'caller' } } }], {
      fish: {
        ...fish,
        caller: atGameEnd(playInto('blue')),
        long: atGameEnd(eggOnEach('green'), { lengthCm: 30 }),
      },
    });
    player.useAbility({ card: 'layer' }).layEgg({ space: 'blue0' });
    const covering = (space) => player.useAbility({ card: 'caller' }).play('long', space);
    expect(covering('blue1').offered()).toEqual(['useAbility long', 'skip']);
    player.takeBack().takeBack();
    expect(covering('blue0').sees('blue0')).toMatchObject({ fish: 'long', eggs: 1 });
  });

  test('F66: an owner who stops cannot keep an all-players benefit from the others', () => {
    const table = ending([{ ocean: { blue0: { fish: 'giver' } } }], {
      fish: { giver: forAll(fish.layer) },
    });
    table[0].skip();
    table[1].layEgg({ space: 'purple3' });
    expect(table.outcome.scores.map(({ eggs }) => eggs)).toEqual([0, 3]);
  });
});

describe('the score sheet', () => {
  const under = (count) => ({ consumed: ['a', 'b', 'c'].slice(0, count) });

  test.each([
    ['noTokens', [under(1)], [{ eggs: 1 }, { young: 1 }, { school: true }]],
    ['oneConsumed', [under(1), under(2), { at: 'green1' }], [{}]],
    ['twoConsumed', [under(2), under(3)], [under(1)]],
    ['threeConsumed', [under(3), { at: 'green1', ...under(2) }], [under(2)]],
    [
      'exactlyTwoYoung',
      [{ young: 2, eggs: 1, school: true }],
      [{ young: 1 }, { young: 3, school: true }],
    ],
    ['school', [{ school: true }], [{ young: 2 }]],
    [
      'eggYoungAndSchool',
      [{ eggs: 1, young: 2, school: true }],
      [
        { eggs: 1, young: 1 },
        { eggs: 1, school: true },
        { young: 1, school: true },
      ],
    ],
    ['deepWater', [{ at: 'blue5' }], [{ at: 'green4' }]],
  ])('F78: game-end points for %s', (condition, holds, fails) => {
    const scorer = { lengthCm: 99, ability: { when: 'gameEnd', points: 7, condition } };
    const pointsFor = ({ at = 'blue0', ...space }) => {
      const ocean = { [at]: { fish: 'scorer', ...space } };
      return ending([{ ocean }], { fish: { scorer } }).outcome.scores[0].gameEnd;
    };
    expect(holds.map(pointsFor)).toEqual(holds.map(() => 7));
    expect(fails.map(pointsFor)).toEqual(fails.map(() => 0));
  });

  test('F79, F80, F81, F82: top fish, consumed fish, tokens and goals; no hand or discards', () => {
    const ocean = {
      green1: { fish: 'top', consumed: ['under'], eggs: 1 },
      blue5: { young: 4, school: true },
      green5: { school: true },
    };
    const table = ending([{ ocean, hand: ['held'], discards: ['gone'], goalPoints: [3, 0, 4] }], {
      fish: { top: { points: 8, lengthCm: 99 }, under: { points: 5 } },
    });
    const sheet = { goals: [3, 0, 4], gameEnd: 0, fish: 8, consumed: 2, eggs: 1, young: 4 };
    expect(table.outcome.scores[0]).toEqual({ ...sheet, schools: 12, total: 34 });
    expect(table[1].view.players[0].score).toEqual(table.outcome.scores[0]);
  });

  test.each([
    [[5, 4, 4], ['0'], 'mostPoints'],
    [[5, 5, 4], ['1'], 'mostCards'],
    [[5, 5, 5], ['1', '2'], 'sharedWin'],
  ])('F83: with totals like %j, %j win by %s', (points, winners, reason) => {
    const hands = [[], ['a'], ['b']];
    const table = ending(points.map((each, n) => ({ goalPoints: [each], hand: hands[n] })));
    expect(table.outcome).toMatchObject({ winners, reason, cardsInHand: [0, 1, 1] });
  });
});
