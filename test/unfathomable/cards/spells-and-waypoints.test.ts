import { SPELLS, WAYPOINTS } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { advance, resolve } from '../table';
import { rowsUnder } from './sheet';
import { after, each, plainLuck, playOut, tell } from './story';

const CREW = [
  { hand: ['I1', 'I1'] },
  { hand: ['L1', 'L1'] },
  { hand: ['W1', 'W1'], revealed: 'hybrid' },
];
const SWARM = { galley: 2, 'deck-1': 1, 'water-1': 2, 'water-8': 1, deep: 1 };
const BACKLASH = { rolls: [4] };
const ONE_DAMAGE = 'damage boiler-room';
const TWO_DAMAGE = 'damage boiler-room; damage galley';
const NO = { answers: ['0: decline'] };

// prettier-ignore
const SPELL_RESULTS = [
  ['alchemical-transmutation', '-1 food; +2 fuel'],
  ['astral-travel', '1 to deck-2; 1 from cargo-hold to bridge; -1 sanity', { deepOnes: { 'cargo-hold': 1 }, ...BACKLASH,
    answers: ['0: decline', '0: chooseSpace deck-2', '0: decline', '0: chooseSpace bridge'] }],
  ['astral-travel', '1 from water-8 to deck-1', { deepOnes: SWARM, rolls: [5], answers: ['0: chooseSpace water-8', '0: chooseSpace deck-1'] }],
  ['call-down-the-storm', `slay 2 water-1; slay 1 water-8; ${ONE_DAMAGE}`, { deepOnes: SWARM, rolls: [3] }],
  ['call-down-the-storm', 'slay 2 water-1; slay 1 water-8', { deepOnes: SWARM, rolls: [4] }],
  ['call-down-the-storm', '', { rolls: [1] }],
  ['call-friends', 'rescue 1 deck-1; rescue 1 deck-5; activate deepOnes; spawn 2 deep',
    { passengers: { 'deck-1': 2, 'deck-5': 1 }, rolls: [2], answers: [['0: chooseSpaces', ['deck-1', 'deck-5']]] }],
  ['call-friends', 'rescue 1 deck-1', { passengers: { 'deck-1': 1 }, rolls: [2] }],
  ['cloud-memory', '+1 sanity; 0 discards 1; 1 discards 1'],
  ['conjuration', '0 sees 5 items; 0 gains shotgun; -1 sanity', { decks: { items: ['almanac', 'shotgun'] }, answers: ['0: takeCard shotgun'], ...BACKLASH }],
  ['dark-pact', 'taint 4; +1 souls', { answers: ['0: chooseOption 3'] }],
  ['feed-the-mind', '-1 food; +2 sanity'],
  ['flesh-ward', '2 keeps it', { answers: ['0: chooseSeat 2'] }],
  ['foresee', '0 sees 4 mythos; -1 sanity', { answers: ['0: chooseOption 0'], ...BACKLASH }],
  ['foresee', '0 sees 4 waypoints', { answers: ['0: chooseOption 1'], rolls: [5] }],
  ['greater-banishment', 'ritual 1; ritual 2; -1 sanity', BACKLASH],
  ['heal', '0 draws 1; 1 to galley; -1 sanity', { players: [{}, { space: 'sick-bay' }, { space: 'sick-bay', revealed: 'hybrid' }],
    answers: ['1: chooseSpace galley'], ...BACKLASH }],
  ['lure-monster', 'dagon to deep; hydra to deep; -1 sanity', { monarchs: { dagon: 'water-1', hydra: 'water-6' }, ...BACKLASH }],
  ['plague-of-locusts', '-1 food; slay 1 water-1; slay 1 water-1; slay 1 galley', { deepOnes: { 'water-1': 2, galley: 1, deep: 1 }, rolls: [5] }],
  ['plague-of-locusts', each(4, 'slay 1 water-1'), { deepOnes: { 'water-1': 6 }, rolls: [4] }],
  ['raise-the-dead', '-1 sanity; +2 souls'],
  ['revelation-of-script', '0 keeps it'],
  ['summon-fire', `travel 1; travel 2; ${ONE_DAMAGE}`, { rolls: [6] }],
  ['summon-fire', 'travel 1', { rolls: [5] }],
  ['summon-the-beast-within', '0 to deck-1; slay 1 deck-1; passenger deck-1; defeat 0',
    { deepOnes: SWARM, passengers: { 'deck-1': 1 }, rolls: [1], answers: ['0: accept', '0: chooseSpace deck-1'] }],
  ['summon-the-beast-within', 'slay 1 cargo-hold; defeat 2', { deepOnes: { 'cargo-hold': 1 }, rolls: [3], ...NO }],
  ['summon-the-beast-within', 'slay 1 cargo-hold; defeat 2; defeat 0; defeat 1', { deepOnes: { 'cargo-hold': 1 }, rolls: [2], ...NO }],
  ['voice-of-ra', '0 draws 1; 1 draws 1; 0 discards 1; 1 discards 1', { rolls: [4] }],
  ['voice-of-ra', '0 draws 1; 1 draws 1', { rolls: [5] }],
];

