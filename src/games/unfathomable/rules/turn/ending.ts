/** U142-U149: the ways in which the game ends, and who wins. */
import { emit } from '../../../../engine/state';
import { endGame } from '../../../../engine/steps';
import { VOYAGE_DISTANCE, type Loyalty } from '../../cards/components';
import type { Ending } from '../../types/outcome';
import { waypointCard } from '../card-set';
import type { Player, State } from '../state';

export function distanceOf(state: Pick<State, 'waypoints' | 'cardSet'>): number {
  let distance = 0;
  for (const id of state.waypoints) distance += waypointCard(state, id).distance;
  return distance;
}

export function faceDownLoyalty({ loyalty, passing }: Player): Loyalty[] {
  return passing ? [...loyalty, passing].sort() : loyalty;
}

function loyaltyCards(player: Player): Loyalty[] {
  return [...(player.revealed ? [player.revealed] : []), ...faceDownLoyalty(player)];
}

/** U33, U114: what a player's loyalty cards make them. */
export function loyaltyOf(player: Player): Loyalty {
  const cards = loyaltyCards(player);
  if (cards.includes('hybrid')) return 'hybrid';
  return cards.includes('cultist') ? 'cultist' : 'human';
}

/** U147, U148: whether a loyalty wins by this ending. */
export function wins(loyalty: Loyalty, reason: Ending, distance: number): boolean {
  if (reason === 'arrival') return loyalty === 'human';
  return loyalty === 'hybrid' || (loyalty === 'cultist' && distance >= VOYAGE_DISTANCE);
}

export function end(state: State, reason: Ending): never {
  const distance = distanceOf(state);
  const winners = state.players
    .filter((player) => wins(loyaltyOf(player), reason, distance))
    .map(({ seat }) => seat);
  const loyalties = state.players.map((player) => ({
    loyalty: loyaltyOf(player),
    cards: loyaltyCards(player),
  }));
  // An answer that never came to be played leaves no trace.
  state.pending = [];
  emit(state, { type: 'ended', reason, winners });
  return endGame(state, { winners, reason, distance, loyalties });
}
