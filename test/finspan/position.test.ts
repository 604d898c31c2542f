import { finspanRules } from 'bgio-fathom/finspan';
import { finspanPosition, finspanRulesFor } from 'bgio-fathom/testing';
import { expect, test } from 'vitest';
import { fish } from './table';

const extraCards = [
  fish('sprat'),
  fish('shark', { lengthCm: 200, zones: ['sunlight'], cost: { consume: true } }),
  fish('speck', { lengthCm: 2 }),
];
const viewOf = (spec) => {
  const state = finspanPosition({ extraCards, ...spec });
  return finspanRulesFor(state).view(state, null);
};

test('an empty spec is a new game for two, the same each time, that the shipped rules play', () => {
  const view = finspanRules.view(finspanPosition(), '0');
  expect(view).toMatchObject({ week: 1, deckSize: 119, prompt: { kind: 'turn', diversLeft: 6 } });
  expect(view.players.map(({ hand, score }) => [hand.length, score.total])).toEqual([
    [5, 3],
    [5, 3],
  ]);
  expect(finspanPosition()).toEqual(finspanPosition());
  expect(finspanPosition({ seed: 'other' }).deck).not.toEqual(finspanPosition().deck);
});

test('the divers follow from whose turn it is', () => {
  const view = viewOf({ players: 4, week: 3, turn: 4, firstPlayer: '2', currentPlayer: '0' });
  expect(view).toMatchObject({ phase: 'week3', waitingOn: ['0'] });
  expect(view.players.map(({ diversLeft }) => diversLeft)).toEqual([3, 3, 2, 2]);
});

test('a sample of a position with a short deck has the same cards in it', () => {
  const state = finspanPosition({ extraCards, deck: ['sprat'], deckSize: 4 });
  const rules = finspanRulesFor(state);
  expect(rules.sample(rules.view(state, '1'), 'x').deck.sort()).toEqual(state.deck.toSorted());
});

const ocean = (spaces) => ({ players: [{ ocean: spaces }, {}] });

test.each([
  [{ deck: ['nessie'] }, /no card "nessie"/],
  [{ deck: ['sprat'], players: [{ hand: ['sprat'] }, {}] }, /sprat is named twice/],
  [ocean({ red1: {} }), /red1/],
  [ocean({ blue5: { fish: 'shark' } }), /seat 0, blue5: shark cannot live there/],
  [ocean({ blue0: { fish: 'shark' } }), /shark must lie on a fish/],
  [ocean({ blue4: { fish: 'speck' } }), /forage-grenadier is not shorter than speck/],
  [ocean({ blue0: { consumed: ['speck'] } }), /only under another card/],
  [ocean({ blue0: { eggs: 1 } }), /an egg lies only on a fish/],
  [ocean({ blue4: { eggs: 2 } }), /eggs: .* from 0 to 1/],
  [ocean({ blue0: { young: 3 } }), /would have formed a school/],
  [{ players: [{ dives: ['blue'] }, {}], turn: 1 }, /more dives than its 0 turns/],
  [{ players: [{ goalPoints: [4] }, {}] }, /goalPoints names a week that is not over/],
  [{ players: 6 }, /players: .* from 2 to 5/],
  [{ turn: 7 }, /a week has 6 turns/],
  [{ currentPlayer: '2' }, /"2" is not a seat/],
  [{ step: 'gameEnd', week: 2 }, /ends after week 4/],
  [{ deckSize: 500 }, /cards are left for the deck/],
  [{ deck: ['sprat'], deckSize: 0 }, /more cards than the deckSize/],
  [{ hands: [] }, /hands/],
  [{ nautoma: {} }, /only with the option solo/],
  [{ solo: 1, nautoma: { markers: 1 } }, /no markers at level 1/],
  [{ solo: 2, nautoma: { next: [1, 1] } }, /one of each action card/],
  [{ solo: 2, ravel: 2, nautoma: { ravelCard: { site: 'blue', rows: [0, 1] } } }, /six Ravel/],
])('%j is an error that says why', (spec, why) => {
  expect(() => viewOf(spec)).toThrow(why);
});
