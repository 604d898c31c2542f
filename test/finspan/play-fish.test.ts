import { SPACES } from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { finspanTable, icons, ifActivated, playInto, whenPlayed } from './table';

const holding = (fields, spec = {}, others = {}) =>
  finspanTable([{ ...spec, hand: ['fish', ...(spec.hand ?? [])] }], {
    fish: { fish: fields, ...others },
  })[0];

describe('costs', () => {
  test('F21: the whole cost is paid, then the fish is placed, then its ability resolves', () => {
    const cost = { cards: 1, eggs: 1, young: 1 };
    const player = holding(whenPlayed(icons('draw'), { cost }), { hand: ['a', 'b'] });
    player.play('fish', 'blue0');
    expect(player.prompt).toMatchObject({ kind: 'pay', card: 'fish', cost: 'cards', count: 1 });
    expect(player.view.playing).toEqual({ seat: '0', card: 'fish', space: 'blue0' });
    player.take('payCards').take('payEggs');
    expect(player.events.slice(2).map(({ type }) => type)).toEqual([
      'cardsPaid',
      'tokensPaid',
      'tokensPaid',
      'fishPlayed',
      'abilityTriggered',
    ]);
    expect(player.view.playing).toBeNull();
  });

  test('F21: a school that forms as a cost is paid cannot be part of that cost', () => {
    const ocean = { blue1: { school: true, young: 3 } };
    const player = holding({ cost: { schools: 2 } }, { ocean });
    expect(player.spacesFor('fish')).toEqual([]);
  });

  test('F21: young that are paid along with a school do not form a new one first', () => {
    const ocean = { blue1: { school: true, young: 3 } };
    const player = holding({ cost: { young: 1, schools: 1 } }, { ocean }).play('fish', 'blue0');
    expect(player.sees('blue1')).toMatchObject({ young: 2, school: false });
  });

  test('a fish that is half paid for is not called unplayable', () => {
    const player = holding({ cost: { cards: 1, eggs: 1 } }, { hand: ['a'] }).play('fish', 'blue0');
    expect(player.view).toMatchObject({ prompt: { cost: 'eggs' }, unplayable: [] });
  });

  test('F22: a card cost is other cards from the hand, which go to the discard pile', () => {
    expect(holding({ cost: { cards: 2 } }, { hand: ['a'] }).view.unplayable).toMatchObject([
      { card: 'fish', code: 'cannotPay', cost: 'cards', needs: 2, has: 1 },
    ]);
    const player = holding({ cost: { cards: 2 } }, { hand: ['a', 'b', 'c'] }, { a: { points: 9 } });
    player.play('fish', 'blue0');
    expect(player.option('payCards').args.cards).toEqual(['b', 'c']);
    expect(player.refused('payCards', { cards: ['fish', 'a'] }).code).toBe('notInPick');
    expect(player.refused('payCards', { cards: ['a'] }).code).toBe('tooFew');
    player.payCards({ cards: ['a', 'c'] });
    expect(player.me).toMatchObject({ hand: ['b'], discards: ['a', 'c'] });
  });

  test('F23: tokens are paid from any spaces of the ocean', () => {
    const ocean = { green5: { young: 2 }, blue2: { young: 1 }, green1: { eggs: 1 } };
    const player = holding({ cost: { young: 2, eggs: 1 } }, { ocean }).play('fish', 'green1');
    expect(player.refused('payYoung', { spaces: ['blue2', 'blue2'] }).code).toBe('notInPick');
    player.payYoung({ spaces: ['green5', 'green5'] });
    expect(player.me.score).toMatchObject({ eggs: 0, young: 1 });
    expect(player.sees('blue2').young).toBe(1);
  });

  test('F24: no token stands in for another', () => {
    const schooled = holding({ cost: { young: 1 } }, { ocean: { blue1: { school: true } } });
    expect(schooled.refused('playFish', { card: 'fish', space: 'blue0' })).toEqual({
      code: 'cannotPay',
      message: 'fish costs 1 young; you have none.',
    });
    const ocean = { blue1: { young: 2 }, blue2: { young: 2 } };
    expect(holding({ cost: { schools: 1 } }, { ocean }).spacesFor('fish')).toEqual([]);
    expect(holding({ cost: { eggs: 1 } }, { ocean }).spacesFor('fish')).toEqual([]);
  });

  test('F25: a consume cost needs a shorter fish to go on', () => {
    const player = holding({ cost: { consume: true }, lengthCm: 9 });
    expect(player.spacesFor('fish')).toEqual(['green1', 'purple3']);
    expect(player.refused('playFish', { card: 'fish', space: 'blue0' }).code).toBe('mustConsume');
    const tiny = holding({ cost: { consume: true }, lengthCm: 1 });
    expect(tiny.view.unplayable).toMatchObject([{ code: 'nothingToConsume' }]);
  });
});

