import { expect, test } from 'vitest';
import { advance, facing, gain, icon, lose, mythos, resolve, tableAt } from '../table';

const TWELVE = ['four-a', 'four-b', 'four-c'];
const HUMAN = ['human', 'human'];
/** After the awakening: a human, a hybrid, the cultist and another human. */
const FOUR = [
  { loyalty: HUMAN },
  { loyalty: ['human', 'hybrid'] },
  { loyalty: ['cultist', 'human'] },
  { loyalty: HUMAN },
];
const FIVE_DAMAGED = {
  bridge: 'structural-influence',
  chapel: 'structural-lore',
  'captains-cabin': 'structural-observation',
  galley: 'structural-strength',
  'boiler-room': 'structural-will',
};

const arriving = (spec) => resolve([advance('travel')], { tracks: { travel: 3 }, ...spec });

test('U7, U104: a track resolves its end in full, and takes the steps left from 0', () => {
  const table = resolve([advance('ritual', 3)], { tracks: { ritual: 2 } });
  expect(table.eventsOf('trackMoved').map(({ to }) => to)).toEqual([3, 4, 0, 1]);
  expect(table.eventsOf('banished')).toHaveLength(1);
});

test('U105: a retreat stops at 0, and neither it nor a reset moves a monster', () => {
  const spec = { tracks: { travel: 2 }, deepOnes: { 'water-3': 1 } };
  for (const effect of [
    { type: 'retreat', track: 'travel', steps: 3 },
    { type: 'reset', track: 'travel' },
  ]) {
    const table = resolve([effect], spec);
    expect([table.view.tracks.travel, table.deepOnes]).toEqual([0, { 'water-3': 1 }]);
  }
});

test('U10, U106: each travel step moves the monsters in water back, before the Captain picks', () => {
  const table = arriving({
    deepOnes: { 'water-1': 1, 'water-3': 2, 'water-8': 3, 'deck-1': 1 },
    monarchs: { dagon: 'water-2', hydra: 'water-7' },
  });
  expect(table[0].prompt.kind).toBe('takeCard');
  expect(table.deepOnes).toEqual({ 'water-3': 1, 'water-5': 2, 'deck-1': 1 });
  expect(table.view).toMatchObject({
    deepOnesInDeep: 3,
    monarchs: { dagon: 'water-4', hydra: 'deep' },
  });
});

test('U108, U109, U115: the Captain picks a waypoint in secret and makes its choices', () => {
  const table = arriving({ current: '2', decks: { waypoints: ['reef', 'hurricane'] } });
  expect(table[0].offered()).toEqual(['takeCard reef', 'takeCard hurricane']);
  table[0].takeCard({ card: 'hurricane' });
  expect(table.view).toMatchObject({ distance: 2, tracks: { travel: 4 }, waitingOn: ['0'] });
  table[0].chooseOption({ option: 0 });
  expect(table.view).toMatchObject({ tracks: { travel: 0 }, dials: { fuel: 7 }, awakened: false });
  expect(table.state.decks.waypoints[0].card).toBe('reef');
  expect(JSON.stringify(table[2].events.slice(1))).not.toContain('reef');
});

test('E8: an advance of 2 past Arrive, with the awakening between the steps', () => {
  const table = resolve([advance('travel', 2)], {
    tracks: { travel: 3 },
    waypoints: ['four-a'],
    monarchs: { hydra: 'water-7' },
    deepOnes: { 'water-1': 1 },
    decks: { waypoints: ['two-a'] },
  });
  expect([table.view.monarchs.hydra, table.deepOnes]).toEqual(['deep', { 'water-3': 1 }]);
  table[0].takeCard({ card: 'two-a' });
  const types = table.events.map(({ type }) => type);
  expect(types.indexOf('awakened')).toBeLessThan(types.lastIndexOf('trackMoved'));
  expect([table.view.awakened, table.view.tracks.travel, table.deepOnes]).toEqual([
    true,
    1,
    { 'water-5': 1 },
  ]);
});

