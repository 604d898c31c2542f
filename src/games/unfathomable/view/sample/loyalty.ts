/** A sample's loyalty cards, around those that the seat holds, gave or saw. */
import { shuffle } from '../../../../engine/chance';
import { must, without } from '../../../../engine/lists';
import type { Loyalty } from '../../cards/components';
import type { UnfathomableResume } from '../knowledge';
import { allLoyaltyCards } from '../../rules/turn/setup';
import type { Player, State } from '../../rules/state';
import type { UnfathomableView } from '../../types/view';

/** The face-down cards that a player certainly holds. */
function certain(state: State, view: UnfathomableView, player: Player): readonly Loyalty[] {
  const shown = state.outcome?.loyalties[Number(player.seat)]?.cards;
  if (shown) return without(shown, player.revealed ? [player.revealed] : []);
  if (player.seat === view.seat) return view.loyaltyCards;
  return state.insights.find(({ of }) => of === player.seat)?.cards ?? [];
}

export function dealLoyaltyCards(
  state: State,
  view: UnfathomableView,
  { passers, passing }: UnfathomableResume,
): void {
  const { seat } = view;
  state.insights = view.known.flatMap((entry) =>
    entry.type === 'loyalty' && seat !== null ? [{ seat, of: entry.seat, cards: entry.cards }] : [],
  );
  const placed = state.players.flatMap((player) => [
    ...(player.revealed ? [player.revealed] : []),
    ...certain(state, view, player),
  ]);
  const unseen = shuffle(state.chance, without(allLoyaltyCards(state.settings), placed));

  state.players.forEach((player, n) => {
    const cards = [...certain(state, view, player)];
    const { loyaltyCount } = must(view.players[n], 'a view of each player');
    while (cards.length < loyaltyCount) cards.push(must(unseen.pop(), 'a loyalty card'));
    // The awakening's card is new, so it is never one that another seat is certain of.
    if (passers.includes(player.seat)) {
      player.passing = player.seat === seat ? passing : must(cards.at(-1), 'a card to pass on');
    }
    player.loyalty = without(cards, player.passing ? [player.passing] : []).sort();
  });
  state.loyaltyDeck = unseen;
}
