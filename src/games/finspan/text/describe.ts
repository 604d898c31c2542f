/** Our words for anything in a game of Finspan, with the players' names. */
import { cached } from '../../../engine/cached';
import type { Refusal } from '../../../engine/contract';
import { firstFound, isOneOf } from '../../../engine/lists';
import { eventIn, optionIn, promptIn, refusalText, type Texts } from '../../../engine/texts';
import { cardName } from '../../../text/card-name';
import { title } from '../../../text/parts';
import { read, readerOf, type Locale, type Names, type Text } from '../../../text/phrase';
import type { CardId, FishCard } from '../cards/card';
import { FINSPAN_CARDS } from '../cards/deck';
import type { GoalFace } from '../cards/goal-faces';
import { FORAGE_FISH, SPACES, type FishId, type ForageFish } from '../cards/mat';
import type { FinspanExpansion } from '../expansion';
import type { FinspanUnions } from '../rules/state';
import type { FinspanOutcome } from '../types/scores';
import type { FinspanEvent, FinspanOption, FinspanPrompt, Goal, Unplayable } from '../types/view';
import { cardText } from './card-text';
import { eventText, outcomeText } from './events';
import { goalWords } from './kinds';
import { optionText, problemText, promptText } from './prompts';
import { addedWordsOf, spaceText, type Wording } from './wording';

/** Cards by id, as `cardsOf` gives them. */
export type CardsById = Readonly<Record<CardId, FishCard>>;

/** Whom and what a text speaks of. */
export interface DescribeOptions {
  /** The players' names by seat. A seat without one is "Player 0". */
  names?: Names;
  /** The reader's language; English if left out. */
  locale?: Locale | undefined;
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

const forageFish = (id: FishId): ForageFish | undefined =>
  FORAGE_FISH.find((forage) => forage.id === id);

/** A fish of ours has a name in each language. Any other keeps its own. */
export function fishName(
  fish: FishCard | ForageFish,
  expansions: readonly FinspanExpansion[] = [],
): Text {
  return cardName(
    'finspan-cards',
    fish,
    (id) =>
      firstFound([{ cards: FINSPAN_CARDS }, ...expansions], ({ cards }) => byId(cards)[id]) ??
      forageFish(id),
  );
}

export function wordingOf(options: DescribeOptions): Wording {
  const { cards = FINSPAN_CARDS, expansions = [] } = options;
  const index = isList(cards) ? byId(cards) : cards;
  function name(id: FishId): Text {
    const fish =
      index[id] ?? firstFound(expansions, (each) => byId(each.cards)[id]) ?? forageFish(id);
    return fish ? fishName(fish, expansions) : id;
  }
  return { name, fish: (id) => title(name(id)), added: addedWordsOf(options) };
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
      move !== 'payCards' && isOneOf(SPACE_IDS, id) ? spaceText(id) : words.name(id),
    outcome: outcomeText,
    problem: (problem: Unplayable) => problemText(problem, words),
  };
}

export type Describable =
  | FinspanEvent
  | FinspanPrompt
  | FinspanOption
  | FinspanOutcome
  | FishCard
  | Unplayable
  | Refusal
  | GoalFace
  | Goal;

const isUnplayable = (thing: Unplayable | Refusal): thing is Unplayable => 'card' in thing;

function textOf(thing: Describable, options: DescribeOptions): Text {
  const texts = textsOf(options);
  if ('type' in thing) return eventIn(texts, thing);
  if ('kind' in thing) return promptIn(texts, thing);
  if ('move' in thing) return optionIn(texts, thing);
  if ('winners' in thing) return outcomeText(thing);
  if ('code' in thing)
    return isUnplayable(thing) ? problemText(thing, wordingOf(options)) : refusalText(thing, texts);
  const added = addedWordsOf(options);
  if ('ability' in thing) return cardText(thing, fishName(thing, options.expansions), added);
  if ('each' in thing) return goalWords(thing.id, added);
  throw new Error(
    'describe takes an event, prompt, option, outcome, card, goal, refusal or unplayable card.',
  );
}

/** Our words for an event, prompt, option, outcome, card, goal, refusal or unplayable card. */
export function describe(thing: Describable, options: DescribeOptions = {}): string {
  return read(textOf(thing, options), readerOf(options));
}

/** A fish's name alone, by its id. */
export function displayName(id: FishId, options: DescribeOptions = {}): string {
  return read(wordingOf(options).name(id), readerOf(options));
}
