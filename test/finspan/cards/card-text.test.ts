import { describe } from 'bgio-fathom/finspan';
import { expect, test } from 'vitest';
import { AREAS, SIZES, TAGS } from '../../../src/games/finspan/cards/card';
import { abilityText, costText } from '../../../src/games/finspan/text/card-text';
import { gainText } from '../../../src/games/finspan/text/kinds';
import { read } from '../../../src/text/phrase';
import { CONDITIONS, ICONS } from '../kinds';

test('a cost lists its parts', () => {
  expect(costText({})).toBe('nothing');
  expect(costText({ eggs: 1 })).toBe('1 egg');
  expect(costText({ cards: 2, eggs: 3, young: 2, schools: 1, consume: true })).toBe(
    '2 cards, 3 eggs, 2 young, 1 school and a shorter fish to consume',
  );
});

test('like icons are counted together', () => {
  expect(read(gainText({ type: 'icons', icons: ['move', 'draw', 'hatch', 'draw', 'move'] }))).toBe(
    'draw 2 cards, hatch 1 egg and move a young or a school 2 times',
  );
});

test('a card says all that it is', () => {
  const card = {
    id: 'ray',
    name: 'Ray',
    cost: { young: 1 },
    zones: ['twilight', 'deepWater'],
    band: 'green',
    points: 1,
    lengthCm: 50,
    tags: ['electric', 'electric', 'venomous'],
    ability: { when: 'ifActivated', allPlayers: true, gain: { type: 'eggOnEach', match: 'small' } },
  };
  expect(describe(card)).toBe(
    'Ray: 1 point, 50 cm (medium), electric ×2, venomous. Costs 1 young. ' +
      'Lives in twilight or deep water, in the green dive site only. ' +
      'If activated, all players: lay an egg on each of your small fish.',
  );
});

test('no two abilities read alike, and none shows an id', () => {
  const gains = [
    ...ICONS.map((icon) => ({ type: 'icons', icons: [icon] })),
    ...[...AREAS, ...SIZES, ...TAGS].map((match) => ({ type: 'eggOnEach', match })),
    ...AREAS.map((area) => ({ type: 'playFish', area })),
  ];
  const texts = [
    ...gains.map((gain) => ({ when: 'gameEnd', gain })),
    ...CONDITIONS.map((condition) => ({ when: 'gameEnd', points: 3, condition })),
  ].map(abilityText);
  expect(new Set(texts).size).toBe(texts.length);
  expect(texts.filter((text) => /undefined|[a-z][A-Z]/.test(text))).toEqual([]);
});
