/** The columns of the community's table, which are also the fields of its JSON. */

export const COLUMNS = [
  'id',
  'group',
  'name',
  'latin',
  'cardCost',
  'eggCost',
  'youngCost',
  'consuming',
  'schoolFishCost',
  'sunlight',
  'twilight',
  'midnight',
  'points',
  'length',
  'abilityType',
  'ability',
  'Bioluminescent',
  'Camouflage',
  'Electric',
  'Predator',
  'Venomous',
  'band',
  'expansion',
  'coralCost',
  'description',
] as const;
export type Column = (typeof COLUMNS)[number];

/** No card can be made without these. */
export const NEEDED: readonly Column[] = ['name', 'points', 'length', 'abilityType', 'ability'];
/** Play is the same without these. */
export const UNPLAYED: readonly Column[] = ['id', 'latin', 'expansion', 'coralCost', 'description'];

/** One card as a file gives it, before any value is read. Empty cells are left out. */
export interface Entry {
  readonly place: string;
  /** A column stands twice if the file has it twice. */
  readonly cells: readonly (readonly [Column, unknown])[];
  /** What is wrong with the row as a whole. */
  readonly problem?: string;
}

/** Letter case, spaces and punctuation mean nothing in a header or a keyword. */
export function keyword(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

const LONGEST_HEADER = 64;
const BY_KEYWORD = new Map<string, Column>([
  ...COLUMNS.map((column): [string, Column] => [keyword(column), column]),
  ['lengthcm', 'length'],
  ['latinname', 'latin'],
  ['schoolcost', 'schoolFishCost'],
]);

export function columnOf(header: unknown): Column | undefined {
  if (typeof header !== 'string' || header.length > LONGEST_HEADER) return undefined;
  return BY_KEYWORD.get(keyword(header));
}

/** Enough known names that a row of a title or of data is never taken for the header. */
export function isHeader(cells: Iterable<unknown>): boolean {
  const columns = new Set(Array.from(cells, columnOf));
  columns.delete(undefined);
  return columns.size >= 4;
}
