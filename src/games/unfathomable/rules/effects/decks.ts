/** The four decks of named cards, and who knows what lies where in them. */
import { shuffle } from '../../../../engine/chance';
import type { Seat } from '../../../../engine/contract';
import { emit, emitWith, makeFinal } from '../../../../engine/state';
import type { DeckName } from '../../cards/components';
import { isCharacterId } from '../../cards/known';
import { cardSetOf, mythosCard } from '../card-set';
import { inBrig, isHuman, type Look, type Slot, type State } from '../state';

const NOBODY: readonly Seat[] = [];

export const faceDown = (card: string): Slot => ({ card, seenBy: NOBODY });

export function removeFromGame(state: State, deck: keyof State['gone'], card: string): void {
  const { mythos, items, spells, waypoints, damage, passengers } = state.gone;
  const gone = { mythos, items, spells, waypoints, damage, passengers };
  gone[deck] = [...gone[deck], card];
  state.gone = gone;
}

/** Shuffles cards into a deck. Whatever anyone knew of its order is lost. */
export function shuffleIn(state: State, deck: DeckName, cards: readonly string[]): void {
  const all = [...state.decks[deck].map(({ card }) => card), ...cards];
  state.decks[deck] = shuffle(state.chance, all).map(faceDown);
}

/** U71: a card that names a character is dead unless they are in play, free and unrevealed. So is one that only stands for another. */
export function isLive(state: Pick<State, 'players' | 'cardSet'>, card: string): boolean {
  const { crisis, personal } = mythosCard(state, card);
  if (personal) return false;
  if (crisis.type !== 'choice' || !isCharacterId(crisis.chooser)) return true;
  return state.players.some(
    (player) => player.character === crisis.chooser && isHuman(player) && !inBrig(player),
  );
}

export function discardMythos(state: State, card: string): void {
  if (cardSetOf(state).aside.includes(card)) removeFromGame(state, 'mythos', card);
  else state.mythosDiscards.push(card);
}

/** U140. With only dead cards to shuffle, a draw would never end, so the deck stays empty. */
export function refillMythos(state: State): void {
  if (state.decks.mythos.length > 0) return;
  if (!state.mythosDiscards.some((card) => isLive(state, card))) return;
  shuffleIn(state, 'mythos', state.mythosDiscards.splice(0));
  emit(state, { type: 'reshuffled', deck: 'mythos' });
}

/** The top card of a deck, if there is one. Dead mythos cards are shown and passed over (U71, U72). */
function takeSlot(state: State, deck: DeckName, toPlay: boolean): Slot | undefined {
  makeFinal(state);
  if (deck !== 'mythos') return state.decks[deck].pop();
  for (;;) {
    refillMythos(state);
    const slot = state.decks.mythos.pop();
    if (!slot || isLive(state, slot.card) || (toPlay && mythosCard(state, slot.card).personal))
      return slot;
    state.mythosDiscards.push(slot.card);
    emit(state, { type: 'mythosPassedOver', card: slot.card });
  }
}

/** `toPlay`: for the mythos step, where a card that stands for another is not passed over. */
export const takeTop = (state: State, deck: DeckName, toPlay = false): string | undefined =>
  takeSlot(state, deck, toPlay)?.card;

/** Starts a secret look at the top cards, and returns how many there are (U141). */
export function look(
  state: State,
  seat: Seat,
  deck: DeckName,
  most: number,
  toPlay = false,
): number {
  const cards: string[] = [];
  const seenBy: Slot['seenBy'][] = [];
  while (cards.length < most) {
    const slot = takeSlot(state, deck, toPlay);
    if (!slot) break;
    cards.push(slot.card);
    seenBy.push(slot.seenBy);
  }
  if (cards.length === 0) return 0;
  state.looking = { seat, deck, cards, seenBy };
  const open = { type: 'looked', seat, deck, count: cards.length } as const;
  emitWith(state, [seat], open, { cards });
  return cards.length;
}

/** Who can tell which card went under the deck, when it is the only one that was not taken. */
export function followersOf({ cards, seenBy }: Look, others: readonly string[]): readonly Seat[] {
  const [card] = others;
  if (others.length > 1) return NOBODY;
  // Of two like cards, the one that was shown may be the one that they knew.
  const knew = (seat: Seat): boolean =>
    cards.every((each, n) => each !== card || seenBy[n]?.includes(seat));
  return seenBy[cards.findIndex((each) => each === card)]?.filter(knew) ?? NOBODY;
}

/** Puts back cards that a seat has looked at. Only it and its `followers` know where they lie. */
export function putBack(
  state: State,
  seat: Seat,
  deck: DeckName,
  top: string | null,
  bottom: readonly string[],
  followers = NOBODY,
): void {
  const seenBy = [seat, ...followers.filter((other) => other !== seat)];
  for (const card of bottom) state.decks[deck].unshift({ card, seenBy });
  if (top !== null) state.decks[deck].push({ card: top, seenBy });
  const open = { type: 'arranged', seat, deck } as const;
  emitWith(state, [seat], open, { top, bottom: [...bottom] });
}

/** After a card may or may not have gone under the deck, the others cannot place any card in it. */
export function loseTrack(state: State, deck: DeckName, except: Seat): void {
  state.decks[deck] = state.decks[deck].map(({ card, seenBy }) => ({
    card,
    seenBy: seenBy.includes(except) ? [except] : NOBODY,
  }));
}
