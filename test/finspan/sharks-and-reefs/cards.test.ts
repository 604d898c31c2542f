import { createFinspanRules, describe as say, FINSPAN_CARDS, sizeOf } from 'bgio-fathom/finspan';
import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import countBy from 'lodash/countBy.js';
import meanBy from 'lodash/meanBy.js';
import { describe, expect, test } from 'vitest';
import { readFishCards } from '../../../src/games/finspan/cards/schema';
import { toOurCardFile } from '../../../src/games/finspan/import/format';
import { lacksRetailCards, retailCardsWithExpansionText } from '../../support/needs';
import { fish, retailCards } from '../table';
import { expansions, retailReefCards } from './table';

const { cards } = sharksAndReefs;
const main = cards.filter(({ starter }) => !starter);

describe('our cards', () => {
  test('pass the schema unchanged, beside the base deck, with names of their own', () => {
    const all = [...FINSPAN_CARDS, ...cards];
    expect(readFishCards(all, expansions)).toEqual(all);
    expect(new Set(all.flatMap(({ name, latin }) => [name, latin])).size).toBe(2 * 215);
  });

  test('keep to the profile of the box', () => {
    const iconsOf = ({ cost }) =>
      Object.values(cost).reduce((sum, count) => sum + Number(count), 0);
    expect([main.length, cards.length]).toEqual([75, 80]);
    expect(countBy(main, ({ ability }) => ability.when)).toEqual({
      whenPlayed: 34,
      ifActivated: 28,
      gameEnd: 13,
    });
    expect(countBy(main, iconsOf)).toEqual({ 0: 6, 1: 25, 2: 26, 3: 18 });
    expect(
      countBy(
        main.filter(({ need }) => need),
        ({ ability }) => ability.when,
      ),
    ).toEqual({ whenPlayed: 17, ifActivated: 14, gameEnd: 6 });
    expect(main.filter(({ ability }) => ability.allPlayers)).toHaveLength(8);
    expect(Math.abs(meanBy(main, 'points') - 3.75)).toBeLessThan(0.2);
    const sizes = countBy(main, ({ lengthCm }) => sizeOf(lengthCm));
    for (const [size, count] of Object.entries({ small: 35, medium: 16, large: 24 })) {
      expect(Math.abs(sizes[size] - count), size).toBeLessThanOrEqual(3);
    }
  });

  test('are priced by the box’s rule, nearly all within a point', () => {
    const price = ({
      cost: { cards = 0, eggs = 0, young = 0, schools = 0, consume },
      need,
      ability,
    }) =>
      cards +
      2 * eggs +
      4 * young +
      12 * schools +
      (consume ? 3.5 : 0) +
      (need ? 1 : -1) +
      (ability.allPlayers ? 1.5 : 0);
    expect(
      main.filter((card) => Math.abs(card.points - price(card)) <= 1).length,
    ).toBeGreaterThanOrEqual(69);
  });

  test('say what they need and do', () => {
    const text = (id) =>
      say(
        cards.find((card) => card.id === id),
        { expansions },
      );
    expect(text('mandarinfish')).toContain(
      "Needs 1 coral in the purple reef, and goes only in that dive site. If activated: lay 1 egg; then, if this fish's reef has at least 3 coral, hatch 1 egg.",
    );
    expect(text('greenland-shark')).toContain(
      '5 points if each of your reefs has at least 3 coral',
    );
  });
});

