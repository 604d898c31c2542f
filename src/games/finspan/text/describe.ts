/** Our words for anything in a game of Finspan, with the players' names. */
import { cached } from '../../../engine/cached';
import type { Texts } from '../../../engine/definition';
import { firstFound, isOneOf } from '../../../engine/lists';
import type { Names } from '../../../engine/names';
import { nameOf } from '../../../engine/names';
import { START_LABEL, START_TEXT, TAKE_BACK_LABEL, tookBackText } from '../../../engine/view';
import type { CardId, FishCard } from '../cards/card';
import { FINSPAN_CARDS } from '../cards/deck';
import type { GoalFace } from '../cards/goal-faces';
import { SPACES } from '../cards/mat';
import type { FinspanExpansion } from '../expansion';
import type { FinspanUnions } from '../rules/state';
import type { FinspanOutcome } from '../types/scores';
import type { FinspanEvent, FinspanOption, FinspanPrompt, Unplayable } from '../types/view';
import { cardText } from './card-text';
import { eventText, outcomeText } from './events';
import { goalWords } from './kinds';
import { optionText, problemText, promptText } from './prompts';
import { addedWordsOf, fishName, spaceText, type Wording } from './wording';

/** Cards by id, as `cardsOf` gives them. */
export type CardsById = Readonly<Record<CardId, FishCard>>;

/** Whom and what a text speaks of. */
export interface DescribeOptions {
  /** The players' names by seat. A seat without one is "Player 0". */
  names?: Names;
  /** The cards in play, if they are not ours: `cardsOf(log)`, or the list given to the factory. */
  cards?: CardsById | readonly FishCard[];
  /** The expansions in play. What belongs to another keeps the English that it has. */
  expansions?: readonly FinspanExpansion[];
}

/** The same list gives the same record, which so stays equal from one render to the next. */
export const byId = /* @__PURE__ */ cached((cards: readonly FishCard[]): CardsById =>
  Object.fromEntries(cards.map((card) => [card.id, card])),
);

function isList(cards: CardsById | readonly FishCard[]): cards is readonly FishCard[] {
  return Array.isArray(cards);
}

export function wordingOf(options: DescribeOptions): Wording {
  const { names, cards = FINSPAN_CARDS, expansions = [] } = options;
  const added = (id: CardId): FishCard | undefined =>
    firstFound(expansions, (each) => byId(each.cards)[id]);
  const index = isList(cards) ? byId(cards) : cards;
  return {
    player: (seat) => nameOf(seat, names),
    fish: (id) => fishName(id, index[id] ?? added(id)),
    added: addedWordsOf(options),
  };
}

const SPACE_IDS = /* @__PURE__ */ SPACES.map(({ id }) => id);

/** The texts that go into views. */
export function textsOf(set: DescribeOptions): Texts<FinspanUnions> {
  const words = wordingOf(set);
  return {
    event: (event) => eventText(event, words),
    prompt: (fields) => promptText(fields, words),
    option: (option) => optionText(option, words),
    pickItem: ({ move }, id) =>
      move !== 'payCards' && isOneOf(SPACE_IDS, id) ? spaceText(id) : words.fish(id),
    outcome: (outcome) => outcomeText(outcome, words),
  };
}

/** Our English for an event, prompt, option, outcome, card, goal face or unplayable card. */
export function describe(
  thing:
    | FinspanEvent
    | FinspanPrompt
    | FinspanOption
    | FinspanOutcome
    | FishCard
    | Unplayable
    | GoalFace,
  options: DescribeOptions = {},
): string {
  const words = wordingOf(options);
  if ('type' in thing) {
    return thing.type === 'tookBack' ? tookBackText(thing, options.names) : eventText(thing, words);
  }
  if ('kind' in thing) return thing.kind === 'start' ? START_TEXT : promptText(thing, words);
  if ('move' in thing) {
    if (thing.move === 'start') return START_LABEL;
    return thing.move === 'takeBack' ? TAKE_BACK_LABEL : optionText(thing, words);
  }
  if ('winners' in thing) return outcomeText(thing, words);
  if ('code' in thing) return problemText(thing, words);
  if ('ability' in thing) return cardText(thing, words.added);
  if ('each' in thing) return goalWords(thing.id, words.added);
  throw new Error(
    'describe takes an event, prompt, option, outcome, card, goal or unplayable card.',
  );
}
