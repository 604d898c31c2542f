import { OPEN_SPACES } from '../../../src/games/unfathomable/cards/board';
import { expect, test } from 'vitest';
import { facing, gain, lose, mythos, resolve, tableAt } from '../table';

const LULL = { extraCards: { mythos: [mythos('lull')] }, decks: { mythos: ['lull'] } };
const ELEVEN = ['I1', 'I1', 'I1', 'I1', 'I1', 'I1', 'I2', 'I2', 'I2', 'I2', 'I5'];
const ones = (initial, count) => Array(count).fill(`${initial}1`);

test('U4: a dial stops at 10', () => {
  expect(resolve([gain('food', 3)]).view.dials.food).toBe(10);
});

test('U35, U39, U40: a turn is skills, actions, mythos and discards, and then it passes left', () => {
  const table = tableAt({
    ...LULL,
    step: 'receiveSkills',
    current: '2',
    players: [{}, {}, { hand: ELEVEN }],
  });
  const player = table[2];
  expect([table.flow.phase, player.hand.length]).toEqual(['actions', 16]);
  player.endActions();
  expect([table.flow.phase, table.view.mythos]).toEqual(['mythos', 'lull']);
  player.chooseOption({ option: 0 });
  expect(table.flow.phase).toBe('discard');
  player.take('discard');
  expect(table.flow).toEqual({ phase: 'actions', current: '0', active: { 0: 'action' } });
  expect(table.eventsOf('mythosDrawn')).toHaveLength(1);
});

test('U36: a player draws their skill set, and one card for the active improvement', () => {
  const table = tableAt({
    step: 'receiveSkills',
    players: [{ character: 'jamie', items: ['binoculars'] }],
  });
  expect(table[0].hand.map(([initial]) => initial).join('')).toBe('OSSSWW');
});

test('U37: a draw from several decks is named whole', () => {
  const table = tableAt({ players: [{ hand: ['O1'] }] });
  table[0].playCard({ card: 'O1' });
  expect(table[0].refused('draw', { skills: ['will'] }).message).toMatch(/2/);
  table[0].draw({ skills: ['will', 'lore'] });
  expect(table[0].hand.map(([initial]) => initial)).toEqual(['L', 'W']);
});

test('U38: two actions, the same one if you like, and granted ones add to them', () => {
  const table = tableAt(LULL);
  table[0].move({ to: 'bridge' }).move({ to: 'galley' });
  expect(table.flow.phase).toBe('mythos');
  const gritty = tableAt({ players: [{ hand: ['W5'] }] });
  expect(gritty[0].playCard({ card: 'W5' }).prompt).toMatchObject({ kind: 'action', left: 3 });
});

test('U40: all who hold more than 10 cards discard, from the current player, and only now', () => {
  const hand = [...ones('W', 7), ...ones('S', 5)];
  const table = tableAt({ ...LULL, current: '2', players: [{}, { hand: ELEVEN }, { hand }] });
  table[2].endActions().chooseOption({ option: 0 });
  expect(table.waitingOn).toEqual(['2']);
  table[2].discard({ cards: ['S1', 'W1'] });
  table[1].discard({ cards: ['I5'] });
  expect(table.view.players.slice(1).map(({ handSize }) => handSize)).toEqual([10, 10]);
  expect(table.view.discards).toMatchObject({ influence: 'I5', strength: 'S1' });
});

test('U12, U41: a move goes to any deck space or room, past enemies and damage', () => {
  const table = tableAt({
    deepOnes: { 'cargo-hold': 3, bridge: 1 },
    damage: { bridge: 'structural-any' },
  });
  const others = OPEN_SPACES.filter((space) => space !== 'cargo-hold');
  expect(others).toHaveLength(13);
  expect(table[0].offered('move')).toEqual(others.map((space) => `move ${space}`));
  expect(table[0].move({ to: 'bridge' }).me.space).toBe('bridge');
});

test('U42: only an enemy in your own space can be attacked', () => {
  const table = tableAt({
    players: [{}, { revealed: 'hybrid' }, {}],
    deepOnes: { 'cargo-hold': 2, galley: 1 },
  });
  expect(table[0].offered('attack')).toEqual(['attack cargo-hold deepOne', 'attack cargo-hold 1']);
});

