/** Our own card file. */

import type { FishCard } from '../cards/card';

export const FORMAT = 'bgio-fathom/finspan-cards';
export const VERSION = 1;

export interface OurCardFile {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly cards: readonly FishCard[];
}

export function toOurCardFile(cards: readonly FishCard[]): OurCardFile {
  return { format: FORMAT, version: VERSION, cards };
}
