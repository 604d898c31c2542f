/** `bgio-fathom/bots`: bots that see only their seat's view. It runs in browsers and workers too. */
export { BOT_LEVELS, createBot } from './create-bot';
export { seatBot } from './seat-bot';
export { replay } from '../simulator/record';

export type { Bot, CustomCards, Decision, Suspicion, SyncBot } from './bot';
export type { Budget } from './budget';
export type { BotLevel, BotOptions, GameName } from './create-bot';
export type { SeatBotOptions, SeatedBot } from './seat-bot';
export type { GameRecord, RecordedMove, ReplayStep } from '../simulator/record';