test('U43: one passenger is rescued unseen, whatever enemies are there', () => {
  const table = tableAt({
    players: [{ space: 'deck-3' }],
    passengers: { 'deck-3': 2 },
    deepOnes: { 'deck-3': 1 },
  });
  table[0].rescue();
  expect(table.passengers).toEqual({ 'deck-3': 1 });
  expect(table.view.supply.passengers).toBe(8);
  expect(table.events.at(-1)).not.toHaveProperty('face');
});

test('U44, U45: from the trader clockwise, all who are there offer items, to take or refuse', () => {
  const table = tableAt({
    current: '1',
    players: [
      { items: ['shotgun', 'plimsolls'] },
      {},
      { items: ['tool-kit'], revealed: 'hybrid' },
      { space: 'bridge' },
    ],
  });
  table[1].trade();
  expect(table[2].offered()).toEqual(['offer tool-kit 0', 'offer tool-kit 1', 'decline']);
  table[2].offer({ item: 'tool-kit', to: '1' });
  table[1].decline();
  table[2].decline();
  table[0].offer({ item: 'shotgun', to: '2' });
  table[2].accept();
  table[0].decline();
  expect(table.view.players.map(({ items }) => items)).toEqual([
    ['plimsolls'],
    [],
    ['tool-kit', 'shotgun'],
    [],
  ]);
  expect(table[1].prompt).toMatchObject({ kind: 'action', left: 1 });
});

test('U45: a trade needs two characters and an item', () => {
  expect(tableAt()[0].offered()).not.toContain('trade');
  expect(
    tableAt({ players: [{ items: ['shotgun'], space: 'bridge' }] })[0].offered(),
  ).not.toContain('trade');
});

test('U46: a skill card is shown, resolved and then discarded; an item stays', () => {
  const table = tableAt({ players: [{ hand: ['O2'], items: ['plimsolls'] }] });
  table[0].playCard({ card: 'O2' });
  expect([table.eventsOf('played')[0].card, table.view.discards.observation]).toEqual(['O2', null]);
  table[0].take('draw');
  expect(table.view.discards.observation).toBe('O2');
  expect(table[0].take('use item plimsolls').me.items).toEqual(['plimsolls']);
});

test('U48: only the holder of a Hybrid or Cultist card may reveal', () => {
  const offered = (loyalty) => tableAt({ players: [{ loyalty }, {}, {}, {}] })[0].offered('reveal');
  expect([['human'], ['hybrid'], ['cultist']].map(offered)).toEqual([
    [],
    ['reveal hybrid'],
    ['reveal cultist'],
  ]);
});

test('U49: "cannot attack" beats a card that attacks', () => {
  const table = tableAt({
    players: [{ mythos: ['M62'], items: ['shotgun'], hand: ['S3'] }],
    deepOnes: { 'cargo-hold': 1 },
  });
  expect(['attack', 'use', 'playCard'].flatMap((move) => table[0].offered(move))).toEqual([]);
});

test('U50: a reaction costs no action, and is played only in its window, on any turn', () => {
  const table = tableAt({
    players: [{ hand: ['O3'] }, { hand: ['O4'] }],
    deepOnes: { 'cargo-hold': 1 },
    rolls: [2],
  });
  expect(table[0].offered('playCard')).toEqual([]);
  table[0].take('attack');
  table[1].reactAlone({ use: 'keenInsight', card: 'O4', amount: 2 });
  table.passAll();
  expect([table.deepOnes, table[0].prompt.left]).toEqual([{}, 1]);
});

test('U51: an effect does what it can and goes on; an action with no target is not offered', () => {
  const table = resolve([{ type: 'discard', count: 3 }, lose('food')], {
    players: [{ hand: ['L1', 'L3'] }],
  });
  expect([table[0].hand, table.view.dials.food]).toEqual([[], 7]);
  expect(tableAt({ players: [{ hand: ['L1', 'L3', 'S3'] }] })[0].offered('playCard')).toEqual([]);
});

