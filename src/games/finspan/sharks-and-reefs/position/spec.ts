/** Coral in a position. */
import * as z from 'zod/mini';
import { wholeNumber } from '../../../../engine/parse';
import type { FinspanPositionSpec } from '../../position/spec';
import type { FinspanState } from '../../rules/state';
import { FULL_REEF } from '../cards/components';
import { changeReefTable } from '../rules/reefs';

export function specFields(): Record<'player' | 'nautoma', z.core.$ZodShape> {
  const coral = z.optional(wholeNumber(0, FULL_REEF));
  return {
    player: { reefs: z.optional(z.strictObject({ blue: coral, purple: coral, green: coral })) },
    nautoma: { coral: z.optional(wholeNumber(0, 999)) },
  };
}

export function setOut(state: FinspanState, { players, nautoma }: FinspanPositionSpec): void {
  const specs = typeof players === 'object' ? players : [];
  const reefs = state.seats.map((_, n) => {
    const { blue = 0, purple = 0, green = 0 } = specs[n]?.reefs ?? {};
    return { blue, purple, green };
  });
  changeReefTable(state, { reefs, nautomaCoral: nautoma?.coral ?? 0 });
}
