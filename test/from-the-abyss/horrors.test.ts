import { expect, test } from 'vitest';
import { advance, CALM, facing, HORROR_ICON, resolve, tableAt, wake } from './table';

const hurt = { damage: ['structural-will'] };

test('E13, A31, A37, A42, A43: a horror comes', () => {
  const table = resolve([HORROR_ICON], {
    players: [{}, { space: 'galley' }],
    allies: { soldier: 'galley' },
    horrorTrack: 1,
    rolls: [6],
    decks: { ...hurt, ...CALM, horrors: ['ominous-visions', 'spirit'] },
  });
  expect(table[0].hand.map((card) => card[0])).toEqual(['B', 'T']);
  expect([table.horrors, table.damage, table.spaces[1], table.allies]).toEqual([
    { spirit: 'galley' },
    { galley: 'structural-will' },
    'sick-bay',
    {},
  ]);
  table[0].take('use item charm');
  expect([table.view.decks.spells, table.horrors, table.damage['boiler-room']]).toEqual([
    26,
    { spirit: 'boiler-room' },
    undefined,
  ]);
});

test('E14, A34, A38, A39, A53: overboard', () => {
  const table = resolve([wake('tendril'), wake('tendril'), advance('travel', 2)], {
    horrors: { tendril: 'water-6' },
    passengers: { 'deck-6': 2 },
    allies: { host: 'deck-4' },
    decks: { passengers: ['soul', 'twoSouls'] },
  });
  expect(table.eventsOf('allyLeft')).toMatchObject([{ ally: 'host', how: 'fled' }]);
  expect([
    table.dials.souls,
    table.passengers,
    table.horrors,
    table.view.supply.passengers,
  ]).toEqual([5, { 'water-8': 1 }, { tendril: 'water-6' }, 6]);
});

test('E15, A29, A33, A46, A47, A48, A49, A52: repel and leave behind', () => {
  const table = tableAt({
    players: [{ space: 'boiler-room', items: ['six-shooter'], hand: ['L3', 'W1', 'S3'] }],
    horrors: { shoggoth: 'boiler-room' },
    allies: { cadet: 'deck-8' },
    rolls: [4, 5],
    decks: CALM,
  });
  const [hero] = table;
  expect(hero.offered('useSpace')).toEqual([]);
  hero.take('use item six-shooter').chooseSpace({ space: 'deck-8' });
  expect(table.allies).toEqual({});
  hero.chooseCards({ cards: ['L3', 'W1'] }).chooseSpace({ space: 'water-8' });
  hero.useSpace({ action: 'boiler-room' });
  expect([
    table.dials.fuel,
    table.view.tracks.travel,
    table.horrors,
    table.abyss.horrorTrack,
  ]).toEqual([8, 1, {}, 0]);
});

test('A16, A18, A19, A41: a spawn moves a horror, sets the token aside, and keeps out of the Brig', () => {
  const spawn = (place) => ({ type: 'spawnHorror', horror: 'shoggoth', place });
  const table = resolve(
    [spawn('bridge'), spawn('brig'), { type: 'spawnAlly', count: 1, place: 'sick-bay' }],
    { horrorTrack: 1, decks: { allies: ['host'] } },
  );
  expect([
    table.horrors,
    table.allies,
    table.abyss.horrorTrack,
    table.eventsOf('horrorActivated'),
  ]).toEqual([{ shoggoth: 'cargo-hold' }, { host: 'chapel' }, 0, []]);
});

test('A35: each horror spawns by its own roll, and then acts', () => {
  const arrival = (horror) =>
    resolve([wake(horror)], { rolls: [6], decks: hurt })
      .eventsOf('horrorMoved')
      .map(({ to }) => to);
  expect([arrival('shoggoth'), arrival('spirit'), arrival('tendril')]).toEqual([
    ['deck-6', 'galley'],
    ['galley'],
    ['water-2'],
  ]);
});

