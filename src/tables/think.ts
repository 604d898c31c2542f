/** A bot's decision or its remarks, from plain data, so that a worker can make it. */
import type { Remark, View } from '../engine/contract';
import type { Talk } from '../engine/talk';
import type { CustomCards, Decision, SyncBot } from '../bots/bot';
import type { BotLevel } from '../bots/levels';
import { createBot } from '../catalog/create-bot';
import { localeOf } from '../text/locale';
import type { Locale, Names } from '../text/phrase';
import type { GameName } from './api';

const SEARCH_MS = 500;

export interface RawPrompt {
  game: GameName;
  level: BotLevel;
  view: View;
  seed: string;
  cards: CustomCards | undefined;
  talk: readonly Talk[] | undefined;
  /** How to word the reason, for a hint. */
  words?: { names: Names; language: Pick<Locale, 'tag' | 'messages'> | undefined };
}

function botFor({ game, level, words }: RawPrompt): SyncBot<View> {
  const locale = words?.language && localeOf(words.language.tag, [words.language.messages]);
  // The view is that of `game`, which the types cannot follow through a worker's message.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return createBot({
    game,
    level,
    ms: SEARCH_MS,
    names: words?.names,
    locale,
  }) as unknown as SyncBot<View>;
}

export default function think(question: RawPrompt): Decision {
  const { view, seed, cards, talk } = question;
  return botFor(question)(view, seed, cards, talk);
}

/** It searches nothing, at any level. */
export function speak(question: RawPrompt): readonly Remark[] {
  const { view, seed, cards, talk } = question;
  return botFor(question).speak?.(view, seed, cards, talk) ?? [];
}