test('E9, U89, U110, U111: the banishment clears the water and the deck, and nothing else', () => {
  const table = resolve([advance('ritual')], {
    tracks: { ritual: 3 },
    players: [{ space: 'deck-4' }, { space: 'deck-4', revealed: 'hybrid' }, {}],
    deepOnes: { 'deck-4': 1, galley: 1, 'water-6': 2, deep: 1 },
    monarchs: { dagon: 'water-1', hydra: 'water-8' },
    passengers: { 'deck-4': 1 },
    decks: { passengers: ['twoSouls'] },
  });
  expect([table.spaces, table.deepOnes]).toEqual([
    ['sick-bay', 'brig', 'cargo-hold'],
    { galley: 1 },
  ]);
  expect(table.view).toMatchObject({
    dials: { souls: 6 },
    tracks: { ritual: 0 },
    deepOnesInDeep: 1,
    monarchs: { dagon: 'deep', hydra: 'deep' },
  });
  const types = table.events.map(({ type }) => type);
  expect(types.indexOf('passengerDefeated')).toBeLessThan(types.indexOf('defeated'));
});

test('U112: the awakening deals the rest of the deck, at distance 6 and once', () => {
  const reach = (waypoints, card) =>
    arriving({ waypoints, decks: { waypoints: [card] } })[0].takeCard({ card });
  expect(reach(['three-a'], 'two-a').view.loyaltyCards).toHaveLength(1);
  expect(reach(['three-a'], 'three-b').view).toMatchObject({
    decks: { loyalty: 0 },
    players: Array(3).fill({ loyaltyCount: 2 }),
  });
  expect(reach(['three-a', 'three-b'], 'two-a').eventsOf('loyaltyDealt')).toEqual([]);
});

test('U113, U114: revealed traitors give their new cards to humans, from the current player', () => {
  const table = arriving({
    current: '2',
    players: [{ loyalty: ['human'] }, { revealed: 'hybrid' }, {}, { revealed: 'hybrid' }, {}, {}],
    titles: { captain: '2' },
    waypoints: ['four-a'],
    decks: {
      waypoints: ['two-a'],
      loyalty: ['human', 'cultist', 'human', 'human', 'human', 'human'],
    },
  });
  table[2].takeCard({ card: 'two-a' });
  expect(table[3].view.loyaltyCards).toEqual(['cultist']);
  expect(table[3].offered()).toEqual(['0', '2', '4', '5'].map((seat) => `chooseSeat ${seat}`));
  table[3].chooseSeat({ seat: '0' });
  table[1].chooseSeat({ seat: '4' });
  expect(table[0].view).toMatchObject({
    loyaltyCards: ['cultist', 'human', 'human'],
    loyalty: 'cultist',
  });
  expect(table[3].view.known).toContainEqual({ type: 'loyalty', seat: '0', cards: ['cultist'] });
  expect(table[5].view.known).toEqual([]);
  expect(table[2].prompt).toMatchObject({ kind: 'action', left: 1 });
  expect(table.view.record).toContainEqual({ type: 'gift', turn: 1, from: '3', to: '0', count: 1 });
});

test('U107, U143, U147: Arrive at distance 12 ends the game, and the humans win, jailed or not', () => {
  const players = [...FOUR.slice(0, 3), { loyalty: HUMAN, space: 'brig' }];
  const table = resolve([advance('travel', 2), lose('fuel', 8)], {
    players,
    tracks: { travel: 3 },
    waypoints: TWELVE,
  });
  expect(table.outcome).toMatchObject({ reason: 'arrival', winners: ['0', '3'], distance: 12 });
  expect(table.outcome.loyalties.map(({ loyalty }) => loyalty)).toEqual([
    'human',
    'hybrid',
    'cultist',
    'human',
  ]);
  expect(table.view).toMatchObject({
    waypoints: TWELVE,
    dials: { fuel: 8 },
    tracks: { travel: 4 },
  });
});

test('U107: at distance 11, Arrive is one more waypoint', () => {
  const table = arriving({
    waypoints: ['four-a', 'four-b', 'three-a'],
    decks: { waypoints: ['two-a'] },
  });
  table[0].takeCard({ card: 'two-a' });
  expect([table.outcome, table.view.distance]).toEqual([undefined, 13]);
});

test.each(['fuel', 'food', 'sanity', 'souls'])(
  'U142, U144: %s at 0 ends the game before a gain, an icon or a track',
  (dial) => {
    const crisis = {
      type: 'skillCheck',
      target: 20,
      supporting: ['lore'],
      pass: [],
      fail: [lose(dial, 2), gain(dial, 2)],
    };
    const table = facing(mythos('doom', { crisis }), { dials: { [dial]: 1 } });
    expect(table.outcome.reason).toBe(dial);
    expect(table.view).toMatchObject({
      dials: { [dial]: 0 },
      deepOnesInDeep: 0,
      tracks: { ritual: 0 },
      waitingOn: [],
    });
    expect(table.events.at(-1).type).toBe('ended');
  },
);

