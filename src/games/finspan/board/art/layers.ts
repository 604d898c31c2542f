/** The shapes that icons are made of, in a box of 24. */

/** A path with its fill, and with a stroke of this colour and width if it has one. */
export type Layer = readonly [d: string, fill: string, stroke?: string, width?: number];

export const DARK = '#12293d';
export const LIGHT = '#fffdf5';
export const DISC = 'M12 1.2a10.8 10.8 0 1 0 .01 0z';
const TILE =
  'M5 1.5h14a3.5 3.5 0 0 1 3.5 3.5v14a3.5 3.5 0 0 1-3.5 3.5H5A3.5 3.5 0 0 1 1.5 19V5A3.5 3.5 0 0 1 5 1.5z';
export const CARD: Layer = [
  'M4 4.5h16a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2v-11a2 2 0 0 1 2-2z',
  '#1d6fa5',
  LIGHT,
  1.4,
];

/** A little fish with its nose at x, y. */
export function fry(x: number, y: number, size: number): string {
  const n = (units: number): string => (units * size).toFixed(1);
  const body = `q${n(-2)} ${n(-3)} ${n(-5)} 0q${n(3)} ${n(3)} ${n(5)} 0z`;
  return `M${x} ${y}${body}m${n(-4.6)} 0l${n(-1.8)} ${n(-1.4)}v${n(2.8)}z`;
}

export const line = (d: string, colour = LIGHT, width = 2): Layer => [d, 'none', colour, width];
export const tile = (colour: string): Layer => [TILE, colour, LIGHT, 1];
