import { describe, expect, test } from 'vitest';
import { CHARACTERS } from '../../../src/games/unfathomable/cards/characters';
import {
  CHARACTER_IDS,
  DAMAGE_CARDS,
  PASSENGERS,
  REPAIR_COSTS,
  SKILL_TYPES,
} from '../../../src/games/unfathomable/cards/components';
import { BACKLASH } from '../../../src/games/unfathomable/cards/effects';
import { ITEMS } from '../../../src/games/unfathomable/cards/items';
import { MYTHOS } from '../../../src/games/unfathomable/cards/mythos';
import { SKILL_CARDS, skillDeck } from '../../../src/games/unfathomable/cards/skill-cards';
import { SPELLS } from '../../../src/games/unfathomable/cards/spells';
import { WAYPOINTS } from '../../../src/games/unfathomable/cards/waypoints';

const lineOf = (title) =>
  Object.keys(CHARACTERS).sort((a, b) => CHARACTERS[a].line[title] - CHARACTERS[b].line[title]);
const SUCCESSION = { captain: lineOf('captain'), keeper: lineOf('keeper') };

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function tally(keys) {
  const counts = {};
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

const checkOf = ({ crisis }) =>
  [crisis, crisis.either?.effects[0]].find((effect) => effect?.type === 'skillCheck');
const checks = MYTHOS.map(checkOf).filter(Boolean);

describe('U2: the mythos deck', () => {
  test('runs from M01 to M70', () => {
    expect(MYTHOS.map(({ id }) => id)).toEqual(
      Array.from({ length: 70 }, (_, n) => `M${String(n + 1).padStart(2, '0')}`),
    );
  });

  test('U68: has 30 checks, 21 choices and 19 combinations', () => {
    const kindOf = (card) =>
      card.crisis.type === 'choice' && checkOf(card) ? 'combination' : card.crisis.type;
    expect(tally(MYTHOS.map(kindOf))).toEqual({ skillCheck: 30, choice: 21, combination: 19 });
  });

  test('U73, U74: icons', () => {
    expect(tally(MYTHOS.map((card) => card.activate))).toEqual({
      deepOnes: 34,
      hydra: 18,
      dagon: 18,
    });
    expect(tally(MYTHOS.map((card) => card.advance))).toEqual({
      travel: 32,
      ritual: 25,
      either: 13,
    });
  });

  test('U69: choosers, with one of M61 to M70 for each character', () => {
    const choosers = MYTHOS.map(({ crisis }) => crisis.chooser ?? 'none');
    expect(tally(choosers.slice(0, 60))).toEqual({
      none: 30,
      captain: 15,
      currentPlayer: 9,
      keeper: 6,
    });
    expect(choosers.slice(60).sort()).toEqual(CHARACTER_IDS);
  });

  test('targets, skills and partial results', () => {
    expect(sum(checks.map((check) => check.target))).toBe(595);
    expect(tally(checks.map((check) => check.supporting.length))).toEqual({ 2: 39, 3: 10 });
    expect(tally(checks.flatMap((check) => check.supporting))).toEqual({
      influence: 22,
      lore: 21,
      observation: 22,
      strength: 22,
      will: 21,
    });
    const partials = checks.flatMap((check) => check.partial?.from ?? []);
    expect([partials.length, sum(partials)]).toEqual([16, 154]);
  });

  test('five cards can be kept', () => {
    expect(MYTHOS.filter((card) => card.kept).map(({ id }) => id)).toEqual([
      'M03',
      'M48',
      'M62',
      'M66',
      'M68',
    ]);
  });
});

test.each(SKILL_TYPES)('U3: the %s deck has 21 cards worth 51', (type) => {
  const values = skillDeck(type).map((id) => SKILL_CARDS[id].value);
  expect(tally(values)).toEqual({ 1: 7, 2: 5, 3: 4, 4: 3, 5: 2 });
});

test('U3: skill cards have 3 names in each plain deck and 5 in treachery', () => {
  const namesIn = (type) => new Set(skillDeck(type).map((id) => SKILL_CARDS[id].name)).size;
  expect(SKILL_TYPES.map(namesIn)).toEqual([3, 3, 3, 3, 3, 5]);
});

test('U36: each skill set has 5 cards, and the ten have 10 of each skill', () => {
  const sets = Object.values(CHARACTERS).map((character) => character.skills);
  expect(tally(sets.map((set) => set.length))).toEqual({ 5: 10 });
  expect(tally(sets.flat())).toEqual({
    influence: 10,
    lore: 10,
    observation: 10,
    strength: 10,
    will: 10,
  });
});

test('U30: each line of succession holds every character', () => {
  expect(SUCCESSION.captain.toSorted()).toEqual(CHARACTER_IDS);
  expect(SUCCESSION.keeper.toSorted()).toEqual(CHARACTER_IDS);
});

test('U2, U28: 20 items, of which 10 are starting items', () => {
  const kindOf = (item) => (item.weapon ? 'weapon' : item.improves ? 'improvement' : 'other');
  expect(tally(ITEMS.map(kindOf))).toEqual({ weapon: 4, improvement: 5, other: 11 });
  const starting = Object.values(CHARACTERS).map((character) => character.item);
  expect(ITEMS.filter(({ id }) => starting.includes(id))).toHaveLength(10);
});

test('U2: 20 spells of 19 names, and 8 with backlash', () => {
  const copies = (spells) => sum(spells.map((spell) => spell.copies ?? 1));
  const withBacklash = SPELLS.filter(
    ({ effects, power }) => effects.includes(BACKLASH) || power === 'ward',
  );
  expect([SPELLS.length, copies(SPELLS)]).toEqual([19, 20]);
  expect([withBacklash.length, copies(withBacklash)]).toEqual([7, 8]);
});

test('U2: 20 waypoints', () => {
  expect(tally(WAYPOINTS.map((card) => card.distance))).toEqual({ 2: 7, 3: 9, 4: 4 });
});

test('U2: 9 damage cards, of which 6 are structural', () => {
  expect(new Set(DAMAGE_CARDS).size).toBe(9);
  expect(DAMAGE_CARDS.filter((card) => card in REPAIR_COSTS)).toHaveLength(6);
});

test('U1: 9 passengers, with 8 souls and 1 sanity in all', () => {
  const faces = Object.values(PASSENGERS).flatMap((face) => Array(face.copies).fill(face));
  expect([
    faces.length,
    sum(faces.map((face) => face.souls)),
    sum(faces.map((face) => face.sanity)),
  ]).toEqual([9, 8, 1]);
});