test('U142: a passenger who takes the last soul costs no sanity, so there is one ending', () => {
  const table = resolve([{ type: 'defeatAll', victims: ['passengers'], place: 'deck' }], {
    dials: { souls: 1, sanity: 1 },
    passengers: { 'deck-1': 2 },
    decks: { passengers: ['soulAndSanity'] },
  });
  expect([table.outcome.reason, table.view.dials.sanity, table.passengers]).toEqual([
    'souls',
    1,
    { 'deck-1': 1 },
  ]);
});

test('U142, U145: the sixth damage ends the game before anyone is defeated, or Hydra swims on', () => {
  const table = resolve([icon('hydra'), lose('food')], {
    players: [{ hand: ['S5'] }],
    monarchs: { hydra: 'water-8' },
    damage: FIVE_DAMAGED,
    decks: { damage: ['structural-any'] },
  });
  expect([table.outcome.reason, table.spaces[0]]).toEqual(['sixRoomsDamaged', 'cargo-hold']);
  expect(table.view).toMatchObject({ monarchs: { hydra: 'water-8' }, dials: { food: 8 } });
});

test('U87, U142, U146: a spawn in several spaces places all or none, and nothing follows', () => {
  const table = resolve([{ type: 'spawn', count: 1, place: 'deck' }, lose('food')], {
    deepOnes: { deep: 13 },
  });
  expect([table.outcome.reason, table.deepOnes, table.view.dials.food]).toEqual([
    'tooFewDeepOnes',
    {},
    8,
  ]);
});

test('U147: the end shows who added which card to each check', () => {
  const crisis = {
    type: 'skillCheck',
    target: 20,
    supporting: ['lore'],
    pass: [],
    fail: [lose('food', 8)],
  };
  const table = facing(mythos('doom', { crisis }), { players: [{ hand: ['S2'] }] });
  table[0].add('S2');
  expect(table.view.contributions).toEqual([{ check: 0, seat: '0', cards: ['S2'] }]);
});

test('U148: when the ship is lost the hybrid wins, and the cultist too from distance 12', () => {
  const sink = (waypoints) =>
    resolve([lose('food', 8)], { players: FOUR, waypoints }).outcome.winners;
  expect(sink(['four-a', 'four-b', 'three-a'])).toEqual(['1']);
  expect(sink(TWELVE)).toEqual(['1', '2']);
});

test('U109, U148: the waypoint that sinks the ship counts toward the cultist’s distance', () => {
  const table = arriving({
    players: FOUR,
    dials: { fuel: 2 },
    waypoints: ['four-a', 'four-b'],
    decks: { waypoints: ['calm-waters'] },
  });
  table[0].takeCard({ card: 'calm-waters' });
  expect(table.outcome).toMatchObject({ reason: 'fuel', distance: 12, winners: ['1', '2'] });
});

test('U114, U149: Hybrid and Cultist together win as a hybrid, and undealt cards win for nobody', () => {
  const players = [{ loyalty: ['cultist', 'hybrid'] }, {}, {}, {}];
  expect(
    resolve([lose('food', 8)], { players, waypoints: ['three-a', 'three-b'] }).outcome.winners,
  ).toEqual(['0']);
  expect(resolve([lose('food', 8)], { decks: { loyalty: ['hybrid'] } }).outcome.winners).toEqual(
    [],
  );
});

test.each([
  [4, { reason: 'arrival', winners: ['0', '3'] }, 4],
  [3, { reason: 'fuel', winners: ['1', '2'] }, 3],
])('E10: the last push, with strength 3 and a roll of %i', (roll, outcome, travel) => {
  const table = tableAt({
    players: [{ ...FOUR[0], space: 'boiler-room', hand: ['S3'] }, ...FOUR.slice(1)],
    waypoints: TWELVE,
    tracks: { travel: 3 },
    dials: { fuel: 1 },
    rolls: [roll],
  });
  table[0].take('useSpace boiler-room');
  expect(table.outcome).toMatchObject(outcome);
  expect(table.view.tracks.travel).toBe(travel);
});
