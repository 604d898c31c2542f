/** The Nautoma's coral (S28-S31). */
import { emit } from '../../../../engine/state';
import type { FinspanState, NautomaState } from '../../rules/state';
import { FULL_REEF, NAUTOMA_CORAL } from '../cards/components';
import type { ReefScoreLines } from '../types';
import { changeReefTable, reefTableOf } from './reefs';

/** S29: before it takes a fish, one egg becomes coral. */
export function growCoral(state: FinspanState, nautoma: NautomaState): void {
  if (nautoma.eggs === 0) return;
  nautoma.eggs -= 1;
  const coral = reefTableOf(state).nautomaCoral + NAUTOMA_CORAL[nautoma.level].grows;
  changeReefTable(state, { nautomaCoral: coral });
  emit(state, { type: 'nautomaGrewCoral', eggs: nautoma.eggs, coral });
}

/** S30: a point for each coral, and at some levels a bonus for each six. */
export function scoreNautomaCoral(state: FinspanState, { level }: NautomaState): ReefScoreLines {
  const coral = reefTableOf(state).nautomaCoral;
  return { coral, fullReefs: Math.floor(coral / FULL_REEF) * NAUTOMA_CORAL[level].bonus };
}
