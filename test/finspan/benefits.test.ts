import { describe, expect, test } from 'vitest';
import { eggOnEach, finspanTable, forAll, icons, ifActivated, whenPlayed } from './table';

/** Seat 0 has just played `giver` at blue0, for this gain. */
function gaining(gain, spec = {}, { fish, giver, ...rest } = {}) {
  const [player] = finspanTable([{ ...spec, hand: ['giver', ...(spec.hand ?? [])] }], {
    fish: { giver: whenPlayed(gain, giver), ...fish },
    ...rest,
  });
  return player.play('giver', 'blue0');
}

describe('icons', () => {
  test('F42: each icon is optional, and what is unused is lost', () => {
    const player = gaining(icons('young', 'young', 'young'), { ocean: {} });
    player.addYoung({ space: 'green5' });
    expect(player.prompt.icons).toEqual(['young', 'young']);
    expect(player.skip().prompt).toBeNull();
    expect(player.me.score.young).toBe(1);
  });

  test('F43: icons go in any order, and one with no use yet may wait for another', () => {
    const player = gaining(icons('move', 'hatch', 'egg'), { ocean: {} });
    expect(new Set(player.prompt.options.map(({ move }) => move))).toEqual(
      new Set(['layEgg', 'skip', 'takeBack']),
    );
    player.layEgg({ space: 'blue0' }).hatch({ space: 'blue0' });
    player.moveYoung({ from: 'blue0', to: 'green0' });
    expect(player.sees('green0').young).toBe(1);
  });

  test('F44: a draw takes the top card, in a prompt that a board can recognise', () => {
    const player = gaining(icons('draw', 'draw'), {}, { deck: ['top', 'next'] });
    expect([player.prompt.kind, player.offered()]).toEqual(['draw', ['draw', 'skip']]);
    expect(player.draw().me.hand).toEqual(['top']);
    expect(player.draw().me.hand).toEqual(['top', 'next']);
  });

  test('F45: a recover takes any own discard, even one just paid', () => {
    const giver = { cost: { cards: 1 } };
    const player = gaining(icons('recover'), { hand: ['paid'], discards: ['old'] }, { giver });
    expect(player.offered()).toEqual(['recover old', 'recover paid', 'skip']);
    expect(player.recover({ card: 'paid' }).me).toMatchObject({
      hand: ['paid'],
      discards: ['old'],
    });
  });

  test('F46: a recover is a draw only while the discard pile is empty', () => {
    const player = gaining(icons('recover', 'recover'), { discards: ['old'] }, { deck: ['top'] });
    expect(player.refused('draw').code).toBe('notOffered');
    expect(player.recover({ card: 'old' }).draw().me.hand).toEqual(['old', 'top']);
  });

  test('F46: a draw does not use up a recover that has a card to take', () => {
    const player = gaining(icons('recover', 'draw'), { discards: ['old'] }).draw();
    expect(player.offered()).toEqual(['recover old', 'skip']);
  });

  test('F47, F56: an egg goes on any fish that has none, whatever young and school are there', () => {
    const ocean = { blue4: { eggs: 1 }, green1: { young: 2, school: true }, green5: { young: 1 } };
    const player = gaining(icons('egg', 'egg'), { ocean });
    expect(player.offered('layEgg')).toEqual(['layEgg blue0', 'layEgg green1', 'layEgg purple3']);
    player.layEgg({ space: 'blue0' });
    expect(player.offered('layEgg')).toEqual(['layEgg green1', 'layEgg purple3']);
  });

  test('F50: an egg hatches into a young in the same space', () => {
    const player = gaining(icons('hatch'));
    expect(player.offered()).toEqual(['hatch green1', 'hatch blue4', 'skip']);
    expect(player.hatch({ space: 'blue4' }).sees('blue4')).toMatchObject({ eggs: 0, young: 1 });
  });

  test('F51: a young may go on any space', () => {
    expect(gaining(icons('young')).offered('addYoung')).toHaveLength(18);
  });

  test('F53: a strictly shorter card goes from the hand under the fish, and does nothing', () => {
    const prey = whenPlayed(icons('draw'), {
      lengthCm: 19,
      zones: ['midnight'],
      cost: { eggs: 3 },
    });
    const player = gaining(icons('consume'), { hand: ['same', 'prey'] }, { fish: { prey } });
    expect(player.offered()).toEqual(['consume prey', 'skip']);
    expect(player.consume({ card: 'prey' }).prompt).toBeNull();
    expect(player.sees('blue0')).toMatchObject({ fish: 'giver', consumed: ['prey'] });
    expect(player.me.hand).toEqual(['same']);
  });
});