test('A36, A40: the Shoggoth’s list', () => {
  const shoggoth = (space, spec) =>
    resolve([wake('shoggoth')], { horrors: { shoggoth: space }, ...spec });
  expect(
    shoggoth('cargo-hold', { players: [{}, {}, { revealed: 'hybrid' }], rolls: [4, 5] }).spaces,
  ).toEqual(['cargo-hold', 'sick-bay', 'cargo-hold']);
  expect(
    shoggoth('water-3', { passengers: { 'water-3': 2 }, decks: { passengers: ['soul', 'soul'] } })
      .dials.souls,
  ).toBe(6);
  const leak = shoggoth('bridge', { decks: { damage: ['fuel-leak'] } });
  expect([leak.dials.fuel, leak.horrors]).toEqual([7, { shoggoth: 'bridge' }]);
  const walk = shoggoth('water-3', { deckSizes: { items: 3 } });
  expect([walk.view.decks.items, walk.horrors]).toEqual([0, { shoggoth: 'deck-3' }]);
});

test('A38, A39: the Tendril attacks the human whom the current player picks, and moves even after a miss', () => {
  const table = resolve([wake('tendril')], {
    players: [{}, { space: 'deck-3' }, { space: 'deck-3' }],
    horrors: { tendril: 'water-3' },
    rolls: [4],
  });
  table[0].chooseSeat({ seat: '2' });
  expect([table.eventsOf('missed')[0], table.horrors]).toMatchObject([
    { target: '2', result: 5 },
    { tendril: 'water-1' },
  ]);
});

test('A44, A45: with several horrors, cards are turned up until one names a horror on the board', () => {
  const table = resolve([HORROR_ICON, HORROR_ICON], {
    horrors: { shoggoth: 'water-7', spirit: 'water-8' },
    decks: { horrors: ['ominous-visions', 'tendril', 'spirit', 'spirit'] },
  });
  expect([table.horrors, table[0].hand]).toEqual([
    { shoggoth: 'water-7', spirit: 'boiler-room' },
    [],
  ]);
});

test('A33, A34, A51: a horror bars a repair, the Tendril is repelled along the water, and no monarch is a target', () => {
  const barred = tableAt({
    players: [{ hand: ['W5'] }],
    damage: { 'cargo-hold': 'structural-any' },
    horrors: { spirit: 'cargo-hold' },
  });
  expect(barred[0].offered('repair')).toEqual([]);
  const [rifle] = tableAt({
    players: [{ space: 'deck-3', items: ['repeating-rifle'] }],
    horrors: { tendril: 'water-3' },
    monarchs: { dagon: 'water-3' },
    rolls: [5],
  });
  expect(rifle.take('use item repeating-rifle').offered()).toEqual([
    'chooseSpace water-1',
    'chooseSpace water-5',
  ]);
});

test('A50: on a mythos card, the player who picked the option repels', () => {
  const table = facing('M124', {
    titles: { captain: '1' },
    horrors: { spirit: 'bridge' },
    rolls: [6],
  });
  table[1].chooseOption({ option: 0 });
  expect(table[1].prompt).toMatchObject({ kind: 'moveFigure', figure: 'spirit' });
});

test('A32, A54: the banishment clears the deck and the water, and leaves the rooms', () => {
  const table = resolve([advance('ritual')], {
    players: [{}, { space: 'deck-2' }],
    tracks: { ritual: 3 },
    horrors: { shoggoth: 'deck-1', spirit: 'bridge', tendril: 'water-8' },
    allies: { host: 'deck-2', cadet: 'galley' },
    passengers: { 'water-1': 1, 'deck-5': 1 },
    decks: { passengers: ['soul', 'soul'] },
  });
  expect([
    table.horrors,
    table.allies,
    table.abyss.goneAllies,
    table.dials.souls,
    table.spaces[1],
    table.view.tracks.ritual,
  ]).toEqual([{ spirit: 'bridge' }, { cadet: 'galley' }, ['host'], 6, 'sick-bay', 0]);
});