const gamble = (id, before, prize, risks = 1) => [
  [id, `${before}${each(risks, 'risk')}; ${prize}`, { rolls: [...Array(risks).fill(1), 5] }],
  [id, `${before}${each(risks, 'risk')}`, { rolls: [...Array(risks).fill(1), 4] }],
  [id, before.slice(0, -2), NO],
  [id, before.slice(0, -2), { passengers: { supply: risks - 1 } }],
];
const second = { answers: ['0: chooseOption 1'] };

// prettier-ignore
const WAYPOINT_RESULTS = [
  ...gamble('abandoned-depot', '', '+2 fuel', 3),
  ...gamble('deserted-island', '', '+1 food'),
  ...gamble('shipwreck-survivors', '', '+1 souls'),
  ...gamble('wrecked-ship', '', '+1 fuel'),
  ...gamble('rainstorm', '-1 fuel; ', '+1 food'),
  ['hurricane', '-1 fuel'], ['hurricane', TWO_DAMAGE, second],
  ['iceberg', '+1 food', { rolls: [5] }], ['iceberg', ONE_DAMAGE, { rolls: [4] }], ['iceberg', '', NO],
  ['reef', ONE_DAMAGE, { rolls: [4] }], ['reef', '', { rolls: [5] }],
  ['deep-one-city', '-1 fuel; spawn 5 deep; dagon to water-2; hydra to water-2; 5 from deep to water-2'],
  ['fog-bank', '-1 fuel', { rolls: [5] }],
  ['fog-bank', '-1 fuel; remove fog-bank; waypoint rough-water; -2 fuel; -1 sanity', { rolls: [4] }],
  ['maelstrom', '-1 fuel; -1 fuel'], ['maelstrom', `-1 fuel; ${TWO_DAMAGE}`, second],
  ['rogue-wave', '-1 fuel; 2 from deck-4 to water-4; passenger deck-1; passenger deck-7',
    { deepOnes: { 'deck-4': 2, galley: 1 }, passengers: { 'deck-1': 1, 'deck-7': 1 } }],
  ['rolling-seas', '-1 fuel; passenger deck-7', { passengers: { 'deck-1': 1, 'deck-7': 1 }, answers: ['0: chooseSpace deck-7'] }],
  ['sea-smoke', `-1 fuel; ${each('water', 'spawn 1 #')}`],
  ['seaweed-patch', '-1 fuel; risk; risk'], ['seaweed-patch', `-1 fuel; ${ONE_DAMAGE}`, second],
  ['smooth-sailing', '-1 fuel; -1 food'],
  ['calm-waters', '-2 fuel; -1 food'],
  ['deep-one-ambush', `-2 fuel; ${each('deck', 'spawn 1 #')}`],
  ['rough-water', '-2 fuel; -1 sanity'],
  ['stormy-seas', `-2 fuel; ${ONE_DAMAGE}`],
];

test.each(SPELL_RESULTS)('the spell %s: %s', (id, story, { answers, decks, ...spec } = {}) => {
  const luck = plainLuck({ ...spec, decks: { spells: [id], ...decks } });
  const table = playOut(resolve([{ type: 'castTop' }], { players: CREW, ...luck }), answers);
  expect(tell(after(table.events, 'spellCast').filter(({ type }) => type !== 'titlePassed'))).toBe(
    story,
  );
});

test.each(WAYPOINT_RESULTS)(
  'the waypoint %s: %s',
  (id, story, { answers = [], decks, ...spec } = {}) => {
    const waypoints = [id, 'two-a', ...(id === 'fog-bank' ? ['rough-water'] : [])];
    const luck = plainLuck({ ...spec, decks: { waypoints, ...decks } });
    const table = resolve([advance('travel')], { tracks: { travel: 3 }, ...luck });
    playOut(table, [`0: takeCard ${id}`, ...answers]);
    expect(tell(after(table.events, 'waypointPlaced').slice(0, -1))).toBe(story);
  },
);

test('a Fog Bank that lifts does not count toward the distance or the awakening', () => {
  const decks = { waypoints: ['fog-bank', 'three-b', 'two-a'] };
  const table = resolve([advance('travel')], {
    tracks: { travel: 3 },
    waypoints: ['three-a'],
    decks,
    rolls: [1],
  });
  expect(table[0].takeCard({ card: 'fog-bank' }).view).toMatchObject({
    distance: 5,
    awakened: false,
  });
});

test('every spell and waypoint has a case, and the numbers of its row', () => {
  const idsOf = (cards) => new Set(cards.map((card) => card.id ?? card[0]));
  expect(idsOf(SPELL_RESULTS)).toEqual(idsOf(SPELLS));
  expect(idsOf(WAYPOINT_RESULTS)).toEqual(idsOf(WAYPOINTS));
  expect(SPELLS.map(({ name, copies = 1 }) => [name, `${copies}`])).toEqual(
    rowsUnder('### 7.1').map(({ name, copies }) => [name, copies]),
  );
  expect(WAYPOINTS.map(({ name, distance }) => [name, `${distance}`])).toEqual(
    rowsUnder('### 7.2').map(({ name, distance }) => [name, distance]),
  );
});
