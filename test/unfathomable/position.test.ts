import { boardProps, unfathomablePosition } from 'bgio-fathom/testing';
import { createUnfathomable, unfathomableRules } from 'bgio-fathom/unfathomable';
import { Client } from 'boardgame.io/client';
import { expect, test } from 'vitest';
import { checkConserved } from './invariants';
import { mythos, tableAt } from './table';

const SPEC = {
  players: [
    { character: 'jeanne', space: 'galley', hand: ['S3', 'I1'], loyalty: ['human', 'cultist'] },
    { revealed: 'hybrid', hand: ['T5'], items: ['shotgun', 'binoculars'] },
    { mythos: ['M03'], spells: ['flesh-ward'] },
    {},
  ],
  current: '1',
  dials: { food: 2 },
  tracks: { ritual: 3 },
  waypoints: ['calm-waters', 'reef'],
  titles: { captain: '2' },
  deepOnes: { galley: 2, deep: 3 },
  passengers: { 'deck-8': 2, supply: 1 },
  monarchs: { hydra: 'water-4' },
  damage: { bridge: 'structural-any' },
  decks: { mythos: ['M40'], lore: ['L5', 'L1'], chaos: ['T1', 'W5'] },
  deckSizes: { will: 2, items: 1, mythos: 3 },
};

test('a position holds all that its spec names, and every component once', () => {
  const state = unfathomablePosition(SPEC);
  checkConserved(state);
  expect(unfathomableRules.view(state, '0')).toMatchObject({
    current: '1',
    waitingOn: ['1'],
    hand: ['I1', 'S3'],
    loyalty: 'cultist',
    dials: { fuel: 8, food: 2 },
    tracks: { travel: 0, ritual: 3 },
    distance: 6,
    awakened: true,
    titles: { captain: '2' },
    spaces: { galley: { deepOnes: 2 }, 'water-1': { deepOnes: 0 }, 'deck-8': { passengers: 2 } },
    supply: { deepOnes: 15, passengers: 1 },
    monarchs: { hydra: 'water-4', dagon: 'deep' },
    decks: { will: 2, items: 1, mythos: 3, loyalty: 0, damage: 8 },
    players: [
      { character: 'jeanne', space: 'galley', items: ['tool-kit'] },
      { revealed: 'hybrid', feat: false, improvement: 'binoculars' },
      { mythos: ['M03'], spells: ['flesh-ward'], handSize: 3 },
      { loyaltyCount: 2 },
    ],
  });
});

test('the tops of decks and the rolls come first card first', () => {
  const table = tableAt({
    players: [{ space: 'galley' }],
    decks: { lore: ['L5', 'L1'] },
    rolls: [7],
  });
  table[0].take('useSpace galley').draw({ skills: ['lore', 'lore'] });
  expect(table[0].eventsOf('drew')[0].cards).toEqual(['L5', 'L1']);
  expect(table.eventsOf('rolled')[0].face).toBe(7);
});

test('the same spec gives the same position, and another seed another', () => {
  expect(unfathomablePosition(SPEC)).toEqual(unfathomablePosition(SPEC));
  expect(unfathomablePosition({ seed: 'a' })).not.toEqual(unfathomablePosition({ seed: 'b' }));
});

test.each([
  [{ players: 7 }, /players/],
  [{ players: [{ hand: ['L5', 'L5', 'L5'] }, {}, {}] }, /"L5", or fewer/],
  [{ players: [{ hand: ['T1'] }, {}, {}] }, /U136/],
  [{ players: [{ character: 'arjun' }, { character: 'arjun' }, {}] }, /"arjun"/],
  [{ players: [{ space: 'water-1' }, {}, {}] }, /players.*space/],
  [{ players: [{ loyalty: ['cultist'] }, {}, {}] }, /"cultist"/],
  [{ players: [{ loyalty: ['human', 'human'] }, {}, {}] }, /no loyalty card/],
  [{ players: [{ mythos: ['M40'] }, {}, {}] }, /M40 cannot stay/],
  [{ players: [{ revealed: 'hybrid' }, {}, {}], titles: { keeper: '0' } }, /U118/],
  [{ current: '3' }, /not a seat/],
  [{ deepOnes: { bridge: 20, deep: 1 } }, /20 Deep Ones/],
  [{ deepOnes: { brig: 1 } }, /brig/],
  [{ passengers: { 'deck-1': 10 } }, /passenger/],
  [{ decks: { lore: ['W1'] } }, /"W1"/],
  [{ deckSizes: { spells: 21 } }, /0 to 20/],
  [{ rolls: [9] }, /rolls/],
  [{ hands: [] }, /hands/],
])('an impossible spec says why: %j', (spec, why) => {
  expect(() => unfathomablePosition(spec)).toThrow(why);
});

test('a game starts from a position, with the cards that it brought', () => {
  const from = unfathomablePosition({
    step: 'mythos',
    extraCards: { mythos: [mythos('lull')] },
    decks: { mythos: ['lull'] },
    characters: ['jamie', 'william', 'ishmael'],
  });
  const game = createUnfathomable({ from, hotseat: true });
  const client = Client({ game, numPlayers: 3, debug: false });
  client.moves.start();
  expect(client.getState().G.prompt).toMatchObject({ kind: 'crisis', card: 'lull' });
  expect(client.getState().G).toEqual(boardProps(from, '0').G);
});
