/** A sample's mythos, item, spell and waypoint decks, around the cards that the seat has placed. */
import { shuffle } from '../../../../engine/chance';
import { must, without } from '../../../../engine/lists';
import { DECK_NAMES, type DeckName } from '../../cards/components';
import type { UnfathomableResume } from '../knowledge';
import { wholeDeck } from '../../rules/card-set';
import { faceDown, isLive } from '../../rules/effects/decks';
import type { Slot, State } from '../../rules/state';
import type { UnfathomableView } from '../../types/view';

function faceUpCards(state: State, deck: DeckName): readonly string[] {
  if (deck === 'waypoints') return [...state.gone.waypoints, ...state.waypoints];
  const cards = [...state.gone[deck], ...state.players.flatMap((player) => player[deck])];
  return deck === 'mythos' ? [...cards, ...state.mythosDiscards, ...state.inPlay.mythos] : cards;
}

/** U72: a dead mythos card would have been shown, so those being looked at are live if they can be. */
function lookedAt(
  state: State,
  deck: DeckName,
  foreseen: UnfathomableResume['foreseen'],
  unseen: string[],
): string[] {
  const rank = (card: string): number => Number(deck !== 'mythos' || isLive(state, card));
  const live = without(
    unseen,
    foreseen.filter((card) => card !== null),
  ).sort((a, b) => rank(a) - rank(b));
  return foreseen.map((card) => card ?? must(live.pop(), 'a card to look at'));
}

function dealDeck(
  state: State,
  view: UnfathomableView,
  { foreseen }: UnfathomableResume,
  deck: DeckName,
): void {
  const placed = view.known
    .filter((entry) => entry.type === 'deckCard')
    .filter((entry) => entry.deck === deck);
  const seen = [...faceUpCards(state, deck), ...placed.map(({ card }) => card)];
  let unseen = shuffle(state.chance, without(wholeDeck(state, deck), seen));
  const seenBy = view.seat === null ? [] : [view.seat];
  if (view.looking?.deck === deck) {
    const cards = view.looking.cards ?? lookedAt(state, deck, foreseen, unseen);
    const knew = foreseen.map((card) => (card === null ? [] : seenBy));
    state.looking = { seat: view.looking.seat, deck, cards, seenBy: knew };
    unseen = shuffle(state.chance, without(unseen, cards));
  }

  const slots: Slot[] = [];
  for (let depth = view.decks[deck] - 1; depth >= 0; depth--) {
    const card = placed.find((entry) => entry.depth === depth)?.card;
    slots.push(card ? { card, seenBy } : faceDown(must(unseen.pop(), 'a card for a deck')));
  }
  state.decks[deck] = slots;
  const burned = placed.filter(({ depth }) => depth === null).map(({ card }) => ({ card, seenBy }));
  state.burned = { ...state.burned, [deck]: [...burned, ...unseen.map(faceDown)] };
}

export function dealNamedDecks(
  state: State,
  view: UnfathomableView,
  resume: UnfathomableResume,
): void {
  for (const deck of DECK_NAMES) dealDeck(state, view, resume, deck);
}
