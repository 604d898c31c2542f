/** F42: every benefit is optional. */
import type { Seat } from '../../../engine/contract';
import { emit } from '../../../engine/state';
import type { RawPrompt } from '../../../engine/steps';
import type { Gain } from '../cards/card';
import type { BenefitSource, RawOptionOf, FinspanPromptFields } from '../types/moves';
import { NONE, type FinspanState, type FinspanUnions } from './state';

type Skip = RawOptionOf<'skip'>;

const SKIP: Skip = /* @__PURE__ */ Object.freeze({ move: 'skip', args: {} });

/** Asks a seat to choose one of `uses` or to skip. With no use there is nothing to ask. */
export function askOrSkip<Use>(
  seat: Seat,
  fields: FinspanPromptFields,
  uses: (Use | Skip)[],
): readonly RawPrompt<FinspanUnions, Use | Skip>[] {
  if (uses.length === 0) return NONE;
  uses.push(SKIP);
  return [{ seat, fields, options: uses }];
}

export function skip(state: FinspanState, seat: Seat): readonly never[] {
  emit(state, { type: 'skipped', seat });
  return NONE;
}

/** Tells the table why a benefit went by with no question. */
export function noUse(
  state: FinspanState,
  { seat, source }: { seat: Seat; source: BenefitSource },
  gain: Gain,
): readonly never[] {
  emit(state, { type: 'noUse', seat, source, gain });
  return NONE;
}
