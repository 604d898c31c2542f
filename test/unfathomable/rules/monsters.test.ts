import { expect, test } from 'vitest';
import { icon, resolve, tableAt } from '../table';

const DEEP_ONES = [icon('deepOnes')];
const ASHORE = [{ space: 'sick-bay' }, { space: 'sick-bay' }, { space: 'sick-bay' }];
const STRUCTURAL = { damage: ['structural-any', 'structural-will'] };

/** Nobody stands in the way, unless the spec seats them. */
function activate(effects, spec) {
  const table = resolve(effects, { players: ASHORE, decks: STRUCTURAL, ...spec });
  if (table[0].prompt?.kind === 'activate') table[0].activateAll();
  return table;
}

test('U75: the current player orders the Deep Ones, and may let the rest go as in U9', () => {
  const table = resolve(DEEP_ONES, {
    current: '1',
    deepOnes: { 'water-1': 1, 'water-8': 1, 'deck-3': 1 },
  });
  expect(table[1].offered()).toEqual([
    'activateAll',
    'activate water-1',
    'activate water-8',
    'activate deck-3',
  ]);
  table[1].activate({ space: 'deck-3' }).activateAll();
  expect(table.eventsOf('deepOnesMoved').map(({ from }) => from)).toEqual([
    'deck-3',
    'water-1',
    'water-8',
  ]);
  expect(table.deepOnes).toEqual({ 'deck-1': 1, 'deck-8': 1, chapel: 1 });
});

test('U76: a Deep One attacks the human that the current player picks, never a revealed traitor', () => {
  const players = [{ space: 'bridge' }, {}, { revealed: 'hybrid' }, { loyalty: ['cultist'] }];
  const table = resolve(DEEP_ONES, { players, deepOnes: { 'cargo-hold': 1 }, rolls: [6] });
  expect(table[0].offered()).toEqual(['chooseSeat 1', 'chooseSeat 3']);
  table[0].chooseSeat({ seat: '3' });
  expect([table.spaces[3], table.damage]).toEqual(['sick-bay', {}]);
});

test('U77, U103: with no human there it defeats one passenger', () => {
  const spec = { deepOnes: { 'deck-5': 1 }, passengers: { 'deck-5': 2 }, rolls: [1] };
  const traitor = activate(DEEP_ONES, {
    ...spec,
    players: [{}, { space: 'deck-5', revealed: 'hybrid' }],
  });
  expect([traitor.passengers, traitor.deepOnes]).toEqual([{ 'deck-5': 1 }, { 'deck-5': 1 }]);
  const human = activate(DEEP_ONES, { ...spec, players: [{ space: 'deck-5' }] });
  expect(human.passengers).toEqual({ 'deck-5': 2 });
});

test.each([
  ['bridge', {}, 'captains-cabin'],
  ['bridge', { 'captains-cabin': 'structural-lore' }, 'chapel'],
  ['chapel', { 'cargo-hold': 'structural-lore' }, 'captains-cabin'],
  ['boiler-room', { galley: 'structural-lore', 'cargo-hold': 'structural-strength' }, 'galley'],
])('U13, U79: from a damaged %s, with %j, it steps to the %s', (room, others, next) => {
  const damage = { [room]: 'structural-influence', ...others };
  expect(activate(DEEP_ONES, { deepOnes: { [room]: 1 }, damage }).deepOnes).toEqual({ [next]: 1 });
});

test('U80, U81: only those on the board when the icon resolves activate, each once', () => {
  const table = activate(DEEP_ONES, { deepOnes: { 'water-1': 1, 'deck-1': 1 } });
  expect(table.deepOnes).toEqual({ 'deck-1': 1, bridge: 1 });
  const spawned = activate(DEEP_ONES, { deepOnes: { deep: 3 }, rolls: [1] });
  expect(spawned.deepOnes).toEqual({ 'water-1': 5 });
});

test('U11, U81, U86: with none on the board, 2 spawn in the Deep, and at 4 all its monsters come up', () => {
  expect(activate(DEEP_ONES, { deepOnes: { deep: 1 } }).view.deepOnesInDeep).toBe(3);
  for (const [roll, space] of [
    [4, 'water-1'],
    [5, 'water-2'],
  ]) {
    const table = activate(DEEP_ONES, { deepOnes: { deep: 2 }, rolls: [roll] });
    expect([table.deepOnes, table.view.monarchs]).toEqual([
      { [space]: 4 },
      { dagon: space, hydra: space },
    ]);
  }
});

test('U11, U86: Deep Ones in the Deep neither activate nor come up while one is on the board', () => {
  const table = activate(DEEP_ONES, { deepOnes: { deep: 5, 'water-3': 1 } });
  expect([table.deepOnes, table.view.deepOnesInDeep]).toEqual([{ 'deck-3': 1 }, 5]);
  const caster = tableAt({ players: [{ hand: ['L1'] }], deepOnes: { deep: 5 } })[0];
  expect(caster.offered('playCard')).toEqual([]);
});

