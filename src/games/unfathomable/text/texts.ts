/** The words that go into views, and that the prompt kit words anew. */
import { cached } from '../../../engine/cached';
import type { GameEvent, View } from '../../../engine/contract';
import type { Texts } from '../../../engine/texts';
import type { Cards } from '../cards/cards';
import { findCardSet } from '../rules/card-set';
import type { UnfathomableUnions } from '../rules/state';
import type { UnfathomableEvent, UnfathomableView } from '../types/view';
import { OUR_CARDS, type Context } from './card-names';
import { endingText, eventText } from './events';
import { optionLabel, pickItemLabel } from './options';
import { promptText } from './prompts';

/** Our decks stand in for those that are left out. */
export const contextOf = /* @__PURE__ */ cached((given: Partial<Cards>): Context => {
  const { mythos = OUR_CARDS.mythos, items = OUR_CARDS.items } = given;
  const { spells = OUR_CARDS.spells, waypoints = OUR_CARDS.waypoints } = given;
  return { cards: { mythos, items, spells, waypoints } };
});

export type UnfathomableTexts = Texts<UnfathomableUnions>;

export const textsOf = /* @__PURE__ */ cached((cards: Partial<Cards>): UnfathomableTexts => {
  const context = contextOf(cards);
  return {
    event: (event) => eventText(event, context),
    prompt: (fields) => promptText(fields, context),
    option: (option) => optionLabel(option, context),
    pickItem: (option, id) => pickItemLabel(option, id, context),
    outcome: endingText,
  };
});

type Started = Extract<UnfathomableEvent, { type: 'started' }>;

const isUnfathomable = (view: View): view is UnfathomableView =>
  'dials' in view && 'deepOnesInDeep' in view;
const isStarted = (event: GameEvent | undefined): event is Started => event?.type === 'started';

export function findTexts(view: View, first: GameEvent | undefined): Texts | undefined {
  if (!isUnfathomable(view)) return undefined;
  const set = view.resume && findCardSet(view.resume.cardSet);
  return textsOf(set?.cards ?? (isStarted(first) ? first.cards : OUR_CARDS));
}
