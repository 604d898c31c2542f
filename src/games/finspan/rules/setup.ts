/** Laying out the table, and the deal (F13-F17, F85, F92, F104). */
import { randomItem, shuffle } from '../../../engine/chance';
import { must } from '../../../engine/lists';
import { createCore, emit } from '../../../engine/state';
import type { CardId } from '../cards/card';
import { FINSPAN_SET_ID } from '../cards/deck';
import { GOAL_WEEKS, SIDE_A_GOALS, type GoalId } from '../cards/goal-faces';
import { RAVEL_CARDS } from '../cards/solo-cards';
import { cardSetOf, type CardSet } from './card-set';
import { startingNautoma } from './nautoma';
import { startingOcean } from './ocean';
import { NONE, playerAt, type FinspanState, type FinspanUnions } from './state';
import type { FullTable } from './table';

/** The table before anything is shuffled or drawn. */
export function bareTable(table: FullTable, set: CardSet): Required<FinspanState> {
  const core = createCore<FinspanUnions>(table.players, set.id, table.seed);
  return {
    ...core,
    game: 'finspan',
    phase: 'setup',
    week: 1,
    firstPlayer: '0',
    currentPlayer: '0',
    divers: table.divers,
    confirmTurns: table.confirmTurns ?? false,
    side: table.side,
    goals: table.side === 'A' ? SIDE_A_GOALS : NONE,
    scoredGoals: NONE,
    players: core.seats.map(() => ({
      ocean: startingOcean(),
      hand: [],
      discards: [],
      diversSpent: [],
    })),
    deck: [],
    inPlay: { starters: NONE, removed: NONE },
    nautoma: table.solo ? startingNautoma(table.solo, null) : null,
    expansions: Object.assign({}, ...set.expansions.map((each) => each.setup(core.seats, table))),
  };
}

/** F85: side B has one face at random for each week. */
function drawGoals(state: FinspanState, named: FullTable['goals']): GoalId[] {
  return GOAL_WEEKS.map((week) => {
    const faces = cardSetOf(state).goalFaces.filter((face) => face.week === week);
    return named?.[week - 1] ?? randomItem(state.chance, faces).id;
  });
}

/** Draws all that chance decides but the fish cards. */
export function drawTiles(state: FinspanState, table: FullTable): void {
  if (table.side === 'B') state.goals = drawGoals(state, table.goals);
  // F16: the first player is drawn at random.
  state.firstPlayer = randomItem(state.chance, state.seats);
  if (state.nautoma && table.ravel) {
    state.nautoma.ravel = { ...randomItem(state.chance, RAVEL_CARDS), strength: table.ravel };
  }
}

/** The first event. Views hold only ids, so it tells clients any cards but our base deck. */
export function announceGame(state: FinspanState): void {
  const { id, cards } = cardSetOf(state);
  const { side, goals } = state;
  const custom = id !== FINSPAN_SET_ID && { cards };
  emit(state, { type: 'gameStarted', cardSet: id, ...custom, side, goals });
}

/** The ids of a set's starters, or of its main cards. */
export function pileOf({ cards }: CardSet, pile: 'starter' | 'main'): CardId[] {
  return cards
    .filter(({ starter = false }) => starter === (pile === 'starter'))
    .map(({ id }) => id);
}

/** Swaps the forced cards of a pile to its front, so that the rest of the deal stays as it was. */
function forcedFirst(pile: CardId[], { force = NONE }: FullTable): CardId[] {
  for (const [to, card] of force.filter((id) => pile.includes(id)).entries()) {
    pile[pile.indexOf(card)] = must(pile[to], 'a card to swap');
    pile[to] = card;
  }
  return pile;
}

export function deal(table: FullTable, set: CardSet): FinspanState {
  const state = bareTable(table, set);
  drawTiles(state, table);
  announceGame(state);

  // F14, F15: each player is dealt starters and main cards.
  const shuffled = forcedFirst(shuffle(state.chance, pileOf(set, 'starter')), table);
  const starters = shuffled.slice(0, table.startersDealt * table.players);
  state.inPlay = { starters, removed: NONE };
  // The top of the deck is its last card.
  state.deck = forcedFirst(shuffle(state.chance, pileOf(set, 'main')).reverse(), table).reverse();
  for (const seat of state.seats) {
    const cards = [
      ...shuffled.splice(0, table.startersDealt),
      ...state.deck.splice(state.deck.length - table.cardsDealt),
    ];
    playerAt(state, seat).hand.push(...cards);
    emit(state, { type: 'dealt', seat, cards });
  }
  state.stack.push({ type: 'startWeek' });
  return state;
}