describe.skipIf(lacksRetailCards())('the retail file', () => {
  test('gives all 215 cards with the expansion', () => {
    const added = retailReefCards().filter(({ expansion }) => expansion);
    expect([retailReefCards().length, added.length]).toEqual([215, 80]);
    expect(
      countBy(added.flatMap(({ need }) => (need ? `${need.reef ?? 'any'}:${need.coral}` : []))),
    ).toEqual({
      'any:2': 16,
      'any:1': 7,
      'green:2': 6,
      'green:1': 4,
      'purple:1': 2,
      'purple:2': 1,
      'blue:2': 1,
    });
    const gains = added.flatMap(({ ability }) => ability.gain ?? []);
    expect(
      countBy(gains.flatMap(({ icons, first, second }) => icons ?? [first, second].flat())),
    ).toMatchObject({
      blueCoral: 18,
      purpleCoral: 18,
      greenCoral: 13,
      anyCoral: 4,
      scatter: 14,
      anyConsume: 17,
    });
    expect(countBy(gains, 'type')).toMatchObject({ twoParts: 16, playFree: 7, playByReef: 2 });
    const ability = (id) => added.find((card) => card.id === id).ability;
    expect(['149', '192', '141', '209'].map((id) => ability(id).gain)).toEqual([
      { type: 'playFree', only: 'medium' },
      { type: 'playFree', only: 'medium' },
      { type: 'playFree', ifNoCoral: true },
      { type: 'playByReef', coral: 5 },
    ]);
    expect(['202', '206'].map(ability)).toMatchObject([
      { points: 5, condition: 'everyReef', atLeast: 3 },
      { points: 3, condition: 'ownReef', atLeast: 5 },
    ]);
  });

  test('gives the 135 base cards without it, and a table without it plays the same set', () => {
    const { cards: base, warnings } = parseFinspanCards(retailCardsWithExpansionText());
    expect([base, warnings]).toEqual([
      retailCards(),
      [expect.stringContaining('Left out 80 expansion cards')],
    ]);
    const setOf = (options) => createFinspanRules(options).setup({ players: 2 }).cardSet;
    expect(setOf({ cards: retailReefCards(), offers: expansions })).toBe(setOf({ cards: base }));
  });
});

describe('a home-made card', () => {
  const row = (fields) => {
    const card = {
      name: 'Nibbler',
      points: 1,
      length: 9,
      sunlight: 1,
      expansion: 'SR',
      abilityType: 'IfActivated',
      ability: '[AnyCoral]',
      ...fields,
    };
    return () => parseFinspanCards(JSON.stringify([card]), { expansions }).cards[0];
  };
  const SECOND = '[DrawCard] also, if [BlueCoral][BlueCoral] in this dive site: [UnSchoolFish]';

  test('is read from the table, and from our own format', () => {
    const card = row({ ability: SECOND, coralCost: 'Blue: 6' })();
    expect(card).toMatchObject({
      need: { coral: 6, reef: 'blue' },
      ability: { gain: { coral: 2, second: ['scatter'] } },
    });
    const file = JSON.stringify(toOurCardFile([card]));
    expect(parseFinspanCards(file, { expansions }).cards).toEqual([card]);
    expect(() => parseFinspanCards(file)).toThrow('"sharksAndReefs" is not among the expansions');
  });

  test.each([
    [{ coralCost: 'any:7' }, 'coralCost: must be blue, purple, green or any, and 1 to 6'],
    [{ coralCost: 'green:1', band: 'blue' }, 'coralCost: needs green coral, but its band is blue'],
    [{ ability: SECOND, band: 'blue', abilityType: 'WhenPlayed' }, 'only an if-activated ability'],
    [{ ability: SECOND }, 'not confined to that site'],
    [{ ability: `(all players) ${SECOND}`, band: 'blue' }, 'cannot be for all players'],
    [
      { ability: "[AllPlayers][FreePlayFishFromHand] if no [AnyCoral] in this fish's dive site" },
      'cannot be for all players',
    ],
    [{ ability: `[FishFromHand][ArrowDown]${'[AnyCoral]'.repeat(7)}` }, 'more than 6 coral'],
    [{ ability: '[FreePlayFishFromHand][Sun]' }, 'one size, one tag'],
    [{ ability: '[DrawCard] also [DrawCard]' }, 'a second benefit must read'],
    [{ expansion: '' }, 'belongs to an expansion'],
  ])('with %j is refused', (fields, message) => {
    expect(row(fields)).toThrow(message);
  });

  test('that needs the expansion is refused by a game without it', () => {
    const needy = fish('needy', { need: { coral: 1 } });
    expect(() => createFinspanRules({ cards: [needy] })).toThrow('has no field "need"');
  });
});
