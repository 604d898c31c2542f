/** Playing a fish, by a diver or by an ability (F21, F25-F32, F54, F55). */
import type { Seat } from '../../../engine/contract';
import { removeOne } from '../../../engine/lists';
import { emit } from '../../../engine/state';
import type { Area } from '../cards/card';
import type { MatSpace } from '../cards/mat';
import type { AddedProblem } from '../types/added';
import type { RawOptionOf } from '../types/moves';
import type { Space } from '../types/view';
import { startAbility, triggerAt } from './abilities';
import { cardSetOf, fishOf, type Fish } from './card-set';
import { addConsumed, spaceAt, spaceOf } from './ocean';
import { meansOf, shortfall } from './pay';
import { askOrSkip, noUse, skip } from './skip';
import { NONE, playerAt, type FinspanState, type Rule, type Step } from './state';

type Play = RawOptionOf<'playFish'>;

/** What an ability that plays a fish asks, or waives. */
export interface Terms {
  area: Area | null;
  /** No part of the cost is paid, and the fish need not consume. */
  free?: boolean;
  /** Why a card may not go in a space on these terms. */
  bar?(fish: Fish, at: MatSpace): AddedProblem | null;
}

/** Those of a play with a diver. */
export const USUAL_TERMS: Terms = { area: null };

/** F25, F28, F29: whether a space of a fish's habitat has room for it. */
export function hasRoom(state: FinspanState, space: Space, fish: Fish, { free }: Terms): boolean {
  if (space.fish === null) return free === true || !fish.mustConsume;
  return fishOf(state, space.fish).lengthCm < fish.lengthCm;
}

/** Why the terms, or an expansion, keep a card out of a space of its habitat. */
export function barOf(
  state: FinspanState,
  seat: Seat,
  terms: Terms,
  fish: Fish,
  at: MatSpace,
): AddedProblem | null {
  let problem = terms.bar?.(fish, at) ?? null;
  for (const expansion of cardSetOf(state).expansions)
    problem ??= expansion.bar(state, seat, fish, at);
  return problem;
}

/** F21: each way to play a card that can be both paid for and placed. */
export function legalPlays(state: FinspanState, seat: Seat, terms: Terms): Play[] {
  const player = playerAt(state, seat);
  const means = meansOf(player);
  const { area, free } = terms;
  const mayBar = cardSetOf(state).expansions.length > 0;
  const plays: Play[] = [];
  for (const card of player.hand) {
    const fish = fishOf(state, card);
    if (!free && shortfall(fish, means)) continue;
    for (const { at, play } of fish.habitat) {
      if (area !== null && !at.areas.includes(area)) continue;
      if (mayBar && barOf(state, seat, terms, fish, at)) continue;
      if (hasRoom(state, spaceAt(player.ocean, at), fish, terms)) plays.push(play);
    }
  }
  return plays;
}

/** F21: the whole cost is paid, and then the fish is placed. */
export function playSteps(state: FinspanState, seat: Seat, { args }: Play): Step[] {
  const { card, space } = args;
  const steps = fishOf(state, card).price.map(({ cost, count }): Step => {
    return { type: 'pay', seat, card, space, cost, count };
  });
  steps.push({ type: 'place', seat, card, space });
  return steps;
}

export const place: Rule<'place'> = {
  run(state, { seat, card, space: id }) {
    const space = spaceOf(state, seat, id);
    const consumed = space.fish;
    removeOne(playerAt(state, seat).hand, card);
    // F30, F31: the covered fish is consumed, and the tokens stay.
    if (consumed !== null) addConsumed(space, consumed);
    space.fish = card;
    emit(state, { type: 'fishPlayed', seat, card, space: id, consumed });

    const trigger = triggerAt(state, seat, space, 'whenPlayed');
    return trigger ? startAbility(state, trigger) : NONE;
  },
};

export const playAnother: Rule<'playAnother', 'playFish' | 'skip'> = {
  ask(state, { seat, source, area }) {
    return askOrSkip(
      seat,
      { kind: 'playAnother', source, area },
      legalPlays(state, seat, { area }),
    );
  },

  run: (state, step) => noUse(state, step, { type: 'playFish', area: step.area }),

  answer(state, { seat }, option) {
    return option.move === 'skip' ? skip(state, seat) : playSteps(state, seat, option);
  },
};
