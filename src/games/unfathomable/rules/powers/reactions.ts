/** Every reaction, by its `use`. One that is left out does not compile. */
import { emit } from '../../../../engine/state';
import { CHARACTERS } from '../../cards/characters';
import type { ReactionWindow } from '../../types/in-progress';
import type { Reaction } from '../../types/moves';
import { takeFromHand, toDiscardPiles } from '../effects/hands';
import type { Player, State } from '../state';
import type { Steps } from '../step-types';
import { CHECK_REACTIONS } from './check-reactions';
import { DEFEAT_REACTIONS } from './defeat-reactions';
import type { Holding } from './holding';
import type { ReactionRule } from './reaction-rule';
import { ROLL_REACTIONS } from './roll-reactions';
import { TURN_REACTIONS } from './turn-reactions';

const REACTIONS: Readonly<Record<Reaction['use'], ReactionRule>> = {
  ...CHECK_REACTIONS,
  ...ROLL_REACTIONS,
  ...DEFEAT_REACTIONS,
  ...TURN_REACTIONS,
};

const byWindow: Partial<Record<ReactionWindow, ReactionRule[]>> = {};

/** The legal reactions that are not pointless, for a player taken to hold what `holds` says. */
export function reactionsOf(
  state: State,
  window: ReactionWindow,
  player: Player,
  holds: Holding,
): Reaction[] {
  const rules = (byWindow[window] ??= Object.values(REACTIONS).filter(({ windows }) =>
    windows.includes(window),
  ));
  const can: Reaction[] = [];
  for (const rule of rules) rule.offer(state, player, holds, can);
  return can;
}

export const closesWindow = ({ use }: Reaction): boolean => REACTIONS[use].closes;

/** Pays with the feat or the card, if the reaction takes one, and resolves it. */
export function react(state: State, player: Player, reaction: Reaction): Steps {
  const rule = REACTIONS[reaction.use];
  emit(state, { type: 'reacted', seat: player.seat, reaction });
  if (CHARACTERS[player.character].feat.power === reaction.use) player.feat = false;
  if ('card' in reaction) {
    takeFromHand(state, player, [reaction.card], 'up');
    if (!rule.keepsCard) toDiscardPiles(state, [reaction.card]);
  }
  return rule.resolve(state, player, reaction);
}
