/** A full state from a view: the table as it is seen, and a new order for what is hidden. */
import { klona } from 'klona/json';
import { shuffle } from '../../../engine/chance';
import type { CoreFields } from '../../../engine/state';
import { SPACES } from '../cards/mat';
import { cardSetOf } from '../rules/card-set';
import { shuffledActions } from '../rules/nautoma';
import { pileOf } from '../rules/setup';
import type { FinspanState, FinspanUnions, NautomaState, Player } from '../rules/state';
import { cardsOnTable, copySpace, NONE, type CardsInPlay } from '../rules/state';
import type { FinspanPlayer, Nautoma, TableView } from '../types/view';

function playerFrom({ ocean, hand, discards, diversSpent }: FinspanPlayer): Player {
  return {
    ocean: SPACES.map(({ id }) => copySpace(ocean[id])),
    hand: [...hand],
    discards: [...discards],
    diversSpent: [...diversSpent],
  };
}

function nautomaFrom({ ravelNow, score, ...counts }: Nautoma): NautomaState {
  return { ...counts, unturned: NONE };
}

export function sampleFrom(
  view: TableView,
  inPlay: CardsInPlay,
  core: CoreFields<FinspanUnions>,
): FinspanState {
  const state: Required<FinspanState> = {
    ...core,
    game: 'finspan',
    phase: view.phase,
    week: view.week,
    firstPlayer: view.firstPlayer,
    currentPlayer: view.currentPlayer,
    divers: view.divers,
    confirmTurns: view.confirmTurns,
    side: view.side,
    goals: view.goals.map(({ id }) => id),
    scoredGoals: view.goals
      .filter(({ scored }) => scored)
      .map(({ players, nautoma }) => ({ players, nautoma })),
    players: view.players.map(playerFrom),
    deck: [],
    inPlay,
    nautoma: view.nautoma && nautomaFrom(view.nautoma),
    expansions: klona(view.expansions),
  };
  // F84: every card that is not in the deck is open, so only the deck's order is unknown.
  const elsewhere = new Set([...cardsOnTable(state), ...inPlay.removed]);
  const cards = [...pileOf(cardSetOf(state), 'main'), ...inPlay.starters];
  const unseen = cards.filter((card) => !elsewhere.has(card));
  state.deck = shuffle(state.chance, unseen);
  if (state.nautoma) state.nautoma.unturned = shuffledActions(state, state.nautoma.turned);
  return state;
}
