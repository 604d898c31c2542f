/** The ship and the sea (U8-U13). */

export const WATER = [
  'water-1',
  'water-2',
  'water-3',
  'water-4',
  'water-5',
  'water-6',
  'water-7',
  'water-8',
] as const;
export const DECK = [
  'deck-1',
  'deck-2',
  'deck-3',
  'deck-4',
  'deck-5',
  'deck-6',
  'deck-7',
  'deck-8',
] as const;
export const ROOMS = [
  'bridge',
  'chapel',
  'captains-cabin',
  'cargo-hold',
  'galley',
  'boiler-room',
] as const;
/** Where a passenger can be: only an expansion puts one in the water. */
export const OUTDOORS = [...WATER, ...DECK] as const;
/** Where a character may walk to (U41). */
export const OPEN_SPACES = [...DECK, ...ROOMS] as const;
/** Every space, in the order of U9. */
export const SPACES = [...WATER, ...OPEN_SPACES, 'sick-bay', 'brig'] as const;

/** One of the eight spaces of sea. */
export type WaterSpace = (typeof WATER)[number];
/** One of the eight spaces of deck. */
export type DeckSpace = (typeof DECK)[number];
/** A space of sea or of deck. */
export type OutdoorSpace = WaterSpace | DeckSpace;
/** An interior space that can be damaged. */
export type Room = (typeof ROOMS)[number];
/** Any of the 24 spaces. The Deep is none (U11). */
export type SpaceId = (typeof SPACES)[number];

const water: ReadonlySet<string> = new Set(WATER);
const deck: ReadonlySet<string> = new Set(DECK);
const rooms: ReadonlySet<string> = new Set(ROOMS);
export const isWater = (place: string): place is WaterSpace => water.has(place);
export const isDeck = (place: string): place is DeckSpace => deck.has(place);
export const isOutdoors = (place: string): place is OutdoorSpace => isDeck(place) || isWater(place);
export const isRoom = (place: string): place is Room => rooms.has(place);

/** The spaces that share a border with each space, in the order of U9. */
export const ADJACENT: Readonly<Record<SpaceId, readonly SpaceId[]>> = {
  'water-1': ['water-2', 'water-3', 'deck-1'],
  'water-2': ['water-1', 'water-4', 'deck-2'],
  'water-3': ['water-1', 'water-5', 'deck-3'],
  'water-4': ['water-2', 'water-6', 'deck-4'],
  'water-5': ['water-3', 'water-7', 'deck-5'],
  'water-6': ['water-4', 'water-8', 'deck-6'],
  'water-7': ['water-5', 'water-8', 'deck-7'],
  'water-8': ['water-6', 'water-7', 'deck-8'],
  'deck-1': ['water-1', 'deck-2', 'deck-3', 'bridge'],
  'deck-2': ['water-2', 'deck-1', 'deck-4', 'bridge'],
  'deck-3': ['water-3', 'deck-1', 'deck-5', 'chapel'],
  'deck-4': ['water-4', 'deck-2', 'deck-6', 'captains-cabin'],
  'deck-5': ['water-5', 'deck-3', 'deck-7', 'cargo-hold'],
  'deck-6': ['water-6', 'deck-4', 'deck-8', 'galley'],
  'deck-7': ['water-7', 'deck-5', 'deck-8', 'boiler-room'],
  'deck-8': ['water-8', 'deck-6', 'deck-7', 'boiler-room'],
  bridge: ['deck-1', 'deck-2', 'chapel', 'captains-cabin'],
  chapel: ['deck-3', 'bridge', 'captains-cabin', 'cargo-hold', 'sick-bay'],
  'captains-cabin': ['deck-4', 'bridge', 'chapel', 'galley', 'sick-bay'],
  'cargo-hold': ['deck-5', 'chapel', 'galley', 'boiler-room', 'brig'],
  galley: ['deck-6', 'captains-cabin', 'cargo-hold', 'boiler-room', 'brig'],
  'boiler-room': ['deck-7', 'deck-8', 'cargo-hold', 'galley'],
  'sick-bay': ['chapel', 'captains-cabin'],
  brig: ['cargo-hold', 'galley'],
};

