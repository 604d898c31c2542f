import type { Outcome } from '../../../engine/contract';
import type { Loyalty, Resource } from '../cards/components';

/** U143-U146. A dial at 0 goes by the dial's name. */
export type Ending = 'arrival' | Resource | 'sixRoomsDamaged' | 'tooFewDeepOnes';

/** `ctx.gameover`. */
export interface UnfathomableOutcome extends Outcome {
  reason: Ending;
  distance: number;
  /** By seat: all its loyalty cards, and what they make it (U114). */
  loyalties: { loyalty: Loyalty; cards: Loyalty[] }[];
}
