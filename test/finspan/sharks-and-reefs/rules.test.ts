import { createFinspanRules } from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { citedIn, readDoc } from '../../support/rule-ids';
import { forAll, icons, ifActivated, whenPlayed } from '../table';
import { diveToReef, expansions, reefs, reefsOf, reefTable, tokensOf } from './table';

const rules = createFinspanRules({ expansions });
const playing = (gain, spec = {}, fish = {}) => {
  const table = reefTable([{ ...spec, hand: ['giver', ...(spec.hand ?? [])] }], {
    fish: { giver: whenPlayed(gain), ...fish },
  });
  table[0].play('giver', 'blue5');
  return table;
};
const argsOf = (player, move) =>
  player.prompt.options
    .filter((option) => option.move === move)
    .map(({ args: { prompt: _, ...args } }) => args);
const typesOf = ({ events }) => events.map(({ type }) => type);

test('every rule and worked example is cited by the title of a test, and no other id is', () => {
  const ids = readDoc('rules/sharks-and-reefs.md').match(/(?<=\*\*)SE?\d+(?=\.)/g);
  expect(ids).toHaveLength(31 + 6);
  expect(citedIn('finspan/sharks-and-reefs', 'S')).toEqual(new Set(ids));
});

describe('setup', () => {
  test('S1, S2: 200 main cards and 15 starters, and the same deal', () => {
    const view = rules.view(rules.setup({ players: 5, seed: 'a' }), null);
    expect(view.deckSize).toBe(200 - 5 * 3);
    expect(view.players.map(({ hand, score }) => [hand.length, score.total])).toEqual(
      Array(5).fill([5, 3]),
    );
    expect(() => rules.setup({ players: 4, startersDealt: 4 })).toThrow('the set has 15');
    expect(view.expansions.sharksAndReefs.reefs).toEqual(Array(5).fill(reefs(0, 0, 0)));
  });
});

describe('the reef on a dive', () => {
  const stopsOf = (more) => {
    const table = reefTable(
      [{ ocean: { purple2: { fish: 'high', young: 1 }, purple3: { fish: 'low' } } }],
      {
        fish: { high: ifActivated(icons('draw')), low: ifActivated(icons('draw')) },
        ...more,
      },
    );
    const stops = [];
    for (table[0].dive({ site: 'purple' }); table[0].view.dive; table[0].skip())
      stops.push(table[0].view.dive.stop);
    return stops;
  };

  test('S5: it comes between the twilight bonus and row 3', () => {
    expect(stopsOf()).toEqual(['sunlight', 2, 'twilight', 'reef', 3, 'bottom']);
  });

  test('S5: by the other reading, it takes the place of the twilight bonus', () => {
    expect(stopsOf({ reefHidesTwilight: true })).toEqual(['sunlight', 2, 'reef', 3, 'bottom']);
  });

  test('S3, S6, S7: blue takes an egg, purple a young and green a card, once, from anywhere', () => {
    const spec = {
      hand: ['a', 'b'],
      ocean: { green1: { eggs: 1 }, blue0: { young: 2 }, green5: { school: true } },
    };
    const buy = (site, args) => {
      const [ann] = reefTable([spec]);
      const offered = argsOf(diveToReef(ann, site), 'buyCoral');
      ann.buyCoral(args);
      expect(ann.prompt?.kind).not.toBe('reef');
      return [
        offered,
        reefsOf(ann),
        tokensOf(ann, 'eggs'),
        tokensOf(ann, 'young'),
        ann.me.discards,
      ];
    };
    expect(buy('blue', { space: 'green1' })).toEqual([[{ space: 'green1' }], [1, 0, 0], 0, 2, []]);
    expect(buy('purple', { space: 'blue0' })).toEqual([[{ space: 'blue0' }], [0, 1, 0], 1, 1, []]);
    expect(buy('green', { card: 'b' })).toEqual([
      [{ card: 'a' }, { card: 'b' }],
      [0, 0, 1],
      1,
      2,
      ['b'],
    ]);
  });

  test('S6: it is skipped when the reef is full, or cannot be paid for', () => {
    const why = (spec) =>
      diveToReef(reefTable([spec])[0], 'green').events.find(({ type }) => type === 'reefPassed')
        ?.why;
    expect([why({ hand: ['a'], reefs: reefs(0, 0, 6) }), why({}), why({ hand: ['a'] })]).toEqual([
      'full',
      'cannotPay',
      undefined,
    ]);
  });

  test('S4: a reef hinders no move, and coral is no token', () => {
    const [ann] = playing(icons('move'), {
      reefs: reefs(6, 6, 6),
      ocean: { purple2: { young: 1 } },
    });
    expect(ann.reach('moveYoung', 'purple2')).toContain('purple5');
    expect(ann.view.goals[0].players[0].count).toBe(1);
  });
});

