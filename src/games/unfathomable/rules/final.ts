import type { UnfathomableOption, UnfathomableView } from '../types/view';

/** Whether a move may be past taking back once it is made. If not, `takeBack` is sure to follow. */
export function isFinal({ move }: UnfathomableOption, _view: UnfathomableView): boolean {
  return move !== 'takeBack';
}