describe('egg on each', () => {
  const ocean = { blue2: { fish: 'shark' }, green5: { fish: 'ray' }, blue4: { eggs: 1 } };
  const fish = {
    shark: { lengthCm: 150, tags: ['predator', 'predator'] },
    ray: { lengthCm: 50, tags: ['venomous', 'predator'] },
  };

  test.each([
    ['blue', ['blue0', 'blue2']],
    ['estuary', ['blue0']],
    ['twilight', ['purple3']],
    ['deepWater', ['green5']],
    ['small', ['blue0', 'green1', 'purple3']],
    ['medium', ['green5']],
    ['large', ['blue2']],
    ['predator', ['blue2', 'green5']],
    ['venomous', ['green5']],
  ])('F48: each %s fish without an egg gets one', (match, spaces) => {
    const player = gaining(eggOnEach(match), { ocean }, { fish }).take('layEggs');
    const eggs = Object.values(player.me.ocean).flatMap(({ id, eggs }) => Array(eggs).fill(id));
    expect(eggs.sort()).toEqual([...spaces, 'blue4'].sort());
  });

  test('F49: it is one step, which may leave out any fish', () => {
    const player = gaining(eggOnEach('small'), { ocean }, { fish });
    expect(player.prompt).toMatchObject({ kind: 'eggOnEach', match: 'small' });
    expect(player.layEggs({ spaces: ['green1'] }).prompt).toBeNull();
    expect(player.me.score.eggs).toBe(2);
  });
});

describe('young and schools', () => {
  test('F52, F60: one token moves along its row or column, over fish and zones, and again', () => {
    const player = gaining(icons('move', 'move'), { ocean: { blue2: { young: 2 } } });
    const line = ['blue0', 'blue1', 'blue3', 'blue4', 'blue5', 'green2', 'purple2'];
    expect(player.reach('moveYoung', 'blue2')).toEqual(line);
    player.moveYoung({ from: 'blue2', to: 'blue5' }).moveYoung({ from: 'blue5', to: 'green5' });
    expect(['blue2', 'blue5', 'green5'].map((id) => player.sees(id).young)).toEqual([1, 0, 1]);
  });

  test('F57, F59: beside a school, any number of young stay young', () => {
    const player = gaining(icons('young'), { ocean: { green4: { young: 5, school: true } } });
    player.addYoung({ space: 'green4' });
    expect(player.sees('green4')).toMatchObject({ fish: null, young: 6, school: true });
  });

  test('F58: a third young forms a school at once, between two icons too', () => {
    const player = gaining(icons('hatch', 'move'), { ocean: { blue4: { eggs: 1, young: 2 } } });
    expect(player.hatch({ space: 'blue4' }).sees('blue4')).toMatchObject({
      young: 0,
      school: true,
    });
    expect(player.offered('moveYoung')).toEqual([]);
    expect(player.offered('moveSchool')).toHaveLength(7);
  });

  test('F59: when a school moves away or is paid, the young that are left form one', () => {
    const ocean = { green4: { young: 7, school: true } };
    const moved = gaining(icons('move'), { ocean }).moveSchool({ from: 'green4', to: 'green5' });
    const paid = gaining(icons('draw'), { ocean }, { giver: { cost: { schools: 1 } } });
    for (const player of [moved, paid]) {
      expect(player.sees('green4')).toMatchObject({ young: 4, school: true });
    }
  });

  test('F61: a school may not enter or pass a space with a school', () => {
    const ocean = { blue1: { school: true }, blue2: { young: 2 }, blue4: { school: true } };
    const player = gaining(icons('move'), { ocean });
    const free = ['blue0', 'blue2', 'blue3', 'green1', 'purple1'];
    expect(player.reach('moveSchool', 'blue1')).toEqual(free);
  });

  test('F62: a young passes anything but two young with no school, where it forms one', () => {
    const ocean = {
      green0: { young: 1 },
      green1: { young: 2, school: true },
      green3: { young: 2 },
    };
    const player = gaining(icons('move'), { ocean });
    const free = ['blue0', 'green1', 'green2', 'green3', 'purple0'];
    expect(player.reach('moveYoung', 'green0')).toEqual(free);
    player.moveYoung({ from: 'green0', to: 'green3' });
    expect(player.sees('green3')).toMatchObject({ young: 0, school: true });
  });
});

