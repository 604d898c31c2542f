/** What an expansion says. It is asked first, so it can also reword what it changes. */

import { firstFound } from '../../../engine/lists';
import type { Phrase, Text } from '../../../text/phrase';
import type { Action } from '../cards/cards';
import type { Effect, Need } from '../cards/effects';
import { ADDED_NAMES } from '../cards/known';
import type { UnfathomableRawEvent } from '../types/events';
import type { RollReason } from '../types/in-progress';
import type { Reaction, UnfathomablePromptFields } from '../types/moves';
import type { Context } from './card-names';
import type { Clause } from './effects';
import type { CardRecord, CardRef, Face, Power } from './faces';
import type { AnyOption } from './options';
import type { Voice } from './phrases';

type Ask<Thing, Words = Text> = (thing: Thing, context: Context) => Words | undefined;

export interface AddedWords {
  title: Phrase;
  event: Ask<UnfathomableRawEvent>;
  prompt: Ask<UnfathomablePromptFields>;
  option: Ask<AnyOption>;
  reaction: Ask<Reaction, Phrase>;
  roll: Ask<RollReason, Phrase>;
  effect(effect: Effect, voice: Voice): Clause | undefined;
  need(need: Need, voice: Voice): Phrase | undefined;
  power: Ask<Power, Phrase>;
  /** What stands before an action's text. */
  heading: Ask<Action, Phrase>;
  /** A card's face, given the one that the base game has made of it. */
  face(card: CardRef | CardRecord, face: Face, context: Context): Face;
}

export function addedWords<Words>(
  { added }: Context,
  ask: (words: AddedWords) => Words | undefined,
): Words | undefined {
  return firstFound(added, ask);
}

/** The name of something that an expansion brings. Where that is not loaded, its id will do. */
export const addedName = (id: string): Phrase => ADDED_NAMES.get(id) ?? (() => id);
