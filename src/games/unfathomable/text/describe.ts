/** Our words for anything that a view or a card holds. */
import { type Names } from '../../../engine/names';
import type { TookBack } from '../../../engine/state';
import { START_LABEL, START_TEXT, TAKE_BACK_LABEL, tookBackText } from '../../../engine/view';
import type { Action, Cards } from '../cards/cards';
import type { Effects } from '../cards/effects';
import { ITEMS } from '../cards/items';
import { MYTHOS } from '../cards/mythos';
import { SPELLS } from '../cards/spells';
import { WAYPOINTS } from '../cards/waypoints';
import type { UnfathomableRawEvent } from '../types/events';
import type { RollReason, Source } from '../types/in-progress';
import type { Knowledge, RecordEntry } from '../types/memory';
import type { UnfathomablePromptFields } from '../types/moves';
import type { UnfathomableOutcome } from '../types/outcome';
import { effectsText, neededText } from './effects';
import { endingText, eventText } from './events';
import {
  partsText,
  recordFace,
  refFace,
  type CardFace,
  type CardRecord,
  type CardRef,
} from './faces';
import { memoryText, rollText } from './memory';
import { sourceName, type Context } from './names';
import { optionLabel, type AnyOption } from './options';
import { promptText } from './prompts';

/** What `describe` and `cardFace` need for a table of your own. */
export interface DescribeOptions {
  /** The players' names, by seat. */
  names?: Names | undefined;
  /** The table's home-made decks, if it has any. */
  cards?: Partial<Cards> | undefined;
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
  | RecordEntry
  | Knowledge
  | RollReason
  | Source
  | Effects
  | Action
  | CardRecord;

function contextOf({ names, cards = {} }: DescribeOptions): Context {
  const { mythos = MYTHOS, items = ITEMS, spells = SPELLS, waypoints = WAYPOINTS } = cards;
  return { names, cards: { mythos, items, spells, waypoints } };
}

function isEffects(thing: Describable): thing is Effects {
  return Array.isArray(thing);
}

function typedText(
  thing: UnfathomableRawEvent | TookBack | RecordEntry | Knowledge,
  context: Context,
): string {
  switch (thing.type) {
    case 'tookBack':
      return tookBackText(thing, context.names);
    case 'check':
    case 'crisis':
    case 'jailing':
    case 'reveal':
    case 'awakening':
    case 'gift':
    case 'contribution':
    case 'loyalty':
    case 'deckCard':
      return memoryText(thing, context);
    default:
      return eventText(thing, context);
  }
}

/**
 * Our English for an event, prompt, option, outcome, `record` or `known` entry, roll reason, list
 * of effects, action or card record. For a source it gives the name; `cardFace` gives the rest.
 */
export function describe(thing: Describable, options: DescribeOptions = {}): string {
  const context = contextOf(options);
  if (isEffects(thing)) return effectsText(thing, context);
  if ('kind' in thing) return thing.kind === 'start' ? START_TEXT : promptText(thing, context);
  if ('move' in thing) {
    if (thing.move === 'start') return START_LABEL;
    return thing.move === 'takeBack' ? TAKE_BACK_LABEL : optionLabel(thing, context);
  }
  if ('name' in thing) return partsText(recordFace(thing, context).parts);
  if ('id' in thing) return sourceName(thing, context);
  if ('type' in thing) return typedText(thing, context);
  if ('for' in thing) return rollText(thing, context);
  if ('winners' in thing) return endingText(thing, context);
  if ('effects' in thing) return neededText(thing, context);
  throw new Error('describe takes an event, prompt, option, outcome, card, source or effects.');
}

/**
 * A card's name, caption and paragraphs, for a board to lay out. Name the card as sources do, such
 * as `{ type: 'mythos', id: 'M07' }` or `{ type: 'damage', id: 'fuel-leak' }`, or pass its record.
 */
export function cardFace(card: CardRef | CardRecord, options: DescribeOptions = {}): CardFace {
  const context = contextOf(options);
  return 'name' in card ? recordFace(card, context) : refFace(card, context);
}
