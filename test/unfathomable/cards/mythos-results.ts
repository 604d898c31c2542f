/**
 * For each mythos card: the way that it goes, what must then happen, and any more of the position.
 * Seat 0 is current, 1 the Captain, 2 the Keeper, and 3 the card's own character.
 */
import { each } from './story';

const rolling = (...rolls) => ({ rolls });
const answering = (...answers) => ({ answers });
const supply = (count) => ({ passengers: { supply: count } });
const at = (seat, player) => ({ players: Object.assign([], { [seat]: player }) });
const UNDERWAY = { tracks: { travel: 1, ritual: 0 } };
const AN_ITEM = { decks: { items: ['shotgun'] } };
const A_LEAK = { decks: { damage: ['fuel-leak'] } };
const SWARM = { deepOnes: { galley: 2, 'deck-1': 1, 'water-1': 1, deep: 1 } };
const ROOMS = ['bridge', 'chapel', 'captains-cabin', 'cargo-hold', 'galley', 'boiler-room'];
const ONE_DAMAGE = 'damage boiler-room';
const TWO_DAMAGE = 'damage boiler-room; damage galley';
const STIR = 'activate deepOnes';
const BOTH_UP = 'dagon to water-2; hydra to water-2';

// prettier-ignore
const CHECKS = {
  M02: [
    ['pass', 'risk; +1 souls; risk; +1 food'], ['pass', 'risk; +1 souls', answering('0: decline')], ['pass', '', supply(0)],
    ['partial', 'risk; risk; +1 souls'], ['partial', '', supply(1)], ['fail', '-1 sanity; -1 souls'],
  ],
  M03: [['pass', '0 keeps it'], ['fail', STIR]],
  M07: [
    ['pass', ''], ['partial', `${BOTH_UP}; ${ONE_DAMAGE}; travel 0`, { ...UNDERWAY, monarchs: { hydra: 'water-7' } }],
    ['fail', `${BOTH_UP}; ${TWO_DAMAGE}; travel 1`, { tracks: { travel: 3 } }],
  ],
  M08: [
    ['pass', 'travel 1'],
    ['fail', `${BOTH_UP}; 1 from deep to water-2; activate hydra; activate dagon; ${STIR}`, { deepOnes: { deep: 1 } }],
  ],
  M10: [['pass', ''], ['partial', '-1 food'], ['fail', '-1 food; travel 0', UNDERWAY], ['fail', '-1 food; -1 fuel']],
  M11: [['pass', ''], ['fail', STIR]],
  M12: [['pass', ''], ['partial', STIR], ['fail', each(2, STIR)]],
  M14: [['pass', '+1 sanity'], ['partial', '-1 sanity'], ['fail', '-2 sanity']],
  M15: [['pass', 'travel 1'], ['fail', '-1 fuel'], ['fail', 'travel 0', UNDERWAY]],
  M16: [
    ['pass', ''], ['fail', '2 discards 5; defeat 2; keeper 1'],
    ['fail', '2 discards 5; prevented; 2 loses flesh-ward; keeper 1', at(2, { spells: ['flesh-ward'] })],
  ],
  M18: [['pass', ''], ['fail', '-1 souls']],
  M20: [['pass', ''], ['partial', '-1 food'], ['fail', '-2 food']],
  M21: [['pass', ''], ['fail', '-1 sanity']],
  M22: [['pass', ''], ['fail', ONE_DAMAGE]],
  M23: [
    ['pass', ''], ['partial', 'risk'], ['partial', '-1 souls', { passengers: { 'deck-1': 2, supply: 0 } }],
    ['fail', 'passenger supply'], ['fail', '-2 souls', { passengers: { 'deck-1': 2, supply: 0 } }],
  ],
  M28: [
    ['pass', ''], ['partial', 'spawn 1 chapel', rolling(3)], ['fail', '-1 fuel', A_LEAK],
    ['fail', 'damage galley; spawn 1 galley', { damage: { 'boiler-room': 'structural-influence' } }],
  ],
  M29: [
    ['pass', ''],
    ['fail', '-1 sanity; 3 to galley', { ...at(3, { space: 'brig', revealed: 'hybrid' }), ...answering('3: chooseSpace galley') }],
  ],
  M33: [['pass', ''], ['fail', each(4, 'risk')]],
  M35: [['pass', 'slay 1 galley', SWARM], ['partial', ONE_DAMAGE], ['fail', TWO_DAMAGE]],
  M38: [
    ['pass', '1 from deck-1 to water-1; 1 from galley to deck-6; 1 from galley to cargo-hold',
      { ...SWARM, ...answering('0: chooseSpace water-1', '0: chooseSpace deck-6', '0: chooseSpace cargo-hold') }],
    ['fail', STIR],
  ],
  M40: [['pass', ''], ['fail', '-1 souls']],
  M41: [['pass', '0 gains shotgun', AN_ITEM], ['partial', '-1 sanity'], ['fail', '-1 sanity; -1 souls']],
  M44: [
    ['pass', '+1 sanity'], ['partial', '-1 sanity'],
    ['fail', '-2 sanity; 0 discards 2; 1 discards 2; 2 discards 2', at(3, { revealed: 'hybrid' })],
  ],
  M45: [['pass', '-1 sanity; +1 food'], ['pass', '', answering('0: decline')], ['partial', '-1 food'], ['fail', '-2 food']],
  M49: [
    ['pass', ''], ['fail', '-1 sanity'],
    ['fail', '-1 sanity; defeat 0; defeat 1; defeat 2', { ...rolling(2), ...at(3, { revealed: 'hybrid' }) }],
  ],
  M50: [['pass', ONE_DAMAGE], ['partial', TWO_DAMAGE], ['fail', `${TWO_DAMAGE}; damage cargo-hold`]],
  M51: [
    ['pass', '2 sees 2 spells; cast feed-the-mind; -1 food; +2 sanity', { decks: { spells: ['feed-the-mind'] } }],
    ['fail', 'ritual 1; burn 5 spells', { tracks: { ritual: 3 } }],
  ],
  M55: [['pass', ''], ['partial', 'activate dagon'], ['fail', each(2, 'activate dagon')]],
  M56: [['pass', ''], ['partial', 'activate hydra'], ['fail', each(2, 'activate hydra')]],
  M60: [
    ['pass', '1 from galley to deck-6', { ...SWARM, ...answering('0: decline', '0: chooseSpace deck-6', '0: decline') }],
    ['partial', each('water', 'spawn 1 #')], ['fail', each('deck', 'spawn 1 #')],
  ],
};

