/** The corrections that change play. A match that began before one plays on without it. */
import { revisionOf } from '../../../engine/state';

export const REVISION = 2;

const CORRECTIONS = {
  /** U2, U93: the box has a ninth damage card. */
  fleeingPassengers: 2,
  /** U53: a round of a window resolves one ability, and then asks again. */
  oneReactionARound: 2,
  /** A move that was on offer only because of a secret cannot be taken back. */
  secretMovesAreFinal: 2,
};

export function isCorrected(
  match: { revision?: number },
  correction: keyof typeof CORRECTIONS,
): boolean {
  return revisionOf(match) >= CORRECTIONS[correction];
}
