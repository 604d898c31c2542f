import type { FinspanOption, FinspanView } from '../types/view';

/** Whether a move may be past taking back once it is made. If not, `takeBack` is sure to follow. */
export function isFinal({ move }: FinspanOption, _view: FinspanView): boolean {
  return move !== 'takeBack';
}