// prettier-ignore
const CHOICES = {
  M01: [
    ['A', 'jail 3', answering('1: chooseSeat 3')], ['A', 'jail 1; captain 0', answering('1: chooseSeat 1')],
    ['B', '1 discards 2; 0 discards 2; taint 2'],
  ],
  M05: [['A', '-2 sanity'], ['B', each(4, 'risk')]],
  M13: [['A', 'risk; -1 sanity', rolling(1, 4)], ['A', 'risk', rolling(1, 5)], ['B', '-1 souls']],
  M19: [['A', '-1 food; -1 sanity', rolling(6)], ['A', '-1 food', rolling(7)], ['B', '-2 food']],
  M25: [['A', 'risk; risk; risk; +1 fuel', supply(3)], ['B', '-1 fuel']],
  M26: [['A', `${each(4, 'risk')}; +1 food; +1 fuel; +1 souls`, supply(4)], ['A', each(3, 'risk'), supply(3)], ['B', '-1 sanity']],
  M27: [['A', '-1 food'], ['B', '-1 souls; -1 souls', rolling(6, 4)], ['B', '-1 souls', rolling(6, 5)], ['B', '', rolling(7)]],
  M30: [['A', '-2 food; 0 gains shotgun', AN_ITEM], ['B', 'taint 4']],
  M34: [['A', '-1 sanity'], ['B', 'taint 4']],
  M36: [
    ['A', '0 to captains-cabin; -1 souls; spawn 1 captains-cabin', rolling(4)], ['A', '0 to captains-cabin', rolling(5)],
    ['B', '-1 sanity'],
  ],
  M37: [['A', 'risk; spawn 1 galley; spawn 1 cargo-hold', rolling(1, 4)], ['A', 'risk', rolling(1, 5)], ['B', '-1 sanity']],
  M42: [['A', '2 discards 1; -1 souls', rolling(5)], ['A', '2 discards 1', rolling(6)], ['B', '-1 food']],
  M47: [
    ['A', '2 discards 1; ritual 1', rolling(6)], ['A', '2 discards 1; -1 sanity; -1 souls', rolling(5)],
    ['B', 'ritual 1; 2 discards 2', { tracks: { ritual: 2 } }],
  ],
  M48: [['A', '-1 sanity; 2 keeps it'], ['B', 'ritual 0; 2 discards 5', { tracks: { ritual: 3 } }]],
  M52: [['A', '0 sees 2 waypoints; jail 0'], ['B', each('deck', 'spawn 1 #')]],
  M53: [['A', '-1 sanity; 0 gains shotgun; burn 5 items', AN_ITEM], ['B', '0 discards 2; taint 2']],
  M54: [
    ['A', '-2 food; +1 sanity; 0 to galley; 2 to galley', { ...at(3, { space: 'brig' }), ...answering('0: accept', '1: decline') }],
    ['B', '-1 food; -1 sanity', rolling(6)], ['B', '-1 food', rolling(7)],
  ],
  M57: [
    ['A', '-1 food'], ['B', 'risk; -1 sanity', { passengers: { 'deck-1': 2 }, ...rolling(1, 3) }],
    ['B', 'risk', { passengers: { 'deck-1': 2 }, ...rolling(1, 4) }],
  ],
  M58: [
    ['A', '-1 souls; spawn 1 cargo-hold', rolling(6)], ['A', '', rolling(7)],
    ['B', '-1 souls; -1 sanity', rolling(4)], ['B', '-1 souls', rolling(5)],
  ],
  M59: [
    ['A', 'risk; risk; slay 1 deck-1; slay 1 galley', { ...SWARM, ...answering('1: chooseNumber 2', ['1: chooseSpaces', ['deck-1', 'galley']]) }],
    ['A', `${each(4, 'risk')}; slay 1 deck-1; ${each(2, 'slay 1 galley')}`, { ...SWARM, ...answering('1: chooseNumber 4') }],
    ['B', STIR],
  ],
  M68: [
    ['A', 'recall 1 water-1; recall 1 deck-1; recall 2 galley; recall 1 deep; 3 keeps it', SWARM],
    ['B', 'spawn 4 bridge'], ['B', 'spawn 4 galley', at(3, { space: 'deck-6' })],
    ['B', 'spawn 4 captains-cabin', { ...at(3, { space: 'sick-bay' }), ...answering('3: chooseSpace captains-cabin') }],
  ],
};