describe('placing', () => {
  test('F26: a fish goes in one of its zones, and deep water is row 5 alone', () => {
    const rows = (zones) => {
      const spaces = holding({ zones }).spacesFor('fish');
      return spaces.map((id) => id.at(-1)).join('');
    };
    expect(rows(['twilight'])).toBe('333');
    expect(rows(['sunlight', 'midnight'])).toBe('000111222444555');
    expect(rows(['twilight', 'deepWater'])).toBe('333555');
  });

  test('F27: a band keeps a fish to one column', () => {
    const player = holding({ band: 'green', zones: ['midnight'] });
    expect(player.spacesFor('fish')).toEqual(['green4', 'green5']);
    expect(player.refused('playFish', { card: 'fish', space: 'blue5' }).code).toBe('wrongHabitat');
  });

  test('F28: any space without a fish will do, whatever tokens lie there', () => {
    const player = holding({ lengthCm: 1 }, { ocean: { green5: { young: 2, school: true } } });
    expect(player.spacesFor('fish')).toHaveLength(15);
    expect(player.play('fish', 'green5').sees('green5').fish).toBe('fish');
  });

  test('F29: a fish may go on a strictly shorter one, with no consume cost', () => {
    const ocean = { blue0: { fish: 'same' }, blue1: { fish: 'shorter' } };
    const player = holding({ lengthCm: 20 }, { ocean }, { shorter: { lengthCm: 19 } });
    expect(player.spacesFor('fish')).toContain('blue1');
    expect(player.refused('playFish', { card: 'fish', space: 'blue0' })).toEqual({
      code: 'notShorter',
      message: 'same at blue 0 is not shorter than fish.',
    });
  });

  test('F30, F31: the covered fish joins the stack, and the tokens stay', () => {
    const green1 = { fish: 'old', consumed: ['older'], eggs: 1, young: 2, school: true };
    const player = holding({ lengthCm: 99 }, { ocean: { green1 } }, { older: { lengthCm: 5 } });
    expect(player.play('fish', 'green1').sees('green1')).toEqual({
      ...green1,
      id: 'green1',
      fish: 'fish',
      consumed: ['forage-goby', 'older', 'old'],
    });
  });

  test('F32: a placed fish cannot be played again, or moved', () => {
    const player = holding(whenPlayed(icons('move')), { ocean: { blue2: { fish: 'placed' } } });
    expect(player.refused('playFish', { card: 'placed', space: 'blue1' }).code).toBe('notInHand');
    expect(player.play('fish', 'blue0').prompt).toBeNull();
  });

  test('in a full ocean only a longer fish can be played, and a dive still works', () => {
    const ocean = Object.fromEntries(SPACES.map(({ id }) => [id, { fish: `in-${id}`, eggs: 1 }]));
    const player = holding({}, { hand: ['long'], ocean }, { long: { lengthCm: 21 } });
    expect(player.view.unplayable).toMatchObject([{ card: 'fish', code: 'noSpace' }]);
    expect(player.spacesFor('long')).toHaveLength(18);
    player.dive({ site: 'purple' });
    expect(player.eventsOf('bonusEarned')).toHaveLength(4);
    expect(player.view.waitingOn).toEqual(['1']);
  });
});

describe('playing another fish', () => {
  test('F54: it goes in the named area, at full cost, without a diver, and such plays chain', () => {
    const player = holding(
      whenPlayed(playInto('purple')),
      { hand: ['second', 'third', 'dear', 'banded'] },
      {
        second: whenPlayed(playInto('deepWater'), { cost: { eggs: 2 }, zones: ['twilight'] }),
        dear: { cost: { schools: 1 } },
        banded: { band: 'green' },
      },
    );
    player.play('fish', 'blue0');
    expect(player.spacesFor('second')).toEqual(['purple3']);
    expect(player.view.unplayable).toMatchObject([
      { card: 'dear', code: 'cannotPay' },
      { card: 'banded', code: 'outsideArea', area: 'purple' },
    ]);
    expect(player.refused('playFish', { card: 'third', space: 'blue1' }).code).toBe('wrongArea');
    player.play('second', 'purple3');
    expect(player.spacesFor('third')).toEqual(['blue5', 'purple5', 'green5']);
    player.play('third', 'blue5');
    expect(player.me).toMatchObject({ diversLeft: 5, score: { fish: 3, eggs: 0 } });
  });

  test('F55: it may cover the fish that gave the benefit', () => {
    const player = holding(
      whenPlayed(playInto('estuary')),
      { hand: ['long'] },
      { long: { lengthCm: 21 } },
    );
    player.play('fish', 'blue0').play('long', 'blue0');
    expect(player.sees('blue0')).toMatchObject({ fish: 'long', consumed: ['fish'] });
  });
});

describe('timing', () => {
  test('F63: a when-played ability resolves once, after the fish is placed', () => {
    const [player, rival] = finspanTable([{ hand: ['fish'] }], {
      fish: { fish: whenPlayed(icons('egg')) },
    });
    player.play('fish', 'purple0').layEgg({ space: 'purple0' });
    rival.idle();
    expect(player.idle().eventsOf('abilityTriggered')).toHaveLength(1);
  });

  test('F64: an if-activated ability resolves on each of its owner’s dives, not when played', () => {
    const [player, rival] = finspanTable([{ hand: ['fish'] }], {
      fish: { fish: ifActivated(icons('young')) },
    });
    player.play('fish', 'purple0');
    for (const times of [0, 1, 2]) {
      rival.idle();
      expect(player.eventsOf('abilityTriggered')).toHaveLength(times);
      player.idle();
    }
  });
});
