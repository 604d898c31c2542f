import { createFinspanRules, GOAL_FACES } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { describe, expect, test } from 'vitest';
import { atGameEnd, forAll, icons, whenPlayed } from '../table';
import { expansions, reefs, reefTable } from './table';

const rules = createFinspanRules({ expansions });

describe('scoring', () => {
  test('S23: a point a coral, and 6, 8 and 5 for full reefs; game-end coral counts', () => {
    const sheet = (coral) => reefTable([{ reefs: coral, ocean: {} }])[0].me.score;
    expect(
      [reefs(6, 5, 0), reefs(0, 6, 0), reefs(1, 0, 6)].map((each) => sheet(each).total),
    ).toEqual([17, 14, 12]);
    const table = reefTable([{ reefs: reefs(5, 0, 0), ocean: { blue0: { fish: 'last' } } }], {
      fish: { last: atGameEnd(icons('blueCoral')) },
      step: 'gameEnd',
    });
    table[0].useAbility({ card: 'last' }).addCoral({ reef: 'blue' });
    expect(table.outcome.scores[0]).toMatchObject({ coral: 6, fullReefs: 6, total: 13 });
  });

  test('S24: every reef, and this fish’s reef', () => {
    const scores = (condition, points) => ({
      ability: { when: 'gameEnd', points, condition, atLeast: 3 },
    });
    const fish = { every: scores('everyReef', 10), own: scores('ownReef', 1) };
    const ocean = { blue0: { fish: 'every' }, green0: { fish: 'own' } };
    const points = (coral) => reefTable([{ ocean, reefs: coral }], { fish })[0].me.score.gameEnd;
    expect([reefs(3, 3, 3), reefs(6, 2, 3), reefs(6, 6, 2)].map(points)).toEqual([11, 1, 0]);
  });
});

describe('goals', () => {
  const goalsOf = (table) =>
    rules.view(rules.setup({ players: 2, ...table }), null).goals.map(({ id }) => id);

  test('S25: side A has the goals of the base game', () => {
    expect(goalsOf({})).toEqual(['eggsAndYoung', 'fullRows', 'schools']);
  });

  test('S26: side B has eight faces a week, of which the base game knows six', () => {
    const drawn = Array.from({ length: 120 }, (_, n) => goalsOf({ side: 'B', seed: `goal ${n}` }));
    expect([0, 1, 2].map((week) => new Set(drawn.map((goals) => goals[week])).size)).toEqual([
      8, 8, 8,
    ]);
    expect(GOAL_FACES).toHaveLength(18);
    expect(() => createFinspanRules({ goals: ['discards', null, null] })).toThrow(
      'a goal of week 1',
    );
    expect(
      sharksAndReefs.goalFaces.map(({ each, calm, stormy }) => `${each}${calm}${stormy}`).join(' '),
    ).toBe('114 114 214 213 136 125');
  });

  test('S27: a doubled tag is one tag', () => {
    const fish = { a: { tags: ['predator', 'predator'] }, b: { tags: ['predator', 'electric'] } };
    const [ann] = reefTable([{ ocean: { blue0: { fish: 'a' }, blue1: { fish: 'b' } } }], {
      fish,
      goals: [null, 'differentTags', null],
    });
    expect(ann.view.goals[1].players[0]).toMatchObject({ count: 2, points: 4 });
  });
});

describe('solo', () => {
  const afterCard = (solo, nautoma, more) => {
    const table = reefTable([{}], { solo, nautoma, ...more });
    table[0].idle();
    return table.spectator.view;
  };
  const coralOf = ({ expansions }) => expansions.sharksAndReefs.nautomaCoral;

  test('S28, S29: on a fish card it turns one egg into coral, without limit; with no egg, none', () => {
    const grown = [1, 2, 3, 4, 5].map((level) =>
      afterCard(level, { eggs: 2, coral: 20, next: [1] }),
    );
    expect(grown.map(coralOf)).toEqual([21, 21, 21, 22, 22]);
    expect(grown[0].nautoma).toMatchObject({ eggs: 1, fish: [expect.any(String)] });
    expect(
      [afterCard(2, { eggs: 0, next: [2] }), afterCard(2, { eggs: 2, next: [3] })].map(coralOf),
    ).toEqual([0, 0]);
  });

  test('S30: a point a coral, and at levels 3 and 5 a bonus for each six', () => {
    const sheets = [1, 2, 3, 4, 5].map(
      (solo) => reefTable([{}], { solo, nautoma: { coral: 13 } })[0].view.nautoma.score,
    );
    expect(sheets.map(({ coral, fullReefs }) => coral + fullReefs)).toEqual([13, 13, 23, 13, 23]);
  });

  test('S31: an all-players ability gives it eggs, and its coral goal is base plus markers', () => {
    const giver = forAll(whenPlayed(icons('blueCoral')));
    const nautoma = { eggs: 0, coral: 9, markers: 1, next: [3] };
    const table = reefTable([{ hand: ['giver'] }], {
      solo: 2,
      week: 2,
      goals: [null, 'coral', null],
      nautoma,
      fish: { giver },
    });
    expect(table[0].view.goals[1].nautoma.count).toBe(1 + 1);
    table[0].play('giver', 'blue0').skip();
    expect([
      table.events.find(({ type }) => type === 'nautomaGainedEggs').gained,
      coralOf(table[0].view),
    ]).toEqual([4, 9]);
  });

  test('SE6: a solo week', () => {
    const weekAt = (solo) => {
      const table = reefTable([{}], {
        solo,
        nautoma: { next: [5, 1, 4, 3, 2, 6] },
        deck: ['a', 'b', 'c'],
      });
      const stocks = [];
      while (table[0].view.week === 1) {
        const { eggs, young, schools } = table[0].idle().view.nautoma;
        stocks.push(`${eggs}${young}${schools}`);
      }
      return {
        stocks: stocks.join(' '),
        coral: coralOf(table[0].view),
        total: table[0].view.nautoma.score.total,
      };
    };
    const weeks = [1, 2, 3, 4, 5].map(weekAt);
    expect(new Set(weeks.map(({ stocks }) => stocks))).toEqual(
      new Set(['230 130 211 231 131 031']),
    );
    expect(weeks.map(({ coral }) => coral)).toEqual([3, 3, 3, 6, 6]);
    expect(weeks.map(({ total }) => total)).toEqual([20, 24, 28, 34, 42]);
  });
});
