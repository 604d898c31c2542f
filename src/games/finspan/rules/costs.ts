/** The parts of a cost that are paid (F22-F24), in the order in which they are asked for. */
import type { CostKind } from '../types/moves';
import type { Space } from '../types/view';

export type TokenCost = Exclude<CostKind, 'cards'>;

export const COSTS = {
  cards: { move: 'payCards' },
  eggs: {
    move: 'payEggs',
    countIn: (space) => space.eggs,
    takeFrom: (space) => void (space.eggs -= 1),
  },
  young: {
    move: 'payYoung',
    countIn: (space) => space.young,
    takeFrom: (space) => void (space.young -= 1),
  },
  schools: {
    move: 'paySchools',
    countIn: (space) => Number(space.school),
    takeFrom: (space) => void (space.school = false),
  },
} as const satisfies Record<'cards', { move: string }> &
  Record<TokenCost, { move: string; countIn(space: Space): number; takeFrom(space: Space): void }>;
