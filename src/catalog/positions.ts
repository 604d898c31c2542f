import { finspanPosition as setOut } from '../games/finspan/position/position';
import type { FinspanPositionSpec } from '../games/finspan/position/spec';
import type { FinspanState } from '../games/finspan/rules/state';
import { unfathomablePosition as setSail } from '../games/unfathomable/position/position';
import type { UnfathomablePositionSpec } from '../games/unfathomable/position/spec';
import type { UnfathomableState } from '../games/unfathomable/rules/state';
import { finspanExpansions, unfathomableExpansions } from './expansions';

/**
 * A state of Finspan in which all that the spec names holds, and the rest is dealt legally. Throws
 * if there is no such state, saying why.
 */
export function finspanPosition(spec: FinspanPositionSpec = {}): FinspanState {
  const { expansions } = spec;
  return setOut(
    Array.isArray(expansions) ? { ...spec, expansions: finspanExpansions(expansions) } : spec,
  );
}

/**
 * A state of Unfathomable in which all that the spec names holds, and the rest is dealt legally.
 * Throws if there is no such state, saying why.
 */
export function unfathomablePosition(spec: UnfathomablePositionSpec = {}): UnfathomableState {
  const { expansions } = spec;
  return setSail(
    Array.isArray(expansions) ? { ...spec, expansions: unfathomableExpansions(expansions) } : spec,
  );
}
