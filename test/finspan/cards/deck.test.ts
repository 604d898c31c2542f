import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AREAS, SIZES, TAGS, sizeOf } from '../../../src/games/finspan/cards/card';
import { FINSPAN_CARDS } from '../../../src/games/finspan/cards/deck';
import { readFishCards } from '../../../src/games/finspan/cards/schema';
import { CONDITIONS, ICONS } from '../kinds';
import { lacksRetailCards, retailCardsPath } from '../../support/needs';

const main = FINSPAN_CARDS.filter((card) => !card.starter);
const starters = FINSPAN_CARDS.filter((card) => card.starter);
const mean = (cards) => cards.reduce((sum, card) => sum + card.points, 0) / cards.length;
const costIcons = ({ cost }) => Object.values(cost).reduce((sum, n) => sum + Number(n), 0);
const formOf = ({ ability }) =>
  `${ability.when} ${ability.allPlayers ? 'all' : (ability.gain?.type ?? 'points')}`;

function tally(cards, keyOf) {
  const counts = {};
  for (const key of cards.map(keyOf)) counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

/** The pricing rule that fits the retail deck. */
function fairPoints({ cost, ability }) {
  const { cards = 0, eggs = 0, young = 0, schools = 0, consume } = cost;
  const paid = cards + 2 * eggs + 4 * young + 12 * schools + (consume ? 3.5 : 0);
  if (ability.when === 'whenPlayed') return paid;
  if (ability.when === 'gameEnd') return paid - 0.5;
  if (ability.allPlayers) return paid + 2.5;
  return paid + (ability.gain.icons.length === 1 ? 0.5 : -0.5);
}

test('F2: 125 main cards and 10 starters, all different, and valid as they stand', () => {
  expect([main.length, starters.length]).toEqual([125, 10]);
  expect(new Set(FINSPAN_CARDS.map((card) => card.latin)).size).toBe(135);
  expect(readFishCards(FINSPAN_CARDS)).toEqual(FINSPAN_CARDS);
});

test('an id is the slug of the name', () => {
  for (const { id, name } of FINSPAN_CARDS) {
    expect(id).toBe(name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'));
  }
});

test('costs, sizes, zones and bands have the retail profile', () => {
  expect(tally(main, costIcons)).toEqual({ 1: 25, 2: 50, 3: 50 });
  expect(tally(main, (card) => sizeOf(card.lengthCm))).toEqual({
    small: 51,
    medium: 43,
    large: 31,
  });
  expect(tally(main, (card) => card.band ?? 'none')).toEqual({
    blue: 13,
    purple: 7,
    green: 6,
    none: 99,
  });
  expect(tally(main, (card) => card.zones.join(' '))).toEqual({
    sunlight: 54,
    'sunlight twilight': 23,
    'sunlight twilight midnight': 12,
    twilight: 4,
    'twilight midnight': 25,
    midnight: 5,
    deepWater: 2,
  });
});

test('abilities have the retail profile', () => {
  expect(tally(main, formOf)).toEqual({
    'whenPlayed icons': 26,
    'whenPlayed eggOnEach': 9,
    'whenPlayed playFish': 6,
    'whenPlayed all': 10,
    'ifActivated icons': 36,
    'ifActivated all': 12,
    'gameEnd eggOnEach': 9,
    'gameEnd points': 8,
    'gameEnd playFish': 6,
    'gameEnd icons': 3,
  });
});

test('points keep to the pricing rule, and their means to the retail ones', () => {
  expect(main.filter((card) => Math.abs(card.points - fairPoints(card)) > 1)).toEqual([]);
  expect(Math.abs(mean(main) - 4.35)).toBeLessThan(0.1);
  for (const [size, retail] of Object.entries({ small: 3.5, medium: 4.1, large: 6.1 })) {
    const sized = main.filter((card) => sizeOf(card.lengthCm) === size);
    expect(Math.abs(mean(sized) - retail), size).toBeLessThan(0.4);
  }
});

test('a band goes with an if-activated ability that suits its dive site', () => {
  const suits = { blue: ['recover', 'consume'], purple: ['egg'], green: ['hatch'] };
  for (const { band, ability } of FINSPAN_CARDS.filter((card) => card.band)) {
    expect(ability.when).toBe('ifActivated');
    expect(suits[band]).toEqual(expect.arrayContaining(ability.gain.icons));
  }
});

test('every icon, area, size, condition and tag is used', () => {
  const used = main.flatMap(({ tags, ability: { gain, condition } }) => [
    ...tags,
    ...(gain?.icons ?? [gain?.match ?? gain?.area ?? `if ${condition}`]),
  ]);
  const conditions = CONDITIONS.map((condition) => `if ${condition}`);
  expect(new Set(used)).toEqual(new Set([...ICONS, ...AREAS, ...SIZES, ...TAGS, ...conditions]));
});

test('F13: each starter can be paid for on the first turn', () => {
  expect(tally(starters, (card) => JSON.stringify(card.cost))).toEqual({
    '{"eggs":1}': 3,
    '{"eggs":2}': 1,
    '{"cards":1}': 2,
    '{"cards":2}': 4,
  });
  expect(mean(starters)).toBeCloseTo(2.3);
});

describe.skipIf(lacksRetailCards())('beside the retail deck', () => {
  test('no name or species is the same', () => {
    const retail = JSON.parse(readFileSync(retailCardsPath, 'utf8'));
    const taken = new Set(retail.flatMap((card) => [card.name, card.latin]));
    expect(FINSPAN_CARDS.filter((card) => taken.has(card.name) || taken.has(card.latin))).toEqual(
      [],
    );
  });
});
