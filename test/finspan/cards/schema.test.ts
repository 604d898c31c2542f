import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFishCards } from '../../../src/games/finspan/cards/schema';

const icons = (...list) => ({ type: 'icons', icons: list });
const sprat = {
  id: 'sprat',
  name: 'Sprat',
  cost: { eggs: 1 },
  zones: ['sunlight', 'twilight'],
  points: 2,
  lengthCm: 12.5,
  tags: ['predator', 'venomous'],
  ability: { when: 'whenPlayed', gain: icons('draw') },
};

test('two spellings of a card give the same record, byte for byte', () => {
  const wordy = {
    starter: false,
    band: undefined,
    ...sprat,
    cost: { consume: false, eggs: 1, cards: 0 },
    zones: ['twilight', 'sunlight', 'twilight'],
    tags: ['venomous', 'predator'],
    ability: { allPlayers: false, ...sprat.ability },
  };
  expect(readFishCards([wordy])).toStrictEqual([sprat]);
  expect(JSON.stringify(readFishCards([wordy]))).toBe(JSON.stringify([sprat]));
});

test.each([
  [{ id: 'forage-goby' }, 'id: must not be the id of a forage fish'],
  [{ id: 12 }, 'id: must be text'],
  [{ name: 'Sprat\u001b[2J' }, 'name: must be one line'],
  [{ cost: { cards: 10 } }, 'cost.cards: must be a whole number from 0 to 9 (found 10)'],
  [{ cost: { egg: 1 } }, 'cost: has no field "egg"'],
  [{ zones: [] }, 'zones: must be a list of 1 to 4'],
  [{ band: 'red' }, 'band: must be one of blue, purple, green (found "red")'],
  [{ points: 1.5 }, 'points: must be a whole number'],
  [{ points: undefined }, 'points: is missing'],
  [{ lengthCm: 0 }, 'lengthCm: must be a number above 0'],
  [{ lengthCm: Infinity }, 'lengthCm: must be a number above 0'],
  [
    { ability: { when: 'gameEnd', gain: icons() } },
    'ability.gain.icons: must be a list of 1 to 12',
  ],
  [{ ability: { when: 'gameEnd', gain: icons(...Array(13).fill('draw')) } }, 'of 1 to 12'],
  [{ ability: { when: 'gameEnd', gain: icons('a', 'b', 'c', 'd') } }, 'ability.gain.icons.3: '],
  [{ ability: { when: 'gameEnd', gain: { type: 'playFish', area: 'small' } } }, 'gain.area: '],
  [{ ability: { when: 'gameEnd', allPlayers: true, gain: icons('consume') } }, 'for all players'],
  [{ ability: { when: 'whenPlayed', points: 3, condition: 'school' } }, 'ability.when: points'],
  [{ ability: { when: 'gameEnd', points: 3, condition: 'sunny' } }, 'ability.condition: '],
  [{ ability: { ...sprat.ability, points: 3 } }, 'ability: has no field "points"'],
])('%j is refused', (change, words) => {
  expect(() => readFishCards([{ ...sprat, ...change }])).toThrow(words);
});

test('no name that every object has can be an id', () => {
  for (const id of Object.getOwnPropertyNames(Object.prototype)) {
    expect(() => readFishCards([{ ...sprat, id }]), id).toThrow('"Sprat", id: must');
  }
});

test('one error lists every problem, with its card and field', () => {
  const cards = [sprat, { ...sprat, name: 'Twin', points: -1 }, null];
  expect(() => readFishCards(cards)).toThrow(
    [
      'There are 3 problems:',
      '- cards[1], "Twin", points: must be a whole number from 0 to 99 (found -1)',
      '- cards[1], "Twin", id: "sprat" is already the id of cards[0]',
      '- cards[2]: must be an object (found null)',
    ].join('\n'),
  );
});

test('the whole result of the importer, or too long a list, is refused with the reason', () => {
  expect(() => readFishCards({ cards: [sprat], warnings: [] })).toThrow('Pass its `cards` field');
  expect(() => readFishCards(Array(5001).fill(sprat))).toThrow('the limit is 5000');
});

test('any value in any field gives a card or a message of ours', () => {
  const change = fc.tuple(fc.constantFrom(...Object.keys(sprat)), fc.anything());
  const property = fc.property(change, ([field, value]) => {
    try {
      readFishCards([{ ...sprat, [field]: value }]);
    } catch (error) {
      expect(error.message).toMatch(/^The cards cannot be read/);
      expect(error.message).not.toContain('Invalid input');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