describe('needs', () => {
  const fish = { any: { need: { coral: 2 } }, green: { need: { coral: 1, reef: 'green' } } };
  const sitesFor = (coral, card) => {
    const [ann] = reefTable([{ hand: [card], reefs: coral }], { fish });
    return [...new Set(ann.spacesFor(card).map((space) => space.slice(0, -1)))];
  };

  test('S8: a column needs that much coral by itself', () => {
    expect([sitesFor(reefs(1, 1, 1), 'any'), sitesFor(reefs(2, 1, 3), 'any')]).toEqual([
      [],
      ['blue', 'green'],
    ]);
    const [ann] = reefTable([{ hand: ['any'] }], { fish });
    expect(ann.view.unplayable).toMatchObject([
      { code: 'needsCoral', message: 'any needs 2 coral in the reef of its dive site.' },
    ]);
  });

  test('S9: a colour confines the card to that column', () => {
    expect([sitesFor(reefs(6, 6, 0), 'green'), sitesFor(reefs(6, 6, 1), 'green')]).toEqual([
      [],
      ['green'],
    ]);
  });

  test('S10: it binds a free play, but not a card that is consumed', () => {
    expect(
      playing({ type: 'playFree' }, { hand: ['any', 'plain'] }, fish)[0].spacesFor('any'),
    ).toEqual([]);
    const [ann] = playing(
      icons('consume'),
      { hand: ['any'] },
      { any: { ...fish.any, lengthCm: 5 } },
    );
    expect(argsOf(ann, 'consume')).toEqual([{ card: 'any' }]);
  });
});

describe('icons', () => {
  test('S11: a coral icon feeds its own reef, unless that is full', () => {
    const [ann] = playing(icons('greenCoral', 'purpleCoral'), { reefs: reefs(0, 6, 0) });
    expect(argsOf(ann, 'addCoral')).toEqual([{ reef: 'green' }]);
    expect(reefsOf(ann.addCoral({ reef: 'green' }))).toEqual([0, 6, 1]);
  });

  test('S12: any coral is chosen anew each time, and a coloured icon is spent first', () => {
    const [ann] = playing(icons('anyCoral', 'blueCoral', 'anyCoral'), { reefs: reefs(0, 5, 0) });
    expect(ann.addCoral({ reef: 'blue' }).prompt.icons).toEqual(['anyCoral', 'anyCoral']);
    expect(argsOf(ann.addCoral({ reef: 'purple' }), 'addCoral')).toEqual([
      { reef: 'blue' },
      { reef: 'green' },
    ]);
  });

  test('S13: a scatter places exactly four young, in four different spaces', () => {
    const table = playing(icons('scatter'), { ocean: { blue0: { school: true } } });
    const send = (...spaces) => table[0].scatter({ from: 'blue0', spaces });
    expect(() => send('blue1', 'blue2', 'blue3')).toThrow();
    expect(() => send('blue1', 'blue1', 'blue2', 'blue3')).toThrow();
    send('blue0', 'green5', 'purple3', 'blue5');
    expect([tokensOf(table[0], 'school'), tokensOf(table[0], 'young')]).toEqual([0, 4]);
  });

  test('S14: schools form at once, also from young beside the school that left', () => {
    const ocean = {
      blue0: { school: true, young: 3 },
      green0: { young: 2 },
      green2: { school: true, young: 2 },
    };
    const [ann] = playing(icons('scatter'), { ocean });
    ann.scatter({ from: 'blue0', spaces: ['green0', 'green2', 'blue1', 'blue2'] });
    expect(
      ['blue0', 'green0', 'green2'].map((id) => [ann.sees(id).school, ann.sees(id).young]),
    ).toEqual([
      [true, 0],
      [true, 0],
      [true, 3],
    ]);
  });

  test('S15: with no school it is one young, and each icon goes by the ocean as it is', () => {
    const [ann] = playing(icons('scatter', 'scatter'), { ocean: { blue0: { young: 2 } } });
    expect([ann.offered('scatter').length, ann.offered('scatterYoung').length]).toEqual([0, 18]);
    ann.scatterYoung({ space: 'blue0' });
    expect([ann.offered('scatter').length, ann.offered('scatterYoung').length]).toEqual([1, 0]);
  });

  test('S16: any fish that is strictly longer consumes, a forage fish too', () => {
    const [ann] = playing(
      icons('anyConsume'),
      { hand: ['tiny', 'equal'] },
      { tiny: { lengthCm: 3 }, equal: { lengthCm: 20 } },
    );
    expect(argsOf(ann, 'feed')).toEqual([
      { card: 'tiny', space: 'blue4' },
      { card: 'tiny', space: 'blue5' },
    ]);
    expect(ann.feed({ card: 'tiny', space: 'blue4' }).sees('blue4')).toMatchObject({
      fish: 'forage-grenadier',
      consumed: ['tiny'],
    });
  });

  test('S22: each player uses their own reefs, and gets every icon', () => {
    const giver = forAll(whenPlayed(icons('blueCoral', 'blueCoral')));
    const [ann, ben] = reefTable([{ hand: ['giver'], reefs: reefs(5, 0, 0) }, {}], {
      fish: { giver },
    });
    ann.play('giver', 'blue0').addCoral({ reef: 'blue' });
    ben.addCoral({ reef: 'blue' }).addCoral({ reef: 'blue' });
    expect([reefsOf(ann), reefsOf(ben)]).toEqual([
      [6, 0, 0],
      [2, 0, 0],
    ]);
  });
});

