/** The worked examples, on the retail cards, which are known here by their ids alone. */
import { describe, expect, test } from 'vitest';
import { lacksRetailCards } from '../../support/needs';
import { reefs, reefsOf, reefTable, retailReefCards, tokensOf } from './table';

describe.skipIf(lacksRetailCards())('the worked examples of Sharks & Reefs', () => {
  const HAND = ['10', '11', '12', '13', '14'];
  const START = { green1: { eggs: 1 }, blue4: { eggs: 1 }, purple2: { young: 1 } };
  const at = (spec, more) =>
    reefTable([{ hand: HAND, ...spec }], { cards: retailReefCards(), ...more });
  const pay = (player) => {
    while (player.prompt?.kind === 'pay') player.take(player.prompt.options[0]);
    return player;
  };
  const tokens = (player) => ['eggs', 'young', 'school'].map((token) => tokensOf(player, token));

  test('SE1: first dives', () => {
    const blue = at({})[0].dive({ site: 'blue' }).buyCoral({ space: 'green1' }).draw().draw();
    expect([reefsOf(blue), blue.me.hand.length, tokens(blue)]).toEqual([[1, 0, 0], 7, [1, 1, 0]]);
    const purple = at({})[0]
      .dive({ site: 'purple' })
      .layEgg({ space: 'purple3' })
      .buyCoral({ space: 'purple2' });
    expect([reefsOf(purple), tokens(purple)]).toEqual([
      [0, 1, 0],
      [3, 0, 0],
    ]);
    const green = at({})[0]
      .dive({ site: 'green' })
      .hatch({ space: 'green1' })
      .buyCoral({ card: '10' });
    expect([reefsOf(green), green.me.hand.length, green.me.discards]).toEqual([
      [0, 0, 1],
      4,
      ['10'],
    ]);
  });

  test('SE2: needs', () => {
    const [ann] = at({ hand: ['154', '146', '145', '142', '10'], reefs: reefs(2, 1, 1) });
    expect(['154', '146', '145', '142'].map(ann.spacesFor)).toEqual([
      ['green0', 'green1', 'green2'],
      ['green1', 'purple3'],
      [],
      ['blue0', 'blue1', 'blue2'],
    ]);
    pay(ann.play('142', 'blue0')).addCoral({ reef: 'green' }).scatterYoung({ space: 'blue0' });
    expect([reefsOf(ann), ann.me.hand.length, tokens(ann)]).toEqual([[2, 1, 2], 3, [2, 1, 0]]);
  });

  test('SE3: second benefits', () => {
    const [ann] = at({
      reefs: reefs(0, 2, 0),
      ocean: { ...START, purple0: { fish: '144' }, purple4: { fish: '180' } },
    });
    ann.dive({ site: 'purple' });
    for (const space of ['purple0', 'purple3', 'purple4']) ann.layEgg({ space });
    ann.buyCoral({ space: 'purple2' }).draw();
    expect([ann.prompt, reefsOf(ann), tokens(ann), ann.me.hand.length]).toEqual([
      null,
      [0, 3, 0],
      [5, 0, 0],
      6,
    ]);
  });

  test('SE4: scatter', () => {
    const points = ({ me }) => me.score.young + me.score.schools;
    const played = (spec) => {
      const [ann] = at({ hand: ['207', ...HAND], reefs: reefs(2, 2, 2), ...spec });
      return pay(ann.play('207', ann.spacesFor('207')[0]));
    };
    const ann = played({
      ocean: { blue0: { school: true }, blue1: { young: 2 }, blue2: { young: 2 } },
    });
    ann.scatter({ from: 'blue0', spaces: ['blue0', 'purple0', 'blue1', 'blue2'] });
    expect([points(ann), ann.offered('scatterYoung')]).toEqual([14, []]);
    ann.scatter({ from: 'blue1', spaces: ['blue0', 'purple0', 'green0', 'purple1'] });
    expect([points(ann), tokens(ann)]).toEqual([12, [0, 6, 1]]);
    const early = played({}).scatterYoung({ space: 'purple2' }).scatterYoung({ space: 'purple2' });
    expect(early.sees('purple2').school).toBe(true);
  });

  test('SE5: the end', () => {
    const ocean = {
      blue0: { fish: '181' },
      blue1: { fish: '206' },
      green0: { fish: '202' },
      purple3: { fish: '141' },
    };
    const spec = { hand: ['5'], discards: ['10', '11'], reefs: reefs(5, 0, 6), ocean };
    const coral = (ann) =>
      ann.useAbility({ card: '181' }).addCoral({ reef: 'blue' }).addCoral({ reef: 'purple' });

    const best = at(spec, { step: 'gameEnd' });
    best[0].useAbility({ card: '141' }).play('5', 'green2');
    while (best[0].prompt.kind !== 'gameEnd') best[0].skip();
    coral(best[0]);
    expect(best.outcome.scores[0]).toMatchObject({
      gameEnd: 3,
      fish: 20,
      consumed: 1,
      coral: 13,
      fullReefs: 11,
      total: 48,
    });
    const hasty = at(spec, { step: 'gameEnd' });
    coral(hasty[0]);
    expect(hasty.outcome.scores[0].total).toBe(44);

    const mat = {
      ...spec,
      hand: [],
      reefs: reefs(6, 1, 6),
      ocean: { ...ocean, green2: { fish: '5' } },
    };
    const points = (goals) =>
      at(mat, { goals })[0].view.goals.map(({ players }) => players[0].points);
    expect([
      points(['sunlightFish', 'coral', 'lowPointFish']),
      points(['discards', 'differentTags', 'highPointFish']),
    ]).toEqual([
      [5, 26, 2],
      [2, 8, 1],
    ]);
  });
});
