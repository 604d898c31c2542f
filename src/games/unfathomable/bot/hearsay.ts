/** What the latest talk means for a decision. `testimony.ts` has what it says about the speakers. */
import type { Seat } from '../../../engine/contract';
import { playerAt } from '../rules/state';
import type { Amount, UnfathomableTalk } from '../talk/remarks';
import type { UnfathomableView } from '../types/view';
import { chanceOf, type Viewpoint } from './viewpoint';

/** A hand with this much for a check can help a lot. */
const AMPLE_HAND = 6;

/** What a seat can truthfully promise, from the worth of its supporting cards. */
export const promiseFor = (reach: number): Amount =>
  reach < 1 ? 'none' : reach < AMPLE_HAND ? 'little' : 'lot';

/** What a seat can truthfully claim. Everyone saw how many cards, so it tells how high they were. */
export const claimFor = (total: number, count: number): 'lot' | 'little' =>
  total > 2 * count ? 'lot' : 'little';

/** The others' talk of the last round. */
export function latestTalk(
  { turn, players, seat }: UnfathomableView,
  talk: readonly UnfathomableTalk[],
): UnfathomableTalk[] {
  return talk.filter((line) => line.seat !== seat && line.turn > turn - players.length);
}

/** A seat's last word on a check. */
export function amountSaid(
  { talk }: Viewpoint,
  says: 'promise' | 'help',
  seat: Seat,
  check: number | undefined,
): Amount | undefined {
  let amount: Amount | undefined;
  for (const line of talk) {
    if (line.says === says && line.seat === seat && line.check === check) amount = line.amount;
  }
  return amount;
}

/** From 0 to 1: how far the most trusted seat that said such a thing is believed. */
export function credence(viewpoint: Viewpoint, isIt: (line: UnfathomableTalk) => boolean): number {
  let most = 0;
  for (const line of viewpoint.talk) {
    if (!isIt(line)) continue;
    most = Math.max(most, 1 - 2 * chanceOf(viewpoint, playerAt(viewpoint.state, line.seat)));
  }
  return most;
}
