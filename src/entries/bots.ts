/** `bgio-fathom/bots`: bots that see only their seat's view. It runs in browsers and workers too. */
export { BOT_LEVELS } from '../bots/levels';
export { createBot } from '../catalog/create-bot';
export { seatBot } from '../bots/seat-bot';
export { replay } from '../catalog/record';

export type { Bot, BotArgs, CustomCards, Decision, Suspicion, SyncBot } from '../bots/bot';
export type { Budget } from '../bots/budget';
export type { BotLevel } from '../bots/levels';
export type { BotOptions, GameName } from '../catalog/create-bot';
export type { SeatBotOptions, SeatedBot } from '../bots/seat-bot';
export type { GameRecord, RecordedMove, ReplayStep } from '../catalog/record';
