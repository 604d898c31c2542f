/** Lays out a position's cards: first those that the spec names, then a legal deal of the rest. */
import { shuffle } from '../../../engine/chance';
import type { Seat } from '../../../engine/contract';
import { read } from '../../../text/phrase';
import type { CardId } from '../cards/card';
import { SPACES, type MatSpace } from '../cards/mat';
import { cardSetOf, fishOf } from '../rules/card-set';
import { addConsumed, spaceAt, YOUNG_IN_A_SCHOOL } from '../rules/ocean';
import { barOf, USUAL_TERMS } from '../rules/play-fish';
import { pileOf } from '../rules/setup';
import { cardsOnTable, playerAt, type FinspanState } from '../rules/state';
import type { FullTable } from '../rules/table';
import { wordingOf } from '../text/describe';
import { problemText } from '../text/prompts';
import type { FinspanSpaceSpec } from './spec';
import { impossible, type FinspanPlayerSpec, type FinspanPositionSpec } from './spec';

/** F2: each named card is in the set, and in one place. */
function namedCards(
  state: FinspanState,
  spec: FinspanPositionSpec,
  players: readonly FinspanPlayerSpec[],
): Set<CardId> {
  const ids = [...(spec.deck ?? []), ...(spec.nautoma?.fish ?? [])];
  for (const { hand = [], discards = [], ocean = {} } of players) {
    ids.push(...hand, ...discards);
    for (const space of Object.values(ocean)) {
      ids.push(...(space?.fish === undefined ? [] : [space.fish]), ...(space?.consumed ?? []));
    }
  }
  const known = new Set(cardSetOf(state).cards.map(({ id }) => id));
  const named = new Set<CardId>();
  for (const id of ids) {
    if (!known.has(id)) impossible(`the set has no card "${id}".`);
    if (named.has(id)) impossible(`${id} is named twice, and there is one of each card.`);
    named.add(id);
  }
  return named;
}

function fillSpace(state: FinspanState, seat: Seat, at: MatSpace, spec: FinspanSpaceSpec): void {
  const { fish: card, consumed = [], eggs = 0, young = 0, school = false } = spec;
  const space = spaceAt(playerAt(state, seat).ocean, at);
  const refuse = (why: string): never => impossible(`seat ${seat}, ${at.id}: ${why}.`);

  if (card !== undefined) {
    const fish = fishOf(state, card);
    if (!fish.habitat.some((home) => home.at === at)) refuse(`${card} cannot live there`);
    const bar = barOf(state, seat, USUAL_TERMS, fish, at);
    if (bar) refuse(read(problemText(bar, wordingOf(cardSetOf(state)))).slice(0, -1));
    for (const under of space.fish === null ? consumed : [space.fish, ...consumed]) {
      if (fishOf(state, under).lengthCm >= fish.lengthCm) {
        refuse(`${under} is not shorter than ${card}, so it cannot lie under it`);
      }
      addConsumed(space, under);
    }
    // An expansion may have waived the cost.
    const hasPaid = cardSetOf(state).expansions.length === 0;
    if (hasPaid && fish.mustConsume && space.consumed.length === 0)
      refuse(`${card} must lie on a fish`);
    space.fish = card;
  } else if (consumed.length > 0) refuse('consumed cards lie only under another card');

  if (eggs > 0 && space.fish === null) refuse('an egg lies only on a fish');
  if (young >= YOUNG_IN_A_SCHOOL && !school) refuse(`${young} young would have formed a school`);
  Object.assign(space, { eggs, young, school });
}

function take(pile: CardId[], count: number, what: string): CardId[] {
  if (count > pile.length) impossible(`only ${pile.length} cards are left for ${what}.`);
  return pile.splice(0, count);
}

export function layOutCards(
  state: FinspanState,
  table: FullTable,
  spec: FinspanPositionSpec,
  players: readonly FinspanPlayerSpec[],
): void {
  const set = cardSetOf(state);
  const named = namedCards(state, spec, players);
  const unnamed = (pile: 'starter' | 'main'): CardId[] => {
    const ids = pileOf(set, pile).filter((id) => !named.has(id));
    return shuffle(state.chance, ids);
  };
  const starters = unnamed('starter');
  const main = unnamed('main');

  players.forEach(({ hand, discards = [], ocean }, n) => {
    const seat = String(n);
    const player = playerAt(state, seat);
    player.discards = [...discards];
    player.hand = hand
      ? [...hand]
      : [
          ...take(starters, table.startersDealt, `the starters of seat ${seat}`),
          ...take(main, table.cardsDealt, `the hand of seat ${seat}`),
        ];
    if (ocean) for (const at of SPACES) fillSpace(state, seat, at, ocean[at.id] ?? {});
  });
  if (state.nautoma) state.nautoma.fish = [...(spec.nautoma?.fish ?? [])];

  const { deck: top = [], deckSize = top.length + main.length } = spec;
  if (deckSize < top.length) impossible(`deck names more cards than the deckSize of ${deckSize}.`);
  state.deck = [...top, ...take(main, deckSize - top.length, 'the deck')].reverse();

  const inGame = new Set([...cardsOnTable(state), ...top]);
  state.inPlay = {
    starters: pileOf(set, 'starter').filter((id) => inGame.has(id)),
    removed: main.sort(),
  };
}
