/** The levels and options that all of our bots share. */
import * as z from 'zod/mini';
import type { View } from '../engine/contract';
import { parseOrThrow, wholeNumber } from '../engine/parse';
import { readerOf, type Locale, type Names, type Reader } from '../text/phrase';
import type { CustomCards, SyncBot } from './bot';
import type { Budget } from './budget';
import { randomBot } from './random';

/** The levels of our bots, from the weakest up. */
export const BOT_LEVELS = ['random', 'heuristic', 'search'] as const;
/** How well a bot plays. */
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What one game's `createBot` takes. But for `locale` it is plain data, so it can be posted to a worker. */
export interface GameBotOptions<GameView extends View, Name extends string> extends Budget {
  /** It may be left out, as the import path names the game. */
  game?: Name;
  /** `'heuristic'` if left out. */
  level?: BotLevel;
  /** The match's own cards, for a caller that does not pass them with each view. */
  cards?: CustomCards<GameView>;
  /** With `false`, it neither speaks nor listens. */
  talks?: boolean;
  /** The players' names, for a decision's `why`. */
  names?: Names | undefined;
  /** The language of `why`. It holds a function, so a worker must import its own. */
  locale?: Locale | undefined;
}

/** Checks a game's bot options, and makes the bot. `think` makes those that do not play at random. */
export function botOfLevel<GameView extends View, Name extends string>(
  game: Name,
  options: GameBotOptions<GameView, Name>,
  think: (
    level: 'heuristic' | 'search',
    budget: Budget,
    cards: unknown,
    reader: Reader,
  ) => SyncBot<GameView>,
): SyncBot<GameView> {
  const schema = z.strictObject({
    game: z.optional(z.enum([game])),
    level: z.optional(z.enum(BOT_LEVELS)),
    cards: z.optional(z.unknown()),
    talks: z.optional(z.boolean()),
    names: z.optional(z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())])),
    locale: z.optional(z.unknown()),
    iterations: z.optional(wholeNumber(1, 10_000_000)),
    ms: z.optional(wholeNumber(1, 600_000)),
  });
  parseOrThrow(schema, options, 'Bad bot options');
  const { game: _, level = 'heuristic', talks = true, cards, names, locale, ...budget } = options;
  if (level === 'random') return randomBot<GameView>;
  const bot = think(level, budget, cards, readerOf({ names, locale }));
  return talks ? bot : (view, seed, ownCards) => bot(view, seed, ownCards);
}
