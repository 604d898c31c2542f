import { promptForTakeBack } from '../../engine/final';
import { rulesOfSet } from './create-rules';
import { findCardSet } from './rules/card-set';
import type { UnfathomableOption, UnfathomableView } from './types/view';

/** Whether a move may be past taking back once it is made. If not, `takeBack` is sure to follow. */
export function isFinal(option: UnfathomableOption, view: UnfathomableView): boolean {
  if (option.move === 'takeBack') return false;
  const set = view.phase === 'actions' && view.resume && findCardSet(view.resume.cardSet);
  if (!set) return true;
  // In fast mode, who is asked in a window depends on hands that a sample can only guess.
  const settings = { ...view.settings, reactions: 'discreet' } as const;
  const next = promptForTakeBack(rulesOfSet(set), { ...view, settings }, option);
  return next === null || next.kind === 'react';
}