describe('all players', () => {
  test('F66: everyone gets the whole benefit, though the owner declines', () => {
    const [owner, rival] = finspanTable([{ hand: ['giver'] }, {}], {
      fish: { giver: forAll(whenPlayed(icons('hatch', 'move'))) },
    });
    owner.play('giver', 'blue0').skip();
    expect(rival.prompt).toMatchObject({
      icons: ['hatch', 'move'],
      source: { type: 'fish', seat: '0', card: 'giver', space: 'blue0' },
    });
    rival.hatch({ space: 'green1' }).moveYoung({ from: 'green1', to: 'green2' });
    expect([owner.sees('green2').young, rival.sees('green2').young]).toEqual([0, 1]);
  });

  test('F67: the owner goes first, then the others clockwise, and then the dive goes on', () => {
    const table = finspanTable([{}, { ocean: { green0: { fish: 'giver' } } }, {}], {
      currentPlayer: '1',
      deck: ['a', 'b', 'c', 'd', 'e', 'f'],
      fish: { giver: forAll(ifActivated(icons('draw', 'draw'))) },
    });
    table[1].dive({ site: 'green' });
    for (const seat of ['1', '2', '0']) {
      expect(table.flow).toMatchObject({ current: '1', active: { [seat]: 'draw' } });
      table[seat].draw().draw();
    }
    expect(table.map(({ me }) => me.hand.join(''))).toEqual(['ef', 'ab', 'cd']);
    expect(table[1].eventsOf('bonusEarned').at(-1).stop).toBe('bottom');
  });
});

describe('an empty deck', () => {
  const drawing = (players, deck, gain = icons('draw', 'draw')) => {
    const [first, ...others] = players;
    const table = finspanTable([{ ...first, hand: ['giver'] }, ...others], {
      deck,
      deckSize: deck.length,
      fish: { giver: forAll(whenPlayed(gain)) },
    });
    table[0].play('giver', 'blue0');
    return table;
  };

  test('F68: the last card drawn turns all discard piles into a new deck at once', () => {
    const [player, rival] = drawing([{ discards: ['a'] }, { discards: ['b', 'c'] }], ['last']);
    expect(player.draw().view.deckSize).toBe(3);
    expect([player.me.discards, rival.me.discards]).toEqual([[], []]);
    expect(player.view.events.map(({ type }) => type)).toEqual(['drew', 'reshuffled']);
    expect(['a', 'b', 'c']).toContain(player.draw().me.hand[1]);
  });

  test('F69: deck and discards run out in the middle of an all-players draw', () => {
    const table = drawing([{}, { discards: ['a', 'b'] }, {}], ['last']);
    table[0].draw().draw();
    table[1].draw();
    expect(table.map(({ me }) => me.hand.length)).toEqual([2, 1, 0]);
    expect(table.flow.active).toEqual({ 1: 'turn' });
  });

  test('F69: a later draw tries the reshuffle again', () => {
    const [player, rival] = drawing([{}, { discards: ['a'] }], [], icons('recover'));
    expect(player.draw().me.hand).toEqual(['a']);
    expect(rival.prompt.kind).toBe('turn');
  });
});
