/** `bgio-fathom/finspan/bots`: Finspan's bots, with nothing of another game. */
export { BOT_LEVELS } from '../../bots/levels';
export { seatBot } from '../../bots/seat-bot';
export { createFinspanBot as createBot } from '../../games/finspan/bot';

export type { Bot, Decision, SyncBot } from '../../bots/bot';
export type { BotLevel } from '../../bots/levels';
export type { SeatBotOptions, SeatedBot } from '../../bots/seat-bot';
export type { FinspanBotOptions as BotOptions } from '../../games/finspan/bot';