test('A53, A75: a passenger who is saved stays astern, and one who is not can lose the game on the last step', () => {
  const saved = resolve([advance('travel')], {
    players: [{}, { character: 'svetlana', feat: true }],
    passengers: { 'water-7': 1, 'water-5': 1 },
  });
  saved[1].react({ use: 'medicalIntervention' });
  expect(saved.passengers).toEqual({ 'water-7': 2 });
  const lost = resolve([advance('travel')], {
    tracks: { travel: 3 },
    waypoints: ['four-a', 'four-b', 'four-c'],
    dials: { souls: 1 },
    passengers: { 'water-8': 1 },
    decks: { passengers: ['soul'] },
  });
  expect(lost.outcome.reason).toBe('souls');
});

test('A46, A74, W20: Alarm and Temporal Barrier cancel one activation each, and a cancelled spawn leaves the token on Start', () => {
  const table = resolve(
    [HORROR_ICON, { type: 'activate', icon: 'dagon' }, { type: 'activate', icon: 'dagon' }],
    {
      players: [{}, { character: 'sardaana', feat: true }, { spells: ['temporal-barrier'] }],
      horrorTrack: 1,
      decks: { horrors: ['spirit'] },
      rolls: [6],
    },
  );
  expect(table[1].prompt.icon).toBe('spirit');
  table[1].reactAlone({ use: 'alarm' });
  table[2].react({ use: 'temporalBarrier', id: 'temporal-barrier' });
  expect([
    table.horrors,
    table.abyss.horrorTrack,
    table.dials.sanity,
    table.view.deepOnesInDeep,
  ]).toEqual([{}, 0, 7, 2]);
});

test('the Grenade, Don the Mask and Storm of Spirits repel where they would defeat', () => {
  const mask = tableAt({
    players: [{ character: 'kokoj', feat: true, space: 'deck-3' }],
    deepOnes: { 'deck-3': 2 },
    horrors: { spirit: 'deck-3' },
    allies: { host: 'deck-3' },
  });
  mask[0].take('use feat kokoj').chooseSpace({ space: 'water-3' });
  expect([mask.deepOnes, mask.horrors, mask.abyss.goneAllies, mask.spaces[0]]).toEqual([
    {},
    { spirit: 'water-3' },
    ['host'],
    'sick-bay',
  ]);

  const grenade = tableAt({
    players: [{ items: ['jam-tin-grenade'] }],
    horrors: { tendril: 'water-5' },
  });
  grenade[0]
    .take('use item jam-tin-grenade')
    .chooseSpace({ space: 'deck-5' })
    .chooseSpace({ space: 'water-7' });
  expect(grenade.horrors).toEqual({ tendril: 'water-7' });

  const storm = resolve([{ type: 'castTop' }], {
    horrors: { shoggoth: 'deck-1' },
    deepOnes: { bridge: 1 },
    decks: { spells: ['storm-of-spirits'] },
    rolls: [3],
  });
  storm[0].take('attack deck-1 shoggoth').chooseSpace({ space: 'deck-2' });
  expect(storm[0].offered()).toEqual(['attack bridge deepOne', 'decline']);
});

test('Minor Structural Damage harms nobody and is repaired for nothing, and False Alarm does nothing', () => {
  const damage = { type: 'damage', room: 'cargo-hold' };
  const table = resolve([damage, damage], {
    decks: { ...CALM, damage: ['false-alarm', 'structural-minor'] },
  });
  expect([table.damage, table.spaces[0], table.view.decks.damage]).toEqual([
    { 'cargo-hold': 'structural-minor' },
    'cargo-hold',
    9,
  ]);
  table[0].repair({ cards: [] });
  expect(table.damage).toEqual({});
});

test('W22: Temporal Discovery adds a step, and Storm Winds starts the next leg', () => {
  const table = resolve([advance('travel', 2)], {
    players: [{ spells: ['temporal-discovery'] }],
    rolls: [5],
  });
  table[0].react({ use: 'temporalDiscovery', id: 'temporal-discovery' });
  expect([table.view.tracks.travel, table.dials.sanity]).toEqual([3, 7]);

  const winds = resolve([advance('travel', 2)], {
    tracks: { travel: 3 },
    titles: { captain: '0' },
    decks: { waypoints: ['storm-winds'] },
    rolls: [6],
  });
  winds[0].takeCard({ card: 'storm-winds' }).accept();
  expect(winds.view.tracks.travel).toBe(2);
});
