import { finspanPosition } from 'bgio-fathom/testing';
import { describe, expect, test } from 'vitest';
import { forecastWith } from '../../src/games/finspan/bot/evaluate';
import { goalRates } from '../../src/games/finspan/bot/goal-rates';
import { noteHand, TRAITS } from '../../src/games/finspan/bot/hand';
import { NETWORK } from '../../src/games/finspan/bot/network';
import { surveyOf } from '../../src/games/finspan/bot/survey';
import { GOAL_FACES } from '../../src/games/finspan/cards/goal-faces';
import { eggOnEach, fish, icons, ifActivated, playInto, whenPlayed } from '../finspan/table';

/** The starting ocean, with these cards in hand. */
function holding(extraCards, rest = {}) {
  const players = [{ hand: extraCards.map(({ id }) => id) }, {}];
  return finspanPosition({ players, extraCards, ...rest });
}

function traitsOf(card, ...others) {
  const state = holding([card, ...others]);
  const survey = surveyOf(state, '0', state.players[0].hand);
  const from = TRAITS.length * survey.cards.findIndex(({ profile }) => profile.fish.id === card.id);
  const values = noteHand(survey);
  return Object.fromEntries(TRAITS.map((name, n) => [name, values[from + n]]));
}

describe('of a card in hand, a bot notices', () => {
  test('what it prints', () => {
    const card = fish('a', ifActivated(icons('young', 'draw'), { points: 4, cost: { eggs: 2 } }));
    expect(traitsOf(card)).toMatchObject({
      points: 4,
      costsEggs: 2,
      costsCards: 0,
      activeDraws: 1,
      activeLays: 1,
      activeHatches: 1,
      playedDraws: 0,
      bonusForAllTokens: 0,
    });
  });

  test('F13, F22: what it lacks, with two eggs, one young and no other card', () => {
    const card = fish('a', { cost: { cards: 1, eggs: 2, young: 3 } });
    const lacks = { affordable: 0, lacksCards: 1, lacksEggs: 0, lacksYoung: 2 };
    expect(traitsOf(card)).toMatchObject(lacks);
    expect(traitsOf(fish('b', { cost: { eggs: 2 } })).affordable).toBe(1);
  });

  test('F10, F35: the zone bonuses that it could open, and the row that it could join', () => {
    // The purple space of the twilight row has a forage fish.
    expect(traitsOf(fish('a', { zones: ['twilight'] }))).toMatchObject({
      homes: 2,
      opensBlue: 1,
      opensPurple: 0,
      opensGreen: 1,
      joinsRow: 1,
      fillsRow: 0,
    });
  });

  test('F25, F28: whether there is a fish that it could consume', () => {
    const hunter = (lengthCm) =>
      fish('a', { lengthCm, zones: ['twilight'], cost: { consume: true } });
    // That forage fish is 3 cm long.
    expect(traitsOf(hunter(4))).toMatchObject({ hasHome: 0, homeless: 0, cheapCover: 1 });
    expect(traitsOf(hunter(3))).toMatchObject({ hasHome: 0, homeless: 1, cheapCover: 0 });
  });

  test('F13, F48: the fish that it would lay eggs on, of which two have one', () => {
    const card = fish('a', whenPlayed(eggOnEach('small')));
    expect(traitsOf(card)).toMatchObject({ matches: 3, matchesWithRoom: 1 });
  });

  test('F54: the other cards that it could bring with it', () => {
    const card = fish('a', whenPlayed(playInto('deepWater')));
    const others = [fish('deep', { zones: ['midnight'] }), fish('high', { zones: ['sunlight'] })];
    expect(traitsOf(card, ...others).followers).toBe(1);
  });
});

test('F86: a goal’s rates are its points for one more fish or token', () => {
  const state = holding([fish('whale', { lengthCm: 150 }), fish('sprat')]);
  const rates = (goal) =>
    goalRates(
      state,
      GOAL_FACES.find(({ id }) => id === goal),
    );
  expect(['whale', 'sprat'].map(rates('largeFish').fish)).toEqual([2, 0]);
  expect(rates('fullRows').fish('sprat')).toBeCloseTo(2 / 3);
  expect(rates('eggPairs').tokens).toEqual([1, 0, 0]);
  expect(rates('schools').tokens).toEqual([0, 0, 2]);
  expect(rates('fishWithoutTokens').tokens).toEqual([-1, -1, -1]);
});

describe('the forecast', () => {
  const forecast = forecastWith(NETWORK);

  test('does not read the face of a card that was drawn in a look ahead', () => {
    const [poor, rich] = [1, 9].map((points) => holding([fish('drawn', { points })]));
    expect(forecast.points(rich, '0', [])).toBe(forecast.points(poor, '0', []));
    expect(forecast.points(rich, '0', ['drawn'])).toBeGreaterThan(
      forecast.points(poor, '0', ['drawn']),
    );
  });

  test('holds a fish that lays eggs on each dive dearer than 7 points early, and cheaper late', () => {
    const cards = [fish('layer', ifActivated(icons('egg', 'hatch'))), fish('prize', { points: 7 })];
    const lead = (week, turn) => {
      const worth = forecast.holding(holding(cards, { week, turn }), '0');
      return worth('layer') - worth('prize');
    };
    expect(lead(1, 1)).toBeGreaterThan(0);
    expect(lead(4, 5)).toBeLessThan(0);
  });
});
