import { expect, test } from 'vitest';
import { facing, gain, icon, lose, mythos, resolve, tableAt } from '../table';

const CHECK = {
  type: 'skillCheck',
  target: 13,
  supporting: ['lore', 'will'],
  pass: [gain('fuel')],
  partial: { from: 10, effects: [lose('food')] },
  fail: [lose('souls')],
};
const TRIAL = mythos('trial', { crisis: CHECK });
const EVEN_CHAOS = { chaos: ['L1', 'S1'] };

const choice = (chooser, either = { effects: [{ type: 'moveTo', place: 'galley' }] }) =>
  mythos('choice', {
    crisis: { type: 'choice', chooser, either, or: { effects: [lose('food')] } },
  });

test('U56, U61, U62: supporting cards count up, all others down, and their abilities do nothing', () => {
  const table = facing(TRIAL, {
    players: [{ hand: ['W2', 'I5', 'S2'] }, { revealed: 'hybrid', hand: ['T4'] }],
    decks: EVEN_CHAOS,
  });
  table[1].add('T4');
  table[0].add('W2', 'I5', 'S2');
  const [shown] = table.eventsOf('checkRevealed');
  expect(shown.cards.toSorted()).toEqual(['I5', 'L1', 'S1', 'S2', 'T4', 'W2']);
  expect(shown.total).toBe(-9);
  expect(table.view.dials).toEqual({ fuel: 8, food: 8, sanity: 8, souls: 7 });
});

test.each([
  [['L4', 'L4', 'L4', 'W1'], { fuel: 9 }],
  [['L4', 'L4', 'L4'], { food: 7 }],
  [['L4', 'L4', 'W2'], { food: 7 }],
  [['L4', 'L4', 'W1'], { souls: 7 }],
])('U62, U63: against 13, partial from 10, %j gives %j and nothing else', (hand, change) => {
  const table = facing(TRIAL, { players: [{ hand }], decks: EVEN_CHAOS });
  table[0].add(...hand);
  expect(table.view.dials).toEqual({ fuel: 8, food: 8, sanity: 8, souls: 8, ...change });
});

test('U57, U58, W5: abilities come first, and then 2 chaos cards go in face down', () => {
  const table = facing(TRIAL, { players: [{ hand: ['O5'] }] });
  expect(table.flow).toMatchObject({ phase: 'skillCheck', active: { 0: 'react' } });
  expect(table.view).toMatchObject({ window: 'beforeCheck', check: { target: 13, chaos: 0 } });
  table[0].pass();
  expect(table.view).toMatchObject({ decks: { chaos: 8 }, check: { chaos: 2, cards: null } });
});

test('U59: each has one chance, from the left of the current player, whoever caused the check', () => {
  const table = tableAt({
    current: '1',
    players: [{ space: 'brig', hand: ['L1'] }, { hand: ['I1', 'L2'] }, { hand: ['L1', 'S1'] }],
  });
  table[1].playCard({ card: 'I1' }).chooseSeat({ seat: '0' });
  table[0].take('useSpace brig');
  table[2].add('L1', 'S1');
  table[0].add();
  expect(table.view.check.added).toEqual([0, null, 2]);
  table[1].add('L2');
  expect(table.view.record[0]).toMatchObject({ type: 'check', seat: '0', added: [0, 1, 2] });
});

test('U60: a revealed traitor, and anyone in the Brig, adds at most 1 card', () => {
  const hand = ['L1', 'L2'];
  const table = facing(TRIAL, {
    players: [{ hand }, { hand, revealed: 'hybrid' }, { hand, space: 'brig' }],
  });
  const limits = [1, 2, 0].map((seat) => {
    const { max } = table[seat].option('contribute').pick;
    table[seat].add();
    return max;
  });
  expect(limits).toEqual([1, 1, 2]);
});

test('U61: the pile is shuffled, and who added what stays secret until the end', () => {
  const places = Array.from({ length: 12 }, (_, seed) => {
    const table = facing(TRIAL, {
      seed: `${seed}`,
      players: [{ hand: ['I2'] }],
      decks: EVEN_CHAOS,
    });
    table[0].add('I2');
    expect(table[0].view.known).toEqual([{ type: 'contribution', check: 0, cards: ['I2'] }]);
    expect(table[1].view).toMatchObject({ known: [], contributions: null });
    return table.eventsOf('checkRevealed')[0].cards.indexOf('I2');
  });
  expect(new Set(places)).toEqual(new Set([0, 1, 2]));
});

test('U64: the cards are discarded only after the result, in their shuffled order', () => {
  const fail = [{ type: 'may', effects: [lose('food')] }];
  const hand = ['L2', 'L3', 'L4'];
  const table = facing(mythos('trial', { crisis: { ...CHECK, fail } }), {
    players: [{ hand }],
    decks: EVEN_CHAOS,
  });
  table[0].add(...hand);
  expect(table.view.discards.lore).toBeNull();
  table[0].decline();
  const { cards } = table.eventsOf('checkRevealed')[0];
  expect(table.state.skillDiscards.lore).toEqual(cards.filter((card) => card[0] === 'L'));
});

test('U65: the chaos deck is rebuilt the moment that its last card is taken', () => {
  const table = facing(TRIAL, { players: [{ hand: ['L1'] }], deckSizes: { chaos: 2 } });
  expect(table.view.decks.chaos).toBe(10);
  const split = facing(TRIAL, { players: [{ hand: ['L1'] }], deckSizes: { chaos: 1 } });
  expect([split.view.check.chaos, split.view.decks.chaos]).toEqual([2, 9]);
});

