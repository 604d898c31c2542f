/** The cards of the solo game (F94, F104), as data for rules and boards alike. */
import type { DiveSite } from './card';
import type { Row } from './mat';

/** How hard the Nautoma plays (F92). */
export const SOLO_LEVELS = [1, 2, 3, 4, 5] as const;
/** How hard the Nautoma plays. */
export type SoloLevel = (typeof SOLO_LEVELS)[number];

/** One of the Nautoma's action cards. A `shortDive` forms no school. */
export interface NautomaCard {
  readonly number: number;
  readonly markers: number;
  readonly action: 'fish' | 'dive' | 'shortDive';
}

/** The Nautoma's seven action cards (F94). */
export const NAUTOMA_CARDS: readonly NautomaCard[] = [
  { number: 1, markers: 1, action: 'fish' },
  { number: 2, markers: 1, action: 'fish' },
  { number: 3, markers: 0, action: 'shortDive' },
  { number: 4, markers: -1, action: 'dive' },
  { number: 5, markers: 1, action: 'dive' },
  { number: 6, markers: -1, action: 'fish' },
  { number: 7, markers: -1, action: 'dive' },
];

/** The points that the Nautoma gets for each fish in the Ravel card's column. */
export const RAVEL_STRENGTHS = [2, 3, 4] as const;
/** The strength of Ravel mode. */
export type RavelStrength = (typeof RAVEL_STRENGTHS)[number];

/** The player's fish in `site` earn the Nautoma points, and those in `rows` cost it points. */
export interface RavelCard {
  readonly site: DiveSite;
  readonly rows: readonly Row[];
}

/** The six Ravel cards (F104). */
export const RAVEL_CARDS: readonly RavelCard[] = [
  { site: 'blue', rows: [3, 4] },
  { site: 'blue', rows: [4, 5] },
  { site: 'purple', rows: [2, 3] },
  { site: 'purple', rows: [3, 4] },
  { site: 'green', rows: [0, 1] },
  { site: 'green', rows: [1, 2] },
];

/** Ravel mode as it lies on the table. */
export interface Ravel extends RavelCard {
  readonly strength: RavelStrength;
}
