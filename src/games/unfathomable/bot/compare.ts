/** For a review: how much better the bot holds one answer to a prompt than another. */
import type { Move, Seat } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import { rulesOfSet } from '../create-rules';
import { cardSetOf } from '../rules/card-set';
import type { State } from '../rules/state';
import type { UnfathomableTalk } from '../talk/remarks';
import { beliefsOf } from './belief';
import { dealOf, playOut } from './look-ahead';
import { judge, outlookOf } from './policy';

type Heard = readonly UnfathomableTalk[];

/** By seat, the chance that it is a traitor, for one who knows only what is open. */
export function openSuspicion(state: State, talk: Heard): number[] {
  if (state.players.length === 0) return [];
  return [...beliefsOf(rulesOfSet(cardSetOf(state)).view(state, '0'), talk).open];
}

/** For the seat's side, once the turn is played out. `sample` is dealt from the seat's view. */
export function gainIn(
  sample: State,
  seat: Seat,
  moves: [Move, Move],
  seed: string,
  talk: Heard,
): number {
  const rules = rulesOfSet(cardSetOf(sample));
  const asked = rules.playout(sample).asked.find((each) => each.seat === seat);
  const prompt = must(asked, 'the open prompt');
  const view = rules.view(sample, seat);
  const beliefs = beliefsOf(view, talk);
  const outlook = outlookOf(view, beliefs, talk);
  const spec = { rules, prompt, outlook, verdict: judge(sample, prompt, outlook) };
  const deal = dealOf(sample, beliefs.worlds, seed);
  return playOut(spec, moves[0], deal) - playOut(spec, moves[1], deal);
}