test('U82, U84: Dagon spawns 2 on deck and swims forward, but not from the front', () => {
  const from = (dagon) => activate([icon('dagon')], { monarchs: { dagon } });
  expect([from('water-8').deepOnes, from('water-8').view.monarchs.dagon]).toEqual([
    { 'deck-8': 2 },
    'water-6',
  ]);
  expect([from('water-2').deepOnes, from('water-2').view.monarchs.dagon]).toEqual([
    { 'deck-2': 2 },
    'water-2',
  ]);
});

test('U83, U84: Hydra damages the room that her arrows lead to', () => {
  const from = (hydra) => activate([icon('hydra')], { monarchs: { hydra } });
  expect([from('water-5').damage, from('water-5').view.monarchs.hydra]).toEqual([
    { 'cargo-hold': 'structural-any' },
    'water-3',
  ]);
  expect([from('water-1').damage, from('water-1').view.monarchs.hydra]).toEqual([
    { bridge: 'structural-any' },
    'water-1',
  ]);
});

test('U85: a monarch in the Deep spawns 2 there, and stays below 4', () => {
  const { view } = activate([icon('hydra')], { deepOnes: { deep: 1, 'deck-1': 1 } });
  expect(view).toMatchObject({ deepOnesInDeep: 3, monarchs: { hydra: 'deep' } });
});

test.each([
  ['deepOne', 3, false],
  ['deepOne', 4, true],
  ['1', 5, false],
  ['1', 6, true],
])('U88, U89, U91: an attack on %s that rolls %i hits: %s', (target, roll, hits) => {
  const table = tableAt({
    players: [{}, { revealed: 'hybrid' }],
    deepOnes: { 'cargo-hold': 1 },
    rolls: [roll],
  });
  table[0].attack({ space: 'cargo-hold', target });
  expect(table.view.supply.deepOnes).toBe(hits && target === 'deepOne' ? 20 : 19);
  expect(table.spaces[1]).toBe(hits && target === '1' ? 'brig' : 'cargo-hold');
});

test('U88: a monarch cannot be attacked', () => {
  const players = [{ space: 'deck-1', items: ['repeating-rifle'], hand: ['L1'] }];
  const table = tableAt({ players, monarchs: { dagon: 'water-1' } });
  expect(['attack', 'use', 'playCard'].flatMap((move) => table[0].offered(move))).toEqual([]);
});

test('U90, U91: a human falls to the Sick Bay with all they hold, a traitor to the Brig', () => {
  const table = resolve([{ type: 'defeatAll', victims: ['characters'], place: 'board' }], {
    players: [{ hand: ['I1'] }, { space: 'brig' }, { space: 'sick-bay', revealed: 'hybrid' }],
  });
  expect(table.spaces).toEqual(['sick-bay', 'brig', 'brig']);
  expect([table[0].hand, table[0].me.items, table.view.titles.captain]).toEqual([
    ['I1'],
    ['charm'],
    '0',
  ]);
});

test('U92, W10: a prevented defeat has no effect', () => {
  const table = resolve([{ type: 'defeatYou' }], { players: [{ hand: ['S5'] }] });
  table[0].react({ use: 'shrugItOff', card: 'S5' });
  expect([table.spaces[0], table.eventsOf('defeated')]).toEqual(['cargo-hold', []]);
});

test('U93, U94: a one-off card leaves the game, and needs no roll and no other card', () => {
  const table = activate([{ type: 'damage' }, { type: 'damage', room: 'galley' }], {
    decks: { damage: ['fuel-leak', 'flooded-food-stores'] },
  });
  expect(table.view).toMatchObject({ dials: { fuel: 7, food: 7 }, decks: { damage: 7 } });
  expect([table.damage, table.eventsOf('rolled')]).toEqual([{}, []]);
});

test('U94, U95, U97: each damage is rolled in turn, and passes on from a damaged room', () => {
  const table = activate([{ type: 'damage' }, { type: 'damage' }], { rolls: [7, 8] });
  expect(table.damage).toEqual({ 'boiler-room': 'structural-any', galley: 'structural-will' });
});

test('U96: damage defeats the humans in the room, and nobody who comes later', () => {
  const table = resolve([{ type: 'damage', room: 'cargo-hold' }], {
    players: [{ space: 'bridge', hand: ['W5'] }, {}, { revealed: 'hybrid' }],
    deepOnes: { 'cargo-hold': 1 },
    decks: STRUCTURAL,
  });
  table[0].playCard({ card: 'W5' }).move({ to: 'cargo-hold' });
  expect([table.spaces, table.deepOnes]).toEqual([
    ['cargo-hold', 'sick-bay', 'cargo-hold'],
    { 'cargo-hold': 1 },
  ]);
});

test('U100, U101: each risk is rolled, as long as the supply lasts', () => {
  const table = resolve([{ type: 'risk', count: 3 }], {
    passengers: { supply: 2 },
    rolls: [8, 2, 5],
  });
  expect([table.passengers, table.eventsOf('rolled').length]).toEqual([
    { 'deck-2': 1, 'deck-8': 1 },
    2,
  ]);
});

