/** Tells a player which rule a wrong move breaks, where the engine could only say "not offered". */
import type { Refusal } from '../../../engine/contract';
import type { SentMove } from '../../../engine/match-move';
import { quote } from '../../../engine/picks';
import type { RawPrompt } from '../../../engine/steps';
import { read } from '../../../text/phrase';
import { SPACES } from '../cards/mat';
import { cardSetOf } from '../rules/card-set';
import { playerAt, type FinspanState, type FinspanUnions } from '../rules/state';
import { playProblem, spaceProblem } from '../rules/why-not';
import { wordingOf } from './describe';
import { problemText } from './prompts';

export function whyNot(
  state: FinspanState,
  { seat, options }: RawPrompt<FinspanUnions>,
  { move, args: { card, space } }: SentMove,
): Refusal | undefined {
  const mayPlay = options.some((option) => option.move === 'playFish' || option.move === 'dive');
  if (!mayPlay || move !== 'playFish' || typeof card !== 'string') return undefined;
  if (!playerAt(state, seat).hand.includes(card)) {
    return { code: 'notInHand', message: `Your hand holds no card with the id ${quote(card)}.` };
  }
  const at = SPACES.find(({ id }) => id === space);
  const problem = playProblem(state, seat, card) ?? (at && spaceProblem(state, seat, card, at));
  if (!problem) return undefined;
  const words = wordingOf(cardSetOf(state));
  return { code: problem.code, message: read(problemText(problem, words)), problem };
}
