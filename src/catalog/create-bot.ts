import * as z from 'zod/mini';
import type { SyncBot } from '../bots/bot';
import type { GameBotOptions } from '../bots/levels';
import { parseOrThrow } from '../engine/parse';
import { createFinspanBot } from '../games/finspan/bot';
import type { FinspanView } from '../games/finspan/types/view';
import { createUnfathomableBot } from '../games/unfathomable/bot';
import type { UnfathomableView } from '../games/unfathomable/types/view';
import { FINSPAN_EXPANSIONS, UNFATHOMABLE_EXPANSIONS } from './expansions';

export const GAME_NAMES = ['finspan', 'unfathomable'] as const;
/** A game that our bots can play. */
export type GameName = (typeof GAME_NAMES)[number];

/** The view of each game, by its name. */
export interface ViewByGame {
  finspan: FinspanView;
  unfathomable: UnfathomableView;
}

/** What `createBot` takes. It is plain data, so it can be posted to a worker. */
export interface BotOptions<Name extends GameName = GameName> extends GameBotOptions<
  ViewByGame[Name],
  Name
> {
  game: Name;
}

const BOTS: { [Name in GameName]: (options: BotOptions<Name>) => SyncBot<ViewByGame[Name]> } = {
  finspan: (options) => createFinspanBot({ ...options, expansions: FINSPAN_EXPANSIONS }),
  unfathomable: (options) =>
    createUnfathomableBot({ ...options, expansions: UNFATHOMABLE_EXPANSIONS }),
};

/** One of our bots, by game and level. Throws on a bad option, naming it. */
export function createBot<Name extends GameName>(
  options: BotOptions<Name>,
): SyncBot<ViewByGame[Name]> {
  parseOrThrow(z.looseObject({ game: z.enum(GAME_NAMES) }), options, 'Bad bot options');
  return BOTS[options.game](options);
}
