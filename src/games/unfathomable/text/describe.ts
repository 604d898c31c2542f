/** Our words for anything that a view or a card holds. */
import type { Refusal } from '../../../engine/contract';
import type { TookBack } from '../../../engine/state';
import { eventIn, optionIn, promptIn, refusalText } from '../../../engine/texts';
import { read, readerOf, type Locale, type Names, type Text } from '../../../text/phrase';
import type { Action, Cards } from '../cards/cards';
import type { Effects } from '../cards/effects';
import type { UnfathomableExpansion } from '../expansion';
import type { Saying } from '../talk/remarks';
import { remarkText } from '../talk/words';
import type { UnfathomableRawEvent } from '../types/events';
import type { RollReason, Source } from '../types/in-progress';
import type { Knowledge, RecordEntry, Waste } from '../types/memory';
import type { UnfathomablePromptFields } from '../types/moves';
import type { UnfathomableOutcome } from '../types/outcome';
import type { Context } from './card-names';
import { effectsText, neededText } from './effects';
import { endingText } from './events';
import {
  partsText,
  readFace,
  recordFace,
  refFace,
  type CardFace,
  type CardRecord,
  type CardRef,
} from './faces';
import { memoryText, rollText } from './memory';
import { sourceName } from './names';
import type { AnyOption } from './options';
import { contextOf, textsOf } from './texts';

/** What `describe` and `cardFace` need for a table of your own. */
export interface DescribeOptions {
  /** The players' names, by seat. */
  names?: Names | undefined;
  /** The reader's language; English if left out. */
  locale?: Locale | undefined;
  /** The table's home-made decks, if it has any. */
  cards?: Partial<Cards> | undefined;
  /** The expansions in play. */
  expansions?: readonly UnfathomableExpansion[] | undefined;
}

/** Anything that `describe` has words for. */
export type Describable =
  | UnfathomableRawEvent
  | TookBack
  | UnfathomablePromptFields
  | { kind: 'start' }
  | AnyOption
  | { move: 'takeBack' }
  | { move: 'start' }
  | UnfathomableOutcome
  | Refusal
  | RecordEntry
  | Waste
  | Knowledge
  | Saying
  | RollReason
  | Source
  | Effects
  | Action
  | CardRecord;

function isEffects(thing: Describable): thing is Effects {
  return Array.isArray(thing);
}

function typedText(
  thing: UnfathomableRawEvent | TookBack | RecordEntry | Waste | Knowledge,
  context: Context,
): Text {
  switch (thing.type) {
    case 'check':
    case 'crisis':
    case 'jailing':
    case 'reveal':
    case 'awakening':
    case 'gift':
    case 'wasted':
    case 'contribution':
    case 'loyalty':
    case 'deckCard':
      return memoryText(thing, context);
    default:
      return eventIn(textsOf(context), thing);
  }
}

function textOf(thing: Describable, context: Context): Text {
  if (isEffects(thing)) return effectsText(thing, context);
  if ('says' in thing) return remarkText(thing);
  if ('kind' in thing) return promptIn(textsOf(context), thing);
  if ('move' in thing) return optionIn(textsOf(context), thing);
  if ('code' in thing) return refusalText(thing);
  if ('name' in thing) return partsText(recordFace(thing, context).parts);
  if ('id' in thing) return sourceName(thing, context);
  if ('type' in thing) return typedText(thing, context);
  if ('for' in thing) return rollText(thing, context);
  if ('winners' in thing) return endingText(thing);
  if ('effects' in thing) return neededText(thing, context);
  throw new Error('describe takes an event, prompt, option, outcome, card, source or effects.');
}

/**
 * Our words for an event, prompt, option, outcome, refusal, `record`, `wasted` or `known` entry, roll reason,
 * remark, list of effects, action or card record. For a source it gives the name; `cardFace` gives the rest.
 */
export function describe(thing: Describable, options: DescribeOptions = {}): string {
  return read(textOf(thing, contextOf(options.cards ?? {}, options.expansions)), readerOf(options));
}

/**
 * A card's name, caption and paragraphs, for a board to lay out. Name the card as sources do, such
 * as `{ type: 'mythos', id: 'M07' }` or `{ type: 'damage', id: 'fuel-leak' }`, or pass its record.
 */
export function cardFace(card: CardRef | CardRecord, options: DescribeOptions = {}): CardFace {
  const context = contextOf(options.cards ?? {}, options.expansions);
  const face = 'name' in card ? recordFace(card, context) : refFace(card, context);
  return readFace(face, readerOf(options));
}