test('U52: once a turn belongs to the item, and comes back on the next player’s turn', () => {
  const table = tableAt({
    ...LULL,
    players: [{ items: ['plimsolls'], hand: ['I1', 'W5'] }, { space: 'galley' }],
  });
  table[0].playCard({ card: 'W5' }).take('use item plimsolls').chooseSpace({ space: 'galley' });
  table[0].trade().offer({ item: 'plimsolls', to: '1' });
  table[1].accept().decline();
  table[0].playCard({ card: 'I1' }).chooseSeat({ seat: '1' });
  expect(table[1].offered()).not.toContain('use item plimsolls');
  table[1].endActions();
  table[0].endActions().chooseOption({ option: 0 });
  expect(table[1].offered()).toContain('use item plimsolls');
});

test('U53: kinds in the order named, players from the current one, spaces as in U9', () => {
  const table = resolve(
    [{ type: 'defeatAll', victims: ['characters', 'passengers'], place: 'deck' }],
    {
      current: '1',
      players: [{ space: 'deck-1' }, { space: 'deck-8' }, { space: 'deck-4' }],
      passengers: { 'deck-7': 1, 'deck-2': 1 },
    },
  );
  const victims = table.events.filter(({ type }) => /^(passengerD|d)efeated$/.test(type));
  expect(victims.map(({ seat, place }) => seat ?? place)).toEqual([
    '1',
    '2',
    '0',
    'deck-2',
    'deck-7',
  ]);
});

test('U54: a feat works once; a resolved spell and a lost item leave the game', () => {
  const table = tableAt({
    players: [{ character: 'william', feat: true }],
    decks: { spells: ['raise-the-dead'] },
  });
  table[0].take('use feat william');
  expect(table[0].offered()).not.toContain('use feat william');
  expect([table[0].me.spells, table.view.decks.spells]).toEqual([[], 19]);
  const robbed = resolve([{ type: 'loseItems', which: 'all' }]);
  expect([robbed[0].me.items, robbed.view.decks.items]).toEqual([[], 20]);
});

test('U55, W1: of several improvements one is active, chosen before the draw', () => {
  const table = tableAt({
    step: 'receiveSkills',
    players: [{ items: ['binoculars', 'fine-clothes'] }],
  });
  expect([table[0].hand, table.flow.phase]).toEqual([[], 'receiveSkills']);
  table[0].chooseItem({ item: 'fine-clothes' });
  expect(table[0].hand.map(([initial]) => initial).join('')).toBe('ISSSWW');
});

test('U55, W17: it is chosen again when one is gained or lost', () => {
  const players = [{ items: ['binoculars'] }];
  const table = resolve([{ type: 'gainItem' }, { type: 'loseItems', which: 'one' }], {
    players,
    decks: { items: ['fine-clothes'] },
  });
  table[0].chooseItem({ item: 'fine-clothes' });
  expect(table[0].me.improvement).toBe('fine-clothes');
  table[0].chooseItem({ item: 'fine-clothes' });
  expect(table[0].me.improvement).toBe('binoculars');
});

test('a move in the action step can be taken back, but not a card shown, a roll or a reveal', () => {
  const at = () =>
    tableAt({ players: [{ hand: ['W5'], loyalty: ['hybrid'] }], deepOnes: { 'cargo-hold': 1 } })[0];
  const walker = at().move({ to: 'bridge' }).takeBack();
  expect([walker.me.space, walker.prompt.left]).toEqual(['cargo-hold', 2]);
  expect(at().playCard({ card: 'W5' }).canTakeBack()).toBe(false);
  expect(at().take('attack').canTakeBack()).toBe(false);
  expect(at().reveal({ card: 'hybrid' }).canTakeBack()).toBe(false);
});

test('no move outside the action step can be taken back', () => {
  const table = facing(mythos('fork', { advance: 'either' }), { monarchs: { dagon: 'water-1' } });
  expect(table[0].canTakeBack()).toBe(false);
  expect(table[0].chooseOption({ option: 0 }).prompt.kind).toBe('track');
  expect(table[0].canTakeBack()).toBe(false);
});
