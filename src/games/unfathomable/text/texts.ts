/** The words that go into views, and that the prompt kit words anew. */
import { cached } from '../../../engine/cached';
import type { GameEvent, View } from '../../../engine/contract';
import type { Texts } from '../../../engine/texts';
import type { Cards } from '../cards/cards';
import { decksWith } from '../cards/decks';
import { KNOWN_EXPANSIONS, learn } from '../cards/known';
import type { UnfathomableExpansion } from '../expansion';
import { findCardSet, type CardSet } from '../rules/card-set';
import type { UnfathomableUnions } from '../rules/state';
import type { UnfathomableEvent, UnfathomableView } from '../types/view';
import { OUR_CARDS, type Context } from './card-names';
import { endingText, eventText } from './events';
import { optionLabel, pickItemLabel } from './options';
import { promptText } from './prompts';

type Expansions = readonly UnfathomableExpansion[];

/** Our decks stand in for those that are left out. */
export function contextOf(given: Partial<Cards>, expansions: Expansions = []): Context {
  expansions.forEach(learn);
  const ours = expansions.length > 0 ? decksOf(expansions) : OUR_CARDS;
  const { mythos = ours.mythos, items = ours.items } = given;
  const { spells = ours.spells, waypoints = ours.waypoints } = given;
  return {
    cards: { mythos, items, spells, waypoints },
    added: expansions.map(({ words }) => words),
  };
}

const decksOf = /* @__PURE__ */ cached(decksWith);

export type UnfathomableTexts = Texts<UnfathomableUnions>;

export const textsOf = (context: Context): UnfathomableTexts => ({
  event: (event) => eventText(event, context),
  prompt: (fields) => promptText(fields, context),
  option: (option) => optionLabel(option, context),
  pickItem: (option, id) => pickItemLabel(option, id, context),
  outcome: endingText,
});

export const textsOfSet = /* @__PURE__ */ cached((set: CardSet) =>
  textsOf(contextOf(set.cards, set.expansions)),
);

/** Those in play, as far as they are loaded. */
export const expansionsIn = ({
  expansions = {},
}: Pick<UnfathomableView, 'expansions'>): Expansions =>
  KNOWN_EXPANSIONS.filter(({ name }) => name in expansions);

type Started = Extract<UnfathomableEvent, { type: 'started' }>;

const isUnfathomable = (view: View): view is UnfathomableView =>
  'dials' in view && 'deepOnesInDeep' in view;
const isStarted = (event: GameEvent | undefined): event is Started => event?.type === 'started';

export function findTexts(view: View, first: GameEvent | undefined): Texts | undefined {
  if (!isUnfathomable(view)) return undefined;
  const set = view.resume && findCardSet(view.resume.cardSet);
  if (set) return textsOfSet(set);
  const expansions = expansionsIn(view);
  // Without the words of an expansion, the view's own English will do.
  if (expansions.length < Object.keys(view.expansions ?? {}).length) return undefined;
  return textsOf(contextOf(isStarted(first) ? first.cards : {}, expansions));
}
