/** Everything that the game says, in our own words and made from typed fields. */
import type { Texts } from '../../../engine/definition';
import type { Names } from '../../../engine/names';
import type { Cards } from '../cards/cards';
import type { UnfathomableUnions } from '../rules/state';
import { endingText, eventText } from './events';
import type { Context } from './names';
import { optionLabel, pickItemLabel } from './options';
import { promptText } from './prompts';

export { cardFace, describe, type Describable, type DescribeOptions } from './describe';
export type { CardFace, CardPart, CardRef } from './faces';
export { displayName } from './names';

export function createTexts(cards: Cards, names?: Names): Texts<UnfathomableUnions> {
  const context: Context = { cards, names };
  return {
    event: (event) => eventText(event, context),
    prompt: (fields) => promptText(fields, context),
    option: (option) => optionLabel(option, context),
    pickItem: (option, id) => pickItemLabel(option, id, context),
    outcome: (outcome) => endingText(outcome, context),
  };
}
