/** The deck, and the reshuffle that refills it. */
import { shuffle } from '../../../engine/chance';
import { emit, makeFinal } from '../../../engine/state';
import type { CardId } from '../cards/card';
import type { FinspanState } from './state';

function hasDiscards(state: FinspanState): boolean {
  return state.players.some((player) => player.discards.length > 0);
}

/** F69: an empty deck still gives a card if there is a discard to refill it with. */
export function canDraw(state: FinspanState): boolean {
  return state.deck.length > 0 || hasDiscards(state);
}

/** F68: the discard piles become the new deck. */
function refillIfEmpty(state: FinspanState): void {
  if (state.deck.length > 0 || !hasDiscards(state)) return;
  const discards = state.players.flatMap((player) => player.discards.splice(0));
  state.deck = shuffle(state.chance, discards);
  emit(state, { type: 'reshuffled', deckSize: state.deck.length });
}

/** Hands the top card to `take`, or `null` if there is none (F69), and then refills the deck. */
export function drawTop<Result>(
  state: FinspanState,
  take: (card: CardId | null) => Result,
): Result {
  makeFinal(state);
  refillIfEmpty(state);
  const result = take(state.deck.pop() ?? null);
  refillIfEmpty(state);
  return result;
}
