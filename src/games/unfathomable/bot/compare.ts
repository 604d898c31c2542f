/** For a review: how much better the bot holds one answer to a prompt than another. */
import type { Move, Seat } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import { rulesOfSet } from '../create-rules';
import { cardSetOf } from '../rules/card-set';
import { playerAt, type State } from '../rules/state';
import { loyaltyOf } from '../rules/turn/ending';
import { chancesIn, openWorlds, worldsKnownTo } from './belief';
import { dealOf, playOut } from './look-ahead';
import { judge } from './policy';

/** By seat, the chance that it is a traitor, for one who knows only what is open. */
export const openSuspicion = (state: State): number[] => chancesIn(state, openWorlds(state));

/** For the seat's side, once the turn is played out. `sample` is dealt from the seat's view. */
export function gainIn(sample: State, seat: Seat, moves: [Move, Move], seed: string): number {
  const rules = rulesOfSet(cardSetOf(sample));
  const asked = rules.playout(sample).asked.find((each) => each.seat === seat);
  const prompt = must(asked, 'the open prompt');
  const worlds = worldsKnownTo(sample, seat);
  const outlook = {
    loyalty: loyaltyOf(playerAt(sample, seat)),
    own: chancesIn(sample, worlds),
    open: openSuspicion(sample),
  };
  const spec = { rules, prompt, outlook, verdict: judge(sample, prompt, outlook) };
  const deal = dealOf(sample, worlds, seed);
  return playOut(spec, moves[0], deal) - playOut(spec, moves[1], deal);
}