test('U66: treachery goes from the top of its deck into the chaos deck, unseen', () => {
  const table = resolve([{ type: 'taint', count: 2 }], { decks: { treachery: ['T5', 'T4'] } });
  expect(table.state.chaos.filter((card) => card[0] === 'T').sort()).toEqual(['T4', 'T5']);
  expect(JSON.stringify(table[0].view)).not.toMatch(/"T[45]"/);
});

test('U67, U73, U74: the crisis, the activation, the track, and then the discard', () => {
  const table = facing(mythos('lull', { activate: 'hydra', advance: 'travel' }));
  expect([table.view.mythos, table.view.discards.mythos]).toEqual(['lull', null]);
  table[0].chooseOption({ option: 1 });
  const types = table.events.map(({ type }) => type);
  expect(types.slice(1, 7)).toEqual([
    'mythosDrawn',
    'crisisChosen',
    'dialChanged',
    'activated',
    'deepOnesSpawned',
    'trackMoved',
  ]);
  expect(table.view).toMatchObject({ tracks: { travel: 1 }, discards: { mythos: 'lull' } });
});

test('U67: a card that is kept is not discarded', () => {
  const table = facing('M66', { players: [{ character: 'william' }] });
  table[0].chooseOption({ option: 1 });
  expect([table[0].me.mythos, table.view.discards.mythos]).toEqual([['M66'], null]);
});

test('U68: in a combination the chooser picks the check or the other option', () => {
  const card = choice('currentPlayer', { effects: [CHECK] });
  const [checked, paid] = [0, 1].map((option) => facing(card)[0].chooseOption({ option }));
  expect([checked.eventsOf('checkStarted').length, paid.eventsOf('checkStarted').length]).toEqual([
    1, 0,
  ]);
  expect(paid.view.record).toEqual([
    { type: 'crisis', turn: 1, seat: '0', card: 'choice', option: 1 },
  ]);
});

test.each([
  ['currentPlayer', 3],
  ['captain', 0],
  ['keeper', 1],
  ['ishmael', 2],
])('U69: on a card for the %s, seat %i chooses and is "you"', (chooser, seat) => {
  const table = facing(choice(chooser), { players: 4, current: '3' });
  table[seat].chooseOption({ option: 0 });
  expect(table.spaces.indexOf('galley')).toBe(seat);
});

test('U70: an option that does nothing may be picked, unless the card forbids it', () => {
  const effects = [{ type: 'loseItems', which: 'one' }];
  expect(facing(choice('captain', { effects }))[0].offered()).toHaveLength(2);
  const needs = [{ type: 'holdsItems', atLeast: 1 }];
  expect(facing(choice('captain', { effects, needs })).view.dials.food).toBe(7);
});

test.each([
  ['absent', { character: 'samira' }],
  ['in the Brig', { character: 'ishmael', space: 'brig' }],
  ['revealed', { character: 'ishmael', revealed: 'hybrid' }],
])('U71: the card of a character who is %s is discarded whole', (_why, player) => {
  const table = facing('M68', { players: [{}, {}, player], decks: { mythos: ['M01'] } });
  expect(table.view).toMatchObject({
    mythos: 'M01',
    discards: { mythos: 'M68' },
    tracks: { travel: 0 },
  });
  expect(table.eventsOf('activated')).toEqual([]);
});

test('U72: such a card is shown and replaced when it turns up in a look', () => {
  const decks = { mythos: ['M61', 'M01', 'M62', 'M02'] };
  const table = resolve([{ type: 'scout', deck: 'mythos', count: 2 }], { decks });
  expect(table.eventsOf('mythosPassedOver').map(({ card }) => card)).toEqual(['M61', 'M62']);
  expect(table[0].view.looking.cards).toEqual(['M01', 'M02']);
});

test('U73: icons inside an effect go left to right', () => {
  const table = resolve([icon('hydra'), icon('dagon')], { rolls: [1] });
  expect(table.view.monarchs).toEqual({ hydra: 'deep', dagon: 'water-1' });
});

test('U74: the current player picks the track, or the Captain if they have just been jailed', () => {
  const fork = { ...choice('currentPlayer', { effects: [{ type: 'jail' }] }), advance: 'either' };
  const free = facing(fork, { current: '2' });
  free[2].chooseOption({ option: 1 }).chooseTrack({ track: 'travel' });
  expect(free.view.tracks).toEqual({ travel: 1, ritual: 0 });
  const jailed = facing(fork, { current: '2' });
  jailed[2].chooseOption({ option: 0 });
  expect(jailed.flow.active).toEqual({ 0: 'track' });
});

test('E1: lore and will 13, less strength 2 and treachery 1, is the partial result', () => {
  const table = facing(TRIAL, {
    players: [{ hand: ['L5', 'W4'] }, { hand: ['L3'] }, { hand: ['T1'], revealed: 'hybrid' }],
    decks: { chaos: ['S2', 'W1'] },
  });
  table[0].pass();
  table[1].add('L3');
  table[2].add('T1');
  table[0].add('L5', 'W4');
  expect(table.eventsOf('checkEnded')).toMatchObject([{ total: 10, outcome: 'partial' }]);
  expect(table.view.dials).toEqual({ fuel: 8, food: 7, sanity: 8, souls: 8 });
});
