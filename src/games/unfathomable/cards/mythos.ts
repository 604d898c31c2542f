import type { MythosCard } from './cards';
import { CHECK_CARDS } from './mythos-checks';
import { CHOICE_CARDS } from './mythos-choices';
import { COMBINATION_CARDS } from './mythos-combinations';

/** The 70 mythos cards, from M01 to M70. */
export const MYTHOS: readonly MythosCard[] = [
  ...CHECK_CARDS,
  ...CHOICE_CARDS,
  ...COMBINATION_CARDS,
].sort((a, b) => (a.id < b.id ? -1 : 1));