describe('plays', () => {
  const dear = { cost: { cards: 3, schools: 2 } };

  test('S17: a free play costs nothing, may ask for a size or a tag, and chains', () => {
    const fish = {
      medium: whenPlayed({ type: 'playFree', only: 'electric' }, { ...dear, lengthCm: 50 }),
      large: { ...dear, lengthCm: 150, tags: ['electric'] },
    };
    const [ann] = playing(
      { type: 'playFree', only: 'medium' },
      { hand: ['medium', 'large', 'small'] },
      fish,
    );
    expect(ann.view.unplayable.map(({ card, code }) => `${card} ${code}`)).toEqual([
      'large notOnTerms',
      'small notOnTerms',
    ]);
    expect(ann.play('medium', 'green0').spacesFor('small')).toEqual([]);
    expect(ann.play('large', 'green0').me).toMatchObject({
      hand: ['small'],
      discards: [],
      diversLeft: 5,
    });
  });

  test('S18: it waives a consume cost too', () => {
    const [ann] = playing(
      { type: 'playFree' },
      { hand: ['eater'] },
      { eater: { cost: { consume: true } } },
    );
    expect(ann.play('eater', 'green0').sees('green0')).toMatchObject({
      fish: 'eater',
      consumed: [],
    });
  });

  test('S19: "if no coral" goes by the giving fish’s column, and the card may go anywhere', () => {
    const gain = { type: 'playFree', ifNoCoral: true };
    expect(
      playing(gain, { hand: ['a'], reefs: reefs(0, 3, 3) }, { a: dear })[0].spacesFor('a'),
    ).toContain('green0');
    const stopped = playing(gain, { hand: ['a'], reefs: reefs(1, 0, 0) });
    expect([stopped.waitingOn, typesOf(stopped)]).toEqual([
      ['1'],
      expect.arrayContaining(['wrongCoral']),
    ]);
  });

  test('S20: a play by a reef is paid for, in any row of a column with the coral', () => {
    const [ann] = playing(
      { type: 'playByReef', coral: 3 },
      { hand: ['a', 'b'], reefs: reefs(2, 3, 0) },
      { a: { cost: { cards: 1 } } },
    );
    expect(ann.spacesFor('a')).toEqual([0, 1, 2, 3, 4, 5].map((row) => `purple${row}`));
    expect(ann.play('a', 'purple5').me.discards).toEqual(['b']);
  });

  test('S21: a second benefit needs the coral, not the first part; this dive’s coral counts below the reef', () => {
    const twice = ifActivated({ type: 'twoParts', first: ['draw'], coral: 3, second: ['young'] });
    const spec = {
      hand: ['a'],
      reefs: reefs(0, 0, 2),
      ocean: { green0: { fish: 'high' }, green4: { fish: 'low' } },
    };
    const [ann] = reefTable([spec], { fish: { high: twice, low: twice } });
    const asked = [];
    for (ann.dive({ site: 'green' }); ann.view.dive;) {
      if (ann.prompt.source?.card) asked.push(`${ann.prompt.source.card} ${ann.prompt.icons}`);
      if (ann.prompt.kind === 'reef') ann.buyCoral({ card: 'a' });
      else ann.skip();
    }
    expect(asked).toEqual(['high draw', 'low draw', 'low young']);
  });
});