const RING = at(1, { items: ['lucky-ring'] });
const LADEN = at(3, { items: ['shotgun', 'tool-kit'] });
const KEILANI_LEADS = { titles: { captain: '3', keeper: '2' } };

// prettier-ignore
const COMBINATIONS = {
  M04: [
    ['pass', 'risk; risk; travel 1'], ['pass', '', supply(1)], ['fail', '-1 fuel; risk; risk'],
    ['option', '-1 fuel', rolling(6)], ['option', '', rolling(7)],
  ],
  M06: [['pass', 'travel 1'], ['fail', '-1 fuel; -1 souls'], ['option', '-1 fuel; -1 fuel', rolling(4)], ['option', '-1 fuel', rolling(5)]],
  M09: [
    ['pass', '0 gains shotgun', { ...AN_ITEM, ...at(0, { items: ['tool-kit'] }) }],
    ['fail', '-1 sanity; 3 loses shotgun', { players: [{ items: ['plimsolls'] }, {}, {}, LADEN.players[3]], ...answering('3: chooseItem tool-kit') }],
    ['option', '0 loses tool-kit; taint 4', { ...at(0, LADEN.players[3]), ...answering('0: chooseItem tool-kit') }],
  ],
  M17: [['pass', ''], ['fail', 'defeat 0; 0 discards 3'], ['option', '-1 fuel; taint 2']],
  M24: [
    ['pass', '0 draws 1; 1 draws 1; 2 draws 1', at(3, { revealed: 'hybrid' })],
    ['fail', '-1 souls; spawn 1 bridge'], ['fail', '-1 souls; spawn 1 chapel', at(0, { space: 'sick-bay' })],
    ['option', '-1 souls; 0 discards 5', rolling(4)], ['option', '-1 souls', rolling(5)],
  ],
  M31: [['pass', '+1 sanity'], ['fail', '-1 sanity'], ['option', '0 to galley; -1 food', rolling(4)], ['option', '0 to galley', rolling(5)]],
  M32: [['pass', ''], ['fail', '-1 souls; damage boiler-room', rolling(1)], ['option', 'travel 0; -1 fuel', UNDERWAY]],
  M39: [
    ['pass', 'travel 0; 2 sees 2 waypoints; waypoint hurricane; -1 fuel',
      { ...UNDERWAY, ...SWARM, waypoints: ['four-a', 'four-b', 'four-c'], decks: { waypoints: ['hurricane'] }, ...answering('2: chooseOption 0') }],
    ['fail', `-1 sanity; -1 souls; ${TWO_DAMAGE}`], ['option', '-1 sanity'],
  ],
  M43: [['pass', 'taint 2'], ['fail', '-1 souls; jail 1; captain 3'], ['option', 'jail 1; captain 3'], ['option', 'captain 3', at(1, { space: 'brig' })]],
  M46: [
    ['pass', 'ritual 1', { over: 1 }], ['pass', 'ritual 1; ritual 2', { over: 2 }], ['pass', 'ritual 1; ritual 2; ritual 3', { over: 5 }],
    ['fail', '-1 sanity; damage chapel'], ['option', STIR],
  ],
  M61: [
    ['pass', '+1 sanity; jail 0', { ...KEILANI_LEADS, ...answering('3: accept', '3: chooseSeat 0') }],
    ['fail', '-1 souls; jail 3; captain 0', KEILANI_LEADS], ['option', '-1 sanity; jail 3; captain 0', KEILANI_LEADS],
  ],
  M62: [
    ['pass', 'recall 1 water-1; recall 1 deck-1; recall 2 galley', SWARM],
    ['fail', ROOMS.map((room) => `spawn 1 ${room}`).join('; ')], ['option', '3 keeps it'],
  ],
  M63: [['pass', '-1 sanity; 3 to sick-bay'], ['fail', `-1 sanity; ${ONE_DAMAGE}; 3 to sick-bay`], ['option', `jail 3; ${ONE_DAMAGE}`]],
  M64: [['pass', '+1 sanity'], ['fail', '-2 souls'], ['option', `risk; ${ONE_DAMAGE}; defeat 3`]],
  M65: [
    ['pass', 'slay 2 galley', { ...SWARM, ...answering('3: chooseSpace galley') }], ['pass', '', { ...SWARM, ...answering('3: chooseSpace chapel') }],
    ['fail', 'spawn 4 galley; 3 to galley', rolling(6)], ['option', 'damage boiler-room; spawn 4 boiler-room', rolling(1)], ['option', '-1 fuel', A_LEAK],
  ],
  M66: [['pass', ''], ['fail', '-1 sanity; 3 keeps it'], ['option', '3 keeps it']],
  M67: [['pass', '3 sees 2 waypoints'], ['fail', '-1 fuel; -1 fuel'], ['option', 'travel 0; -1 fuel', { ...UNDERWAY, ...rolling(7) }], ['option', '']],
  M69: [
    ['pass', 'discard 8 chaos; build 10 chaos', { deckSizes: { chaos: 10 } }],
    ['fail', 'defeat 3; 1 loses lucky-ring; taint 6', RING], ['option', '1 loses lucky-ring; taint 6', RING], ['option', 'taint 6'],
  ],
  M70: [
    ['pass', '3 gains shotgun', AN_ITEM], ['fail', 'jail 3; 3 loses shotgun; 3 loses tool-kit', LADEN],
    ['option', '3 loses shotgun; 3 loses tool-kit; 3 to deck-8', LADEN],
  ],
};

export const MYTHOS_RESULTS = { ...CHECKS, ...CHOICES, ...COMBINATIONS };
