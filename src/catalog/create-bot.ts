import * as z from 'zod/mini';
import type { View } from '../engine/contract';
import { parseOrThrow, wholeNumber } from '../engine/parse';
import type { FinspanView } from '../games/finspan/types/view';
import type { UnfathomableView } from '../games/unfathomable/types/view';
import type { CustomCards, SyncBot } from '../bots/bot';
import type { Budget } from '../bots/budget';
import { createFinspanBot } from '../games/finspan/bot';
import { randomBot } from '../bots/random';
import { createUnfathomableBot } from '../games/unfathomable/bot';

/** The levels of our bots, from the weakest up. */
export const BOT_LEVELS = ['random', 'heuristic', 'search'] as const;
/** How well a bot plays. */
export type BotLevel = (typeof BOT_LEVELS)[number];

export const GAME_NAMES = ['finspan', 'unfathomable'] as const;
/** A game that our bots can play. */
export type GameName = (typeof GAME_NAMES)[number];

/** The view of each game, by its name. */
export interface ViewByGame {
  finspan: FinspanView;
  unfathomable: UnfathomableView;
}

/** What `createBot` takes. It is plain data, so it can be posted to a worker. */
export interface BotOptions<Name extends GameName = GameName> extends Budget {
  game: Name;
  /** `'heuristic'` if left out. */
  level?: BotLevel;
  /** The match's own cards, for a caller that does not pass them with each view. */
  cards?: CustomCards<ViewByGame[Name]>;
}

function checkOptions(options: unknown): void {
  const schema = z.strictObject({
    game: z.enum(GAME_NAMES),
    level: z.optional(z.enum(BOT_LEVELS)),
    cards: z.optional(z.unknown()),
    iterations: z.optional(wholeNumber(1, 10_000_000)),
    ms: z.optional(wholeNumber(1, 600_000)),
  });
  parseOrThrow(schema, options, 'Bad bot options');
}

/** One of our bots, by game and level. Throws on a bad option, naming it. */
export function createBot<Name extends GameName>(
  options: BotOptions<Name>,
): SyncBot<ViewByGame[Name]>;
// The compiler cannot tie the view to the game's name, so the loose signature does the work.
export function createBot(
  options: BotOptions,
): SyncBot<View> | SyncBot<FinspanView> | SyncBot<UnfathomableView> {
  checkOptions(options);
  const { game, level = 'heuristic', cards, ...budget } = options;
  if (level === 'random') return randomBot<View>;
  switch (game) {
    case 'finspan':
      return createFinspanBot(level, budget, cards);
    case 'unfathomable':
      return createUnfathomableBot(level, budget, cards);
  }
}
