/** F42: every benefit is optional. */
import type { Seat } from '../../../engine/contract';
import { emit } from '../../../engine/state';
import type { Question } from '../../../engine/steps';
import type { ChoiceOf, FinspanTopic } from '../types/moves';
import { NONE, type FinspanState, type FinspanWords } from './state';

type Skip = ChoiceOf<'skip'>;

const SKIP: Skip = { move: 'skip', args: {} };

/** Asks a seat to choose one of `uses` or to skip. With no use there is nothing to ask. */
export function askOrSkip<Use>(
  seat: Seat,
  topic: FinspanTopic,
  uses: (Use | Skip)[],
): readonly Question<FinspanWords, Use | Skip>[] {
  if (uses.length === 0) return NONE;
  uses.push(SKIP);
  return [{ seat, topic, options: uses }];
}

export function skip(state: FinspanState, seat: Seat): readonly never[] {
  emit(state, { type: 'skipped', seat });
  return NONE;
}
