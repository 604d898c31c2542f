/** Every reaction, by its `use`. One that is left out does not compile. */
import type { Seat } from '../../../../engine/contract';
import { emit } from '../../../../engine/state';
import { CHARACTERS } from '../../cards/characters';
import type { CharacterId } from '../../cards/components';
import type { AddedReaction } from '../../types/added';
import type { ReactionWindow } from '../../types/in-progress';
import type { Reaction } from '../../types/moves';
import { cardSetOf, type CardSet } from '../card-set';
import { takeFromHand, toDiscardPiles } from '../effects/hands';
import type { Player, State } from '../state';
import type { Steps } from '../step-types';
import { CHECK_REACTIONS } from './check-reactions';
import { DEFEAT_REACTIONS } from './defeat-reactions';
import type { Holding } from './holding';
import { featWith, spendFeat } from './powers';
import type { ReactionRule } from './reaction-rule';
import { ROLL_REACTIONS } from './roll-reactions';
import { TURN_REACTIONS } from './turn-reactions';

export const REACTIONS: Readonly<Record<Exclude<Reaction, AddedReaction>['use'], ReactionRule>> = {
  ...CHECK_REACTIONS,
  ...ROLL_REACTIONS,
  ...DEFEAT_REACTIONS,
  ...TURN_REACTIONS,
};

/** Whether a reaction is an ability or a feat of other characters only. */
function isOthers({ characters }: CardSet, use: string, character: CharacterId): boolean {
  const has = (id: CharacterId): boolean =>
    CHARACTERS[id].ability.power === use || CHARACTERS[id].feat.power === use;
  return !has(character) && characters.some(has);
}

type Offers = Partial<Record<string, readonly ReactionRule['offer'][]>>;

function offersIn({ offers }: CardSet, window: ReactionWindow): Offers {
  let known = offers.get(window);
  if (!known) offers.set(window, (known = {}));
  return known;
}

/** The few reactions that a player could ever have in a window. Every window asks, so they are kept. */
function offersOf(
  set: CardSet,
  known: Offers,
  window: ReactionWindow,
  { character, moreFeats }: Player,
): readonly ReactionRule['offer'][] {
  return (known[moreFeats ? 'anyone' : character] ??= Object.entries(set.reactions)
    .filter(
      ([use, { windows }]) =>
        windows.includes(window) && (moreFeats || !isOthers(set, use, character)),
    )
    .map(([, { offer }]) => offer));
}

/** The legal reactions that are not pointless, for a player taken to hold what `holds` says. */
export function reactionsOf(
  state: State,
  window: ReactionWindow,
  player: Player,
  holds: Holding,
): Reaction[] {
  const can: Reaction[] = [];
  const set = cardSetOf(state);
  for (const offer of offersOf(set, offersIn(set, window), window, player))
    offer(state, player, holds, can);
  return can;
}

/** The seats for which `reactionsOf` has any. */
export function seatsThatCanReact(state: State, window: ReactionWindow, holds: Holding): Seat[] {
  const set = cardSetOf(state);
  const known = offersIn(set, window);
  const can: Reaction[] = [];
  const seats: Seat[] = [];
  for (const player of state.players) {
    const before = can.length;
    for (const offer of offersOf(set, known, window, player)) {
      offer(state, player, holds, can);
      if (can.length === before) continue;
      seats.push(player.seat);
      break;
    }
  }
  return seats;
}

export const reactionRule = (state: State, { use }: Reaction): ReactionRule =>
  cardSetOf(state).reactions[use];

/** Pays with the feat or the card, if the reaction takes one, and resolves it. */
export function react(state: State, player: Player, reaction: Reaction): Steps {
  const rule = reactionRule(state, reaction);
  emit(state, { type: 'reacted', seat: player.seat, reaction });
  if (!rule.keepsFeat) spendFeat(player, featWith(player, reaction.use));
  if ('card' in reaction) {
    takeFromHand(state, player, [reaction.card], 'up');
    if (!rule.keepsCard) toDiscardPiles(state, [reaction.card]);
  }
  return rule.resolve(state, player, reaction);
}
