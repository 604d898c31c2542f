/** One record holds all of a reaction's rules: when it can be used, and what it does. */
import { unwindTo } from '../../../../engine/steps';
import type { ReactionWindow } from '../../types/in-progress';
import type { Reaction } from '../../types/moves';
import type { Player, State } from '../state';
import type { Step, Steps } from '../step-types';
import type { Holding } from './holding';

export interface ReactionRule<Use extends Reaction = Reaction> {
  windows: readonly ReactionWindow[];
  /** Whether it closes its window at once. Else another round follows. */
  closes: boolean;
  /** Its `card` stays in play, and is not discarded. */
  keepsCard?: true;
  /** Its feat is not spent yet. */
  keepsFeat?: true;
  /** It resolves only in a round in which nothing else is played. */
  yields?: true;
  /** Adds each way to use it that is legal and not pointless. Apart from `holds`, it may use open facts only. */
  offer(state: State, player: Player, holds: Holding, can: Reaction[]): void;
  /** Its card or its feat is already spent. */
  resolve(state: State, player: Player, reaction: Use): Steps;
}

/** The records of these reactions, in the order in which they are offered. */
export type ReactionRules<Name extends Reaction['use']> = {
  [Use in Name]: ReactionRule<Reaction & { use: Use }>;
};

/** What Keen Insight and Determination can add. */
export const SWING = [2, -2];

/** Takes a frame off the stack with all that is above it, so that it never resolves. */
export function cancel<Type extends Step['type']>(
  state: State,
  type: Type,
): Extract<Step, { type: Type }> {
  const frame = unwindTo(state, type);
  state.stack.pop();
  return frame;
}
