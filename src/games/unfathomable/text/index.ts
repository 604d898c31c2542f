/** Everything that the game says, in our own words and made from typed fields. */
import type { Texts } from '../../../engine/definition';
import type { Names } from '../../../engine/view';
import type { Cards } from '../cards/cards';
import type { UnfathomableWords } from '../rules/state';
import { endingText, factText } from './events';
import type { Context } from './names';
import { choiceLabel, pickItemLabel } from './options';
import { topicText } from './prompts';

export { cardFace, describe, type Describable, type DescribeOptions } from './describe';
export type { CardFace, CardPart, CardRef } from './faces';
export { displayName } from './names';

export function createTexts(cards: Cards, names?: Names): Texts<UnfathomableWords> {
  const context: Context = { cards, names };
  return {
    fact: (fact) => factText(fact, context),
    topic: (topic) => topicText(topic, context),
    choice: (choice) => choiceLabel(choice, context),
    pickItem: (choice, id) => pickItemLabel(choice, id, context),
    outcome: (outcome) => endingText(outcome, context),
  };
}
