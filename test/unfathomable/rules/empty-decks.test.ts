import { expect, test } from 'vitest';
import { skillDeck } from '../../../src/games/unfathomable/cards/skill-cards';
import { advance, facing, lose, mythos, resolve, tableAt } from '../table';

const SKILLS = ['influence', 'lore', 'observation', 'strength', 'will'];
const TRIAL = mythos('trial', {
  crisis: { type: 'skillCheck', target: 1, supporting: ['lore'], pass: [], fail: [lose('food')] },
});

/** A hand with every card of these decks, but for `spare` low ones of each. */
const hoard = (types, spare = 0) => ({
  hand: types.flatMap((type) => skillDeck(type).sort().slice(spare)),
});

test.each(SKILLS)(
  'U138: when the last %s card is drawn, its discards become the deck at once',
  (skill) => {
    const table = tableAt({ players: [{ space: 'galley' }], deckSizes: { [skill]: 1 } });
    table[0].take('useSpace galley').draw({ skills: [skill] });
    expect([table.view.decks[skill], table.view.discards[skill]]).toEqual([18, null]);
  },
);

test('U138: with no discards, the shuffle waits until a card is needed', () => {
  const table = tableAt({ players: [{ space: 'galley', ...hoard(['will']) }] });
  table[0].playCard({ card: 'W5' });
  expect([table.view.decks.will, table.view.discards.will]).toEqual([0, 'W5']);
  table[0].take('useSpace galley').draw({ skills: ['will'] });
  expect(table[0].eventsOf('drew')[0].cards).toEqual(['W5']);
});

test('U139: a draw gives the cards that there are, and no substitute', () => {
  const table = tableAt({
    step: 'receiveSkills',
    players: [{ character: 'jamie' }, hoard(['strength'], 3)],
  });
  expect(table[0].hand.map(([initial]) => initial).join('')).toBe('SWW');
});

test('U66, U139: an empty treachery deck taints nothing, and gives a traitor nothing', () => {
  const players = [{}, { revealed: 'hybrid', ...hoard(['treachery'], 1) }];
  expect(resolve([{ type: 'taint', count: 4 }], { players }).view.decks).toMatchObject({
    chaos: 11,
    treachery: 0,
  });
  const table = tableAt({ step: 'receiveSkills', current: '1', players });
  expect(table[1].draw({ skills: Array(5).fill('treachery') }).hand).toHaveLength(21);
});

test('U65: a skill with fewer than 2 cards left stays out of the new chaos deck', () => {
  const table = facing(TRIAL, {
    players: [hoard(['will'], 1)],
    decks: { chaos: ['I1', 'I1'] },
    deckSizes: { chaos: 2 },
  });
  expect(
    table.state.chaos
      .map(([initial]) => initial)
      .sort()
      .join(''),
  ).toBe('IILLOOSS');
});

test('U65: a check goes on without chaos cards, and the next one tries again', () => {
  const table = facing(TRIAL, {
    handLimit: 30,
    players: [
      hoard(['influence']),
      hoard(['lore']),
      hoard(['observation']),
      hoard(['strength']),
      hoard(['will']),
    ],
    extraCards: { mythos: [TRIAL, { ...TRIAL, id: 'again', name: 'Again' }] },
    decks: { mythos: ['again'] },
  });
  while (table.view.window) table.waiting[0].pass();
  expect(table.view.check.chaos).toBe(0);
  table[1].add('L1', 'L1', 'L1', 'L1', 'L1', 'L1', 'L1');
  table.passAll()[1].endActions();
  while (table.view.window) table.waiting[0].pass();
  expect(table.view.check).toMatchObject({ number: 1, chaos: 2 });
});

test('U140: the mythos discards are shuffled after the last card is resolved', () => {
  const table = facing(mythos('lull'), { deckSizes: { mythos: 1 } });
  expect(table.view.decks.mythos).toBe(0);
  table[0].chooseOption({ option: 0 });
  expect([table.view.decks.mythos, table.view.discards.mythos]).toEqual([71, null]);
});

test('U140: or at once, when a redraw or a look finds the deck empty', () => {
  const redraw = facing('M61', { deckSizes: { mythos: 1 } });
  expect(redraw.events.slice(1, 3).map(({ type }) => type)).toEqual([
    'mythosPassedOver',
    'reshuffled',
  ]);
  const look = resolve([{ type: 'scout', deck: 'mythos', count: 2 }], {
    decks: { mythos: ['M01'] },
    deckSizes: { mythos: 1 },
  });
  expect(look[0].view.looking.cards).toEqual(['M01', expect.any(String)]);
});

test('U141: the item deck is never refilled, and a look shows what there is', () => {
  const table = resolve(
    [{ type: 'pickItem', count: 5, rest: 'shuffle' }, { type: 'gainItem' }, { type: 'gainItem' }],
    { deckSizes: { items: 2 } },
  );
  expect(table[0].offered()).toHaveLength(2);
  table[0].take('takeCard');
  while (table[0].prompt.kind === 'improvement') table[0].take('chooseItem');
  expect([table[0].me.items.length, table.view.decks.items]).toEqual([3, 0]);
});

test('U141: the spell deck is never refilled', () => {
  const table = resolve(
    [{ type: 'burn', deck: 'spells', count: 5 }, { type: 'cast' }, lose('food')],
    { deckSizes: { spells: 3 } },
  );
  expect([table.view.decks.spells, table.eventsOf('spellCast'), table.view.dials.food]).toEqual([
    0,
    [],
    7,
  ]);
});

test('U141: the damage deck lasts until the sixth room', () => {
  const table = resolve(Array(9).fill({ type: 'damage', room: 'bridge' }), {
    decks: { damage: ['fuel-leak', 'flooded-food-stores'] },
  });
  expect([table.outcome.reason, table.view.decks.damage]).toEqual(['sixRoomsDamaged', 1]);
});

test('U141: with one waypoint left the Captain takes it, and with none the voyage goes on', () => {
  const arrive = (waypoints) =>
    resolve([advance('travel')], {
      tracks: { travel: 3 },
      decks: { waypoints },
      deckSizes: { waypoints: waypoints.length },
    }).view;
  expect(arrive(['two-a'])).toMatchObject({ distance: 2, tracks: { travel: 0 } });
  expect(arrive([])).toMatchObject({ distance: 0, tracks: { travel: 0 }, waitingOn: ['0'] });
});

test('U101: with no passenger left, a risk and a defeat do nothing', () => {
  const effects = [
    lose('food'),
    { type: 'risk', count: 2 },
    { type: 'defeatPassenger', place: 'anywhere' },
  ];
  const table = resolve(effects, { passengers: { supply: 0 } });
  expect([table.eventsOf('rolled'), table.view.dials.souls, table[0].prompt.kind]).toEqual([
    [],
    8,
    'action',
  ]);
});

test('U1, U87: the last Deep One can be spawned, and spawned again once it is defeated', () => {
  const spawn = { type: 'spawn', count: 1, place: 'bridge' };
  const table = resolve([spawn, { type: 'defeatDeepOnes', count: 1, place: 'bridge' }, spawn], {
    deepOnes: { deep: 19 },
  });
  expect([table.outcome, table.view.supply.deepOnes]).toEqual([undefined, 0]);
});
