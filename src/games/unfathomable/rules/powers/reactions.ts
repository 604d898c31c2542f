/** Every reaction, by its `use`. One that is left out does not compile. */
import type { Seat } from '../../../../engine/contract';
import { emit } from '../../../../engine/state';
import type { Character } from '../../cards/cards';
import { CHARACTERS } from '../../cards/characters';
import type { CharacterId } from '../../cards/components';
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

/** Whether a reaction is an ability or a feat of other characters only. */
function isOthers(use: string, character: CharacterId): boolean {
  const has = ({ ability, feat }: Character): boolean =>
    ability.power === use || feat.power === use;
  return !has(CHARACTERS[character]) && Object.values(CHARACTERS).some(has);
}

type Offers = Partial<Record<CharacterId, readonly ReactionRule['offer'][]>>;
const known = /* @__PURE__ */ new Map<ReactionWindow, Offers>();

/** By character, the few reactions that they could ever have in a window. Every window asks, so it is kept. */
function offersIn(window: ReactionWindow): Offers {
  let offers = known.get(window);
  if (!offers) known.set(window, (offers = {}));
  return offers;
}

function offersOf(window: ReactionWindow, character: CharacterId): ReactionRule['offer'][] {
  return Object.entries(REACTIONS)
    .filter(([use, { windows }]) => windows.includes(window) && !isOthers(use, character))
    .map(([, { offer }]) => offer);
}

/** The legal reactions that are not pointless, for a player taken to hold what `holds` says. */
export function reactionsOf(
  state: State,
  window: ReactionWindow,
  player: Player,
  holds: Holding,
): Reaction[] {
  const can: Reaction[] = [];
  const { character } = player;
  for (const offer of (offersIn(window)[character] ??= offersOf(window, character)))
    offer(state, player, holds, can);
  return can;
}

/** The seats for which `reactionsOf` has any. */
export function seatsThatCanReact(state: State, window: ReactionWindow, holds: Holding): Seat[] {
  const offers = offersIn(window);
  const can: Reaction[] = [];
  const seats: Seat[] = [];
  for (const player of state.players) {
    const before = can.length;
    for (const offer of (offers[player.character] ??= offersOf(window, player.character))) {
      offer(state, player, holds, can);
      if (can.length === before) continue;
      seats.push(player.seat);
      break;
    }
  }
  return seats;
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