test('U101: a risk that is a cost is paid whole or not at all', () => {
  const cost = {
    type: 'payRisk',
    count: 2,
    effects: [{ type: 'gain', resource: 'food', amount: 1 }],
  };
  const table = resolve([{ type: 'taint', count: 1 }, cost], { passengers: { supply: 1 } });
  expect([table.passengers, table.view.dials.food]).toEqual([{}, 8]);
});

test.each([
  ['soul', 7, 8],
  ['twoSouls', 6, 8],
  ['soulAndSanity', 7, 7],
  ['blank', 8, 8],
])('U102: a defeated %s leaves souls at %i and sanity at %i', (face, souls, sanity) => {
  const table = resolve([{ type: 'defeatPassenger', place: 'deck' }], {
    passengers: { 'deck-1': 1 },
    decks: { passengers: [face] },
  });
  expect(table.view).toMatchObject({ dials: { souls, sanity }, supply: { passengers: 8 } });
  expect(table.eventsOf('passengerDefeated')).toMatchObject([{ face }]);
});

test('U103: a human shields passengers from a traitor’s action, but not from a card', () => {
  const spec = { passengers: { 'deck-1': 1 } };
  const players = [{ space: 'deck-1', revealed: 'hybrid' }, { space: 'deck-1' }];
  expect(tableAt({ ...spec, players })[0].offered()).not.toContain('defeatPassenger');
  expect(
    resolve([{ type: 'defeatPassenger', place: 'deck' }], { ...spec, players }).passengers,
  ).toEqual({});
});

test('E2: the Deep One icon just after setup', () => {
  const deepOnes = { 'water-1': 2, 'water-2': 2, 'deck-1': 1, 'deck-2': 1 };
  const table = activate(DEEP_ONES, {
    players: [{ space: 'bridge' }],
    deepOnes,
    passengers: { 'deck-3': 1, 'deck-4': 1 },
  });
  expect(table.deepOnes).toEqual({ 'deck-1': 2, 'deck-2': 2, bridge: 2 });
  expect([table.eventsOf('rolled'), table.damage]).toEqual([[], {}]);
});

test('E3: a miss, a hit, and then the passenger', () => {
  const table = activate(DEEP_ONES, {
    players: [{ space: 'deck-3' }],
    deepOnes: { 'deck-3': 3 },
    passengers: { 'deck-3': 1 },
    decks: { passengers: ['soul'] },
    rolls: [5, 6],
  });
  expect([table.spaces[0], table.view.dials.souls, table.deepOnes]).toEqual([
    'sick-bay',
    7,
    { 'deck-3': 3 },
  ]);
});

test('E4, U78: of two in a room the second moves on, unless the first drew a one-off card', () => {
  const table = activate(DEEP_ONES, { deepOnes: { chapel: 2 } });
  expect([table.damage, table.deepOnes]).toEqual([
    { chapel: 'structural-any' },
    { chapel: 1, 'cargo-hold': 1 },
  ]);
  const leak = activate(DEEP_ONES, {
    deepOnes: { chapel: 2 },
    decks: { damage: ['fuel-leak', 'structural-any'] },
  });
  expect([leak.damage, leak.deepOnes]).toEqual([{ chapel: 'structural-any' }, { chapel: 2 }]);
});

test('E5: Hydra’s damage passes the damaged cabin and galley, and lands in the chapel', () => {
  const table = activate([icon('hydra')], {
    players: [{ space: 'chapel' }],
    monarchs: { hydra: 'water-4' },
    damage: { 'captains-cabin': 'structural-lore', galley: 'structural-strength' },
  });
  expect([table.damage.chapel, table.spaces[0], table.view.monarchs.hydra]).toEqual([
    'structural-any',
    'sick-bay',
    'water-2',
  ]);
});

test('E6, U85: Dagon comes up with 4 Deep Ones, and Hydra stays', () => {
  const table = activate([icon('dagon')], { deepOnes: { deep: 2 }, rolls: [5] });
  expect([table.deepOnes, table.view.monarchs]).toEqual([
    { 'water-2': 4 },
    { dagon: 'water-2', hydra: 'deep' },
  ]);
});

test('E7, U87: Dagon may take the last 2 Deep Ones, but with 1 left the game ends', () => {
  const withSupply = (left) =>
    activate([icon('dagon')], { monarchs: { dagon: 'water-5' }, deepOnes: { deep: 20 - left } });
  expect([withSupply(2).deepOnes, withSupply(2).view.monarchs.dagon]).toEqual([
    { 'deck-5': 2 },
    'water-3',
  ]);
  expect(withSupply(2).outcome).toBeUndefined();
  expect([withSupply(1).deepOnes, withSupply(1).outcome.reason]).toEqual([{}, 'tooFewDeepOnes']);
});
