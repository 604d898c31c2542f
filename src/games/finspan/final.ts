import { promptForTakeBack } from '../../engine/final';
import { rulesOfSet } from './create-rules';
import { findCardSet } from './rules/card-set';
import type { FinspanOption, FinspanView } from './types/view';

/** Whether a move may be past taking back once it is made. If not, `takeBack` is sure to follow. */
export function isFinal(option: FinspanOption, view: FinspanView): boolean {
  if (option.move === 'takeBack') return false;
  const set = findCardSet(view.cardSet);
  return !set || promptForTakeBack(rulesOfSet(set), view, option) === null;
}
