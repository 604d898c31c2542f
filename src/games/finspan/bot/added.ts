/** What the bots need to know of an expansion. */
import type { Seat } from '../../../engine/contract';
import type { Phrase } from '../../../text/phrase';
import type { FishCard, Icon } from '../cards/card';
import type { FinspanExpansion } from '../expansion';
import { cardSetOf, type CardSet } from '../rules/card-set';
import { NONE, type FinspanState } from '../rules/state';
import type { AddedGain, AddedOption } from '../types/added';
import type { Glance } from './instinct';

/** All worths are in points. */
export interface AddedValues {
  icons: Readonly<Partial<Record<Icon, number>>>;
  gain(gain: AddedGain, iconsWorth: (icons: readonly Icon[]) => number): number;
  /** What is left of a card's worth in hand, from 0 to 1, given how hard it is to place. */
  ease(card: FishCard): number;
  /** Ranks an option at a glance. Above 0 is better than to skip. */
  instinct(at: Glance, option: AddedOption): number;
  /** The points that its part of the table promises, beyond those that it scores now. */
  promise(state: FinspanState, seat: Seat, turns: number): number;
  /** A player's reason for a move. */
  why(state: FinspanState, seat: Seat, option: AddedOption): Phrase;
}

/** An expansion from its `/bots` entry. */
export interface FinspanBotExpansion extends FinspanExpansion {
  readonly bot: AddedValues;
}

const valuesBySet = /* @__PURE__ */ new WeakMap<CardSet, readonly AddedValues[]>();

export function keepValues(set: CardSet, expansions: readonly FinspanBotExpansion[]): void {
  valuesBySet.set(
    set,
    expansions.map(({ bot }) => bot),
  );
}

export const valuesOf = (state: FinspanState): readonly AddedValues[] =>
  valuesBySet.get(cardSetOf(state)) ?? NONE;
