/** Why a fish cannot be played: anywhere, or in one space. */
import type { Seat } from '../../../engine/contract';
import { firstFound } from '../../../engine/lists';
import type { CardId } from '../cards/card';
import type { MatSpace } from '../cards/mat';
import type { AddedProblem } from '../types/added';
import type { PlayProblem, SpaceProblem } from '../types/view';
import { cardSetOf, fishOf } from './card-set';
import { spaceAt } from './ocean';
import { meansOf, shortfall } from './pay';
import { barOf, hasRoom, USUAL_TERMS, type Terms } from './play-fish';
import { playerAt, type FinspanState } from './state';

/** The terms on which a seat is being asked to play a fish. */
function termsFor(state: FinspanState, seat: Seat): Terms {
  const step = state.stack.at(-1);
  if (!step || !('seat' in step) || step.seat !== seat) return USUAL_TERMS;
  if (step.type === 'playAnother') return { area: step.area };
  return (
    firstFound(cardSetOf(state).expansions, (each) => each.termsOf(state, step)) ?? USUAL_TERMS
  );
}

/** F21: why a card in hand cannot be played at all, or `null` if it can. */
export function playProblem(state: FinspanState, seat: Seat, card: CardId): PlayProblem | null {
  const player = playerAt(state, seat);
  const fish = fishOf(state, card);
  const terms = termsFor(state, seat);
  const { area } = terms;
  const homes = fish.habitat.filter(({ at }) => area === null || at.areas.includes(area));
  if (area !== null && homes.length === 0) return { code: 'outsideArea', card, area };
  const bars = homes.map(({ at }) => barOf(state, seat, terms, fish, at));
  const spaces = homes.filter((_, n) => !bars[n]);
  if (spaces.length === 0 && bars[0]) return bars[0];

  const means = meansOf(player);
  const part = shortfall(fish, means);
  if (part && !terms.free) {
    return { code: 'cannotPay', card, cost: part.cost, needs: part.count, has: means[part.cost] };
  }
  if (spaces.some(({ at }) => hasRoom(state, spaceAt(player.ocean, at), fish, terms))) return null;
  return { code: fish.mustConsume && !terms.free ? 'nothingToConsume' : 'noSpace', card, area };
}

/** Why a card that can be played somewhere cannot go in this space, or `null` if it can. */
export function spaceProblem(
  state: FinspanState,
  seat: Seat,
  card: CardId,
  at: MatSpace,
): SpaceProblem | AddedProblem | null {
  const fish = fishOf(state, card);
  const space = spaceAt(playerAt(state, seat).ocean, at);
  const terms = termsFor(state, seat);
  const { area } = terms;
  const play = { card, space: at.id };
  if (!fish.habitat.some((home) => home.at === at)) return { code: 'wrongHabitat', ...play };
  if (area !== null && !at.areas.includes(area)) return { code: 'wrongArea', ...play, area };
  const bar = barOf(state, seat, terms, fish, at);
  if (bar || hasRoom(state, space, fish, terms)) return bar;
  if (space.fish === null) return { code: 'mustConsume', ...play };
  return { code: 'notShorter', ...play, fish: space.fish };
}
