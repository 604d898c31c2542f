import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { beforeAll, describe, expect, test } from 'vitest';
import { csvOf, gridOf, sheetOf, workbookOf } from '../../../bench/card-files';
import { lacksRetailCards, retailCardsText } from '../../support/needs';

describe.skipIf(lacksRetailCards())('the retail cards', () => {
  let rows, cards, warnings;
  beforeAll(() => {
    rows = JSON.parse(retailCardsText());
    ({ cards, warnings } = parseFinspanCards(retailCardsText()));
  });
  const card = (id) => cards.find((each) => each.id === String(id));
  const main = () => cards.filter((each) => !each.starter);
  const count = (holds) => main().filter(holds).length;

  test('all 135 load, known by their numbers, with no warning', () => {
    expect(cards.map(({ id }) => id)).toEqual(Array.from({ length: 135 }, (_, n) => `${n + 1}`));
    expect(cards.map(({ starter }) => starter ?? false)).toEqual(rows.map(({ id }) => id > 125));
    expect(warnings).toEqual([]);
  });

  test('each keeps its name, numbers, cost, band and tags', () => {
    for (const row of rows) {
      const { name, latin, points, lengthCm, cost, band, tags, ability } = card(row.id);
      expect([name, latin, points, lengthCm]).toEqual([
        row.name,
        row.latin,
        row.points,
        row.length,
      ]);
      expect([cost.cards, cost.eggs, cost.young, cost.schools, cost.consume && 1, band]).toEqual(
        [row.cardCost, row.eggCost, row.youngCost, row.schoolFishCost, row.consuming, row.band].map(
          (value) => value ?? undefined,
        ),
      );
      expect(ability.when.toLowerCase()).toBe(row.abilityType.toLowerCase());
      for (const tag of ['Predator', 'Bioluminescent', 'Camouflage', 'Electric', 'Venomous']) {
        expect(tags.filter((each) => each === tag.toLowerCase()).length).toBe(row[tag] ?? 0);
      }
    }
  });

  test('zones, icons and targets add up to the known profile', () => {
    const zones = ['sunlight', 'sunlight,twilight', 'sunlight,twilight,midnight', 'twilight'];
    expect(
      [...zones, 'twilight,midnight', 'midnight', 'deepWater'].map((key) =>
        count((each) => each.zones.join() === key),
      ),
    ).toEqual([54, 23, 12, 4, 25, 5, 2]);
    const gains = (when, allPlayers) =>
      main()
        .filter(({ ability }) => ability.when === when && ability.allPlayers === allPlayers)
        .flatMap(({ ability }) => ability.gain ?? []);
    const icons = (list) =>
      ['recover', 'draw', 'hatch', 'move', 'young', 'egg', 'consume'].map(
        (icon) => list.flatMap((gain) => gain.icons ?? []).filter((each) => each === icon).length,
      );
    expect(icons(gains('whenPlayed'))).toEqual([19, 17, 13, 12, 9, 5, 2]);
    expect(icons(gains('ifActivated'))).toEqual([8, 0, 8, 9, 0, 9, 7]);
    expect(icons(gains('ifActivated', true))).toEqual([0, 3, 3, 4, 0, 2, 0]);
    expect(icons(gains('gameEnd'))).toEqual([0, 0, 3, 2, 1, 0, 2]);
    const targets = (list, key) =>
      list
        .flatMap((gain) => gain[key] ?? [])
        .sort()
        .join(' ');
    const nine = 'blue deepWater estuary green large medium predator purple small';
    expect(targets(gains('whenPlayed'), 'match')).toBe(nine);
    expect(targets(gains('gameEnd'), 'match')).toBe(nine);
    expect(targets(gains('whenPlayed', true), 'match')).toBe(nine.replace('estuary ', ''));
    expect(targets(gains('whenPlayed'), 'area')).toBe(
      'deepWater estuary green purple purple sunlight',
    );
    expect(targets(gains('gameEnd'), 'area')).toBe('blue deepWater estuary green purple sunlight');
  });

  test.each([
    [1, 3, 'noTokens'],
    [31, 3, 'oneConsumed'],
    [8, 6, 'twoConsumed'],
    [4, 10, 'threeConsumed'],
    [30, 6, 'exactlyTwoYoung'],
    [70, 3, 'school'],
    [85, 10, 'eggYoungAndSchool'],
    [32, 5, 'deepWater'],
  ])('F78: card %i scores %i for %s', (id, points, condition) => {
    expect(card(id).ability).toEqual({ when: 'gameEnd', points, condition });
  });

  test('F45: [Discard] recovers a card', () => {
    expect(card(86).ability.gain.icons).toEqual(['recover', 'recover', 'recover']);
  });

  test('`sunlight: 4` is a plain sunlight fish', () => {
    expect(card(51).zones).toEqual(['sunlight']);
  });

  test('F26: `midnight: 2` is row 5 alone', () => {
    expect([card(44).zones, card(77).zones]).toEqual([['deepWater'], ['deepWater']]);
  });

  test('F48: egg on each needs no "on each"', () => {
    for (const id of [41, 42, 68, 69]) expect(card(id).ability.gain.type).toBe('eggOnEach');
  });

  test('consuming is a benefit, a condition or a cost', () => {
    expect(card(97).ability.gain.icons).toEqual(['consume']);
    expect(card(31).ability.condition).toBe('oneConsumed');
    expect(card(4).cost).toEqual({ consume: true });
  });

  test('[PlayFishBottomRow] only names row 5', () => {
    expect(card(2).ability.gain).toEqual({ type: 'playFish', area: 'deepWater' });
    expect(card(32).ability.gain).toBeUndefined();
  });

  test('18 of the 26 game-end abilities give benefits', () => {
    expect(count(({ ability }) => ability.when === 'gameEnd')).toBe(26);
    expect(count(({ ability }) => ability.when === 'gameEnd' && ability.gain)).toBe(18);
  });

  test('F66: "all players" comes from the ability, not from the double predator', () => {
    const doubled = ({ tags }) => tags.filter((tag) => tag === 'predator').length === 2;
    expect(count((each) => each.ability.allPlayers)).toBe(22);
    expect(count((each) => each.ability.allPlayers && doubled(each))).toBe(9);
  });

  test('as CSV, as a workbook and with 0 for null, they are the same cards', () => {
    const grid = gridOf(rows);
    const zeros = retailCardsText().replaceAll(':null', ':0');
    for (const file of [
      csvOf(grid),
      csvOf(grid, ';'),
      workbookOf({ Master: sheetOf(grid) }),
      zeros,
    ]) {
      expect(parseFinspanCards(file)).toEqual({ cards, warnings: [] });
    }
  });
});
