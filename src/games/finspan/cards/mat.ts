/** What is printed on an ocean mat (F8-F10, F34-F39), as data for rules and boards alike. */
import type { BaseIcon } from '../rules/icons';
import type { AddedStop } from '../types/added';
import { DIVE_SITES, type Area, type CardId, type DiveSite, type Zone } from './card';

/** The rows of the ocean, from the surface down. */
export const ROWS = [0, 1, 2, 3, 4, 5] as const;
/** A row of the ocean; 0 is the top. */
export type Row = (typeof ROWS)[number];

/** A space by its dive site and row, from `'blue0'` to `'green5'`. */
export type SpaceId = `${DiveSite}${Row}`;

/** A card's id, or a forage fish's. */
export type FishId = CardId;

/** A fish that is printed on the mat. It has no points, tag or ability (F11). */
export interface ForageFish {
  readonly id: FishId;
  readonly name: string;
  readonly lengthCm: number;
  readonly space: SpaceId;
}

/** The three forage fish (F10). */
export const FORAGE_FISH: readonly ForageFish[] = [
  { id: 'forage-goby', name: 'Catalina Goby', lengthCm: 1, space: 'green1' },
  { id: 'forage-bristlemouth', name: 'Showy Bristlemouth', lengthCm: 3, space: 'purple3' },
  { id: 'forage-grenadier', name: 'Glasshead Grenadier', lengthCm: 9, space: 'blue4' },
];

/** Where a space lies on the mat. */
export interface MatSpace {
  readonly id: SpaceId;
  /** Its place in `SPACES`. */
  readonly index: number;
  readonly site: DiveSite;
  readonly row: Row;
  readonly zone: Zone;
  /** Every column, zone and named row that it is part of. */
  readonly areas: readonly Area[];
}

/** F9: three rows of sunlight, one of twilight, and two of midnight. */
function zoneOf(row: Row): Zone {
  if (row < 3) return 'sunlight';
  return row === 3 ? 'twilight' : 'midnight';
}

function matSpace(site: DiveSite, row: Row): MatSpace {
  const zone = zoneOf(row);
  const areas: Area[] = [site, zone];
  if (row === 0) areas.push('estuary');
  if (row === 5) areas.push('deepWater');
  const index = row * DIVE_SITES.length + DIVE_SITES.indexOf(site);
  return { id: `${site}${row}`, index, site, row, zone, areas };
}

/** The 18 spaces in reading order: row by row from the top, and blue, purple, green in each. */
export const SPACES: readonly MatSpace[] = /* @__PURE__ */ ROWS.flatMap((row) =>
  DIVE_SITES.map((site) => matSpace(site, row)),
);

/** Where a dive gives a bonus: on entering a zone (F35), or at the bottom (F38). */
export type BonusStop = Zone | 'bottom';

/** A place where a diver stops: a bonus, or a row. */
export type DiveStop = BonusStop | Row | AddedStop;

/** A dive from top to bottom (F34). */
export const DIVE_STOPS: readonly (BonusStop | Row)[] = [
  'sunlight',
  0,
  1,
  2,
  'twilight',
  3,
  'midnight',
  4,
  5,
  'bottom',
];

/** The bonuses of each dive site (F36, F39). */
export const DIVE_BONUSES: Readonly<Record<DiveSite, Readonly<Record<BonusStop, BaseIcon>>>> = {
  blue: { sunlight: 'draw', twilight: 'draw', midnight: 'draw', bottom: 'recover' },
  purple: { sunlight: 'egg', twilight: 'egg', midnight: 'egg', bottom: 'egg' },
  green: { sunlight: 'hatch', twilight: 'hatch', midnight: 'move', bottom: 'move' },
};
