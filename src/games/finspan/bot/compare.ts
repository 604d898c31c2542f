/** For a review: how much better the bot holds one answer to a prompt than another. */
import type { Move } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import type { FinspanState } from '../rules/state';
import { forecastWith } from './evaluate';
import { trialIn } from './look-ahead';
import { NETWORK } from './network';

const forecast = /* @__PURE__ */ forecastWith(NETWORK);

/** In points of final lead, once the turn is played out. `sample` is dealt from the seat's view. */
export function gainIn(sample: FinspanState, better: Move, played: Move): number {
  const seat = must(sample.waiting[0], 'a seat to wait on');
  const tryOut = trialIn(sample, seat, forecast);
  return tryOut(better).lead - tryOut(played).lead;
}