/** A water space's arrow, and its neighbours toward the front and the back (U9, U10, U84, U106). */
export const SEA: Readonly<
  Record<WaterSpace, { arrow: DeckSpace; front: WaterSpace; back: WaterSpace | 'deep' }>
> = {
  'water-1': { arrow: 'deck-1', front: 'water-1', back: 'water-3' },
  'water-2': { arrow: 'deck-2', front: 'water-2', back: 'water-4' },
  'water-3': { arrow: 'deck-3', front: 'water-1', back: 'water-5' },
  'water-4': { arrow: 'deck-4', front: 'water-2', back: 'water-6' },
  'water-5': { arrow: 'deck-5', front: 'water-3', back: 'water-7' },
  'water-6': { arrow: 'deck-6', front: 'water-4', back: 'water-8' },
  'water-7': { arrow: 'deck-7', front: 'water-5', back: 'deep' },
  'water-8': { arrow: 'deck-8', front: 'water-6', back: 'deep' },
};

/** The room that a deck space's arrow leads to, and the water beside it (U9). */
export const RAIL: Readonly<Record<DeckSpace, { arrow: Room; water: WaterSpace }>> = {
  'deck-1': { arrow: 'bridge', water: 'water-1' },
  'deck-2': { arrow: 'bridge', water: 'water-2' },
  'deck-3': { arrow: 'chapel', water: 'water-3' },
  'deck-4': { arrow: 'captains-cabin', water: 'water-4' },
  'deck-5': { arrow: 'cargo-hold', water: 'water-5' },
  'deck-6': { arrow: 'galley', water: 'water-6' },
  'deck-7': { arrow: 'boiler-room', water: 'water-7' },
  'deck-8': { arrow: 'boiler-room', water: 'water-8' },
};

/** The space that each result of the die names, from 1 to 8 (U9). */
export const DIE_SPACES = {
  room: [
    'bridge',
    'bridge',
    'chapel',
    'captains-cabin',
    'cargo-hold',
    'galley',
    'boiler-room',
    'boiler-room',
  ],
  deck: DECK,
  front: ['water-1', 'water-1', 'water-1', 'water-1', 'water-2', 'water-2', 'water-2', 'water-2'],
} as const;

/** From each room, the others from the nearest on, each with the first step toward it (U13). */
export const NEAREST_ROOMS: Readonly<Record<Room, readonly (readonly [Room, Room])[]>> = {
  bridge: [
    ['captains-cabin', 'captains-cabin'],
    ['chapel', 'chapel'],
    ['galley', 'captains-cabin'],
    ['cargo-hold', 'chapel'],
    ['boiler-room', 'captains-cabin'],
  ],
  chapel: [
    ['cargo-hold', 'cargo-hold'],
    ['captains-cabin', 'captains-cabin'],
    ['bridge', 'bridge'],
    ['boiler-room', 'cargo-hold'],
    ['galley', 'cargo-hold'],
  ],
  'captains-cabin': [
    ['galley', 'galley'],
    ['chapel', 'chapel'],
    ['bridge', 'bridge'],
    ['boiler-room', 'galley'],
    ['cargo-hold', 'galley'],
  ],
  'cargo-hold': [
    ['boiler-room', 'boiler-room'],
    ['galley', 'galley'],
    ['chapel', 'chapel'],
    ['captains-cabin', 'galley'],
    ['bridge', 'chapel'],
  ],
  galley: [
    ['boiler-room', 'boiler-room'],
    ['cargo-hold', 'cargo-hold'],
    ['captains-cabin', 'captains-cabin'],
    ['chapel', 'cargo-hold'],
    ['bridge', 'captains-cabin'],
  ],
  'boiler-room': [
    ['galley', 'galley'],
    ['cargo-hold', 'cargo-hold'],
    ['captains-cabin', 'galley'],
    ['chapel', 'cargo-hold'],
    ['bridge', 'galley'],
  ],
};
