/** What one seat knows beyond the table: its view's `known`, and what `sample` needs besides. */
import type { Seat } from '../../../engine/contract';
import { DECK_NAMES, type DeckName, type Loyalty } from '../cards/components';
import type { PendingReaction, State } from '../rules/state';
import type { Knowledge } from '../types/memory';

function addDeckCards(state: State, seat: Seat, deck: DeckName, known: Knowledge[]): void {
  const slots = state.decks[deck];
  for (let depth = 0; depth < slots.length; depth++) {
    const slot = slots[slots.length - 1 - depth];
    if (slot && slot.seenBy.length > 0 && slot.seenBy.includes(seat))
      known.push({ type: 'deckCard', deck, card: slot.card, depth });
  }
  for (const { card, seenBy } of state.burned[deck]) {
    if (seenBy.includes(seat)) known.push({ type: 'deckCard', deck, card, depth: null });
  }
}

export function knownTo(state: State, seat: Seat): Knowledge[] {
  const known: Knowledge[] = [];
  for (const { seat: by, check, cards } of state.contributions) {
    if (by === seat) known.push({ type: 'contribution', check, cards });
  }
  for (const gift of state.gifts) {
    if (gift.from === seat || gift.to === seat) known.push(gift);
  }
  for (const { seat: by, of, cards } of state.insights) {
    if (by === seat) known.push({ type: 'loyalty', seat: of, cards: [...cards] });
  }
  for (const deck of DECK_NAMES) addDeckCards(state, seat, deck, known);
  return known;
}

/** What a seat may know, though no board shows it. Its shape is not stable. */
export interface UnfathomableResume extends Pick<
  State,
  | 'step'
  | 'checks'
  | 'skillDiscards'
  | 'mythosDiscards'
  | 'chaosMayHold'
  | 'inPlay'
  | 'gone'
  | 'fleeingLiesLast'
> {
  /** The revealed traitors who have yet to pass on their awakening card (U113). */
  passers: Seat[];
  /** This seat's card, if it is one of them. */
  passing: Loyalty | null;
  /** This seat's own. */
  pending: PendingReaction[];
  /** Of the cards that are being looked at, those that this seat knew to lie there. */
  foreseen: (string | null)[];
}

function foreseenBy({ looking }: State, seat: Seat | null): (string | null)[] {
  const knew = (n: number): boolean => seat !== null && !!looking?.seenBy[n]?.includes(seat);
  return looking?.cards.map((card, n) => (knew(n) ? card : null)) ?? [];
}

export function resumeOf(state: State, seat: Seat | null): UnfathomableResume {
  const passers = state.players.filter(({ passing }) => passing !== null);
  return {
    step: state.step,
    checks: state.checks,
    skillDiscards: state.skillDiscards,
    mythosDiscards: state.mythosDiscards,
    chaosMayHold: state.chaosMayHold,
    inPlay: state.inPlay,
    gone: state.gone,
    ...(state.fleeingLiesLast && { fleeingLiesLast: true }),
    passers: passers.map((player) => player.seat),
    passing: passers.find((player) => player.seat === seat)?.passing ?? null,
    pending: state.pending.filter((answer) => answer.seat === seat),
    foreseen: foreseenBy(state, seat),
  };
}
