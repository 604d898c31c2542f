/** Paying for a fish (F21-F24). */
import { removeOne, repeat } from '../../../engine/lists';
import { emit, type PickRule } from '../../../engine/state';
import type { SpaceId } from '../cards/mat';
import type { CostKind, RawOptionOf } from '../types/moves';
import type { Space } from '../types/view';
import { fishOf, type Fish } from './card-set';
import { COSTS, type TokenCost } from './costs';
import { censusOf, formSchool, spaceOf } from './ocean';
import { NONE, playerAt, type FinspanState, type Player, type Rule, type StepOf } from './state';

type PaymentName = 'payCards' | 'payEggs' | 'payYoung' | 'paySchools';

/** What a player has to pay with. F22: the card that is played cannot pay for itself. */
export type Means = Record<CostKind, number>;

export function meansOf({ hand, ocean }: Player): Means {
  const { eggs, young, schools } = censusOf(ocean);
  return { cards: hand.length - 1, eggs, young, schools };
}

/** The first part of a fish's cost that cannot be met. F24: no token stands in for another. */
export function shortfall(fish: Fish, means: Means): Fish['price'][number] | undefined {
  for (const part of fish.price) if (means[part.cost] < part.count) return part;
  return undefined;
}

/** F23: one entry for each token, wherever in the ocean it is. */
function tokenSpaces(ocean: readonly Space[], cost: TokenCost): SpaceId[] {
  const ids: SpaceId[] = [];
  for (const space of ocean) {
    const count = COSTS[cost].countIn(space);
    if (count > 0) ids.push(...repeat(space.id, count));
  }
  return ids;
}

function exactly(count: number, key: string, from: readonly string[]): PickRule {
  return { key, from, min: count, max: count };
}

/** The pick starts with the cards of fewest points, or the young that are furthest from a school. */
function payment(state: FinspanState, step: StepOf<'pay'>): RawOptionOf<PaymentName> {
  const { seat, cost, count } = step;
  const { hand, ocean } = playerAt(state, seat);
  if (cost === 'cards') {
    const others = hand.filter((card) => card !== step.card);
    const cards = [...others].sort((a, b) => fishOf(state, a).points - fishOf(state, b).points);
    const args = { cards: cards.slice(0, count) };
    return { move: 'payCards', args, pick: exactly(count, 'cards', others) };
  }
  const from = tokenSpaces(ocean, cost);
  const nearSchool = (id: SpaceId): number => {
    const { young, school } = spaceOf(state, seat, id);
    return school ? 0 : young;
  };
  const spaces = cost === 'young' ? [...from].sort((a, b) => nearSchool(a) - nearSchool(b)) : from;
  const args = { spaces: spaces.slice(0, count) };
  return { move: COSTS[cost].move, args, pick: exactly(count, 'spaces', from) };
}

export const pay: Rule<'pay', PaymentName> = {
  ask(state, step) {
    const { seat, card, space, cost, count } = step;
    const options = [payment(state, step)];
    return [{ seat, fields: { kind: 'pay', card, space, cost, count }, options }];
  },

  answer(state, { seat, card, cost }, { args }) {
    if ('cards' in args) {
      const { hand, discards } = playerAt(state, seat);
      for (const paid of args.cards) removeOne(hand, paid);
      discards.push(...args.cards);
      emit(state, { type: 'cardsPaid', seat, card, cards: args.cards });
    } else if (cost !== 'cards') {
      emit(state, { type: 'tokensPaid', seat, card, cost, spaces: args.spaces });
      for (const id of args.spaces) {
        const space = spaceOf(state, seat, id);
        COSTS[cost].takeFrom(space);
        // F21, F59: schools are paid last and all at once, so one that forms here pays nothing.
        formSchool(state, seat, space);
      }
    }
    return NONE;
  },
};
