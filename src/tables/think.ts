/** One decision of a bot, from plain data, so that a worker can make it. */
import type { View } from '../engine/contract';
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
  /** How to word the reason, for a hint. */
  words?: { names: Names; language: Pick<Locale, 'tag' | 'messages'> | undefined };
}

export default function think({ game, level, view, seed, cards, words }: RawPrompt): Decision {
  const locale = words?.language && localeOf(words.language.tag, [words.language.messages]);
  // The view is that of `game`, which the types cannot follow through a worker's message.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  const bot = createBot({
    game,
    level,
    ms: SEARCH_MS,
    names: words?.names,
    locale,
  }) as unknown as SyncBot<View>;
  return bot(view, seed, cards);
}
