/** Why a fish cannot be played: anywhere, or in one space. */
import type { Seat } from '../../../engine/contract';
import type { Area, CardId } from '../cards/card';
import type { MatSpace } from '../cards/mat';
import type { PlayProblem, SpaceProblem } from '../types/view';
import { fishOf } from './card-set';
import { spaceAt } from './ocean';
import { meansOf, shortfall } from './pay';
import { hasRoom } from './play-fish';
import { playerAt, type FinspanState } from './state';

/** The area into which a seat is being asked to play another fish, if it is. */
export function areaAskedOf(state: FinspanState, seat: Seat): Area | null {
  const step = state.stack.at(-1);
  return step?.type === 'playAnother' && step.seat === seat ? step.area : null;
}

/** F21: why a card in hand cannot be played at all, or `null` if it can. */
export function playProblem(state: FinspanState, seat: Seat, card: CardId): PlayProblem | null {
  const player = playerAt(state, seat);
  const fish = fishOf(state, card);
  const area = areaAskedOf(state, seat);
  const spaces = fish.habitat.filter(({ at }) => area === null || at.areas.includes(area));
  if (area !== null && spaces.length === 0) return { code: 'outsideArea', card, area };

  const means = meansOf(player);
  const part = shortfall(fish, means);
  if (part) {
    return { code: 'cannotPay', card, cost: part.cost, needs: part.count, has: means[part.cost] };
  }
  if (spaces.some(({ at }) => hasRoom(state, spaceAt(player.ocean, at), fish))) return null;
  return { code: fish.mustConsume ? 'nothingToConsume' : 'noSpace', card, area };
}

/** Why a card that can be played somewhere cannot go in this space, or `null` if it can. */
export function spaceProblem(
  state: FinspanState,
  seat: Seat,
  card: CardId,
  at: MatSpace,
): SpaceProblem | null {
  const fish = fishOf(state, card);
  const space = spaceAt(playerAt(state, seat).ocean, at);
  const area = areaAskedOf(state, seat);
  const play = { card, space: at.id };
  if (!fish.habitat.some((home) => home.at === at)) return { code: 'wrongHabitat', ...play };
  if (area !== null && !at.areas.includes(area)) return { code: 'wrongArea', ...play, area };
  if (hasRoom(state, space, fish)) return null;
  if (space.fish === null) return { code: 'mustConsume', ...play };
  return { code: 'notShorter', ...play, fish: space.fish };
}
