/** `bgio-fathom/unfathomable/bots`: Unfathomable's bots, with nothing of another game. */
export { BOT_LEVELS } from '../../bots/levels';
export { seatBot } from '../../bots/seat-bot';
export { createUnfathomableBot as createBot } from '../../games/unfathomable/bot';

export type { Bot, BotArgs, Decision, Suspicion, SyncBot } from '../../bots/bot';
export type { BotLevel } from '../../bots/levels';
export type { SeatBotOptions, SeatedBot } from '../../bots/seat-bot';
export type { UnfathomableBotOptions as BotOptions } from '../../games/unfathomable/bot';
