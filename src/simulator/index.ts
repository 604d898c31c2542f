/** `bgio-fathom/simulator`: many games between bots, on all cores. It needs Node. */
export { reportHtml } from './html';
export { mergeReports } from './merge';
export { replay } from './record';
export { simulate } from './simulate';

export type { Interval } from './intervals';
export type { Settings, Shard, SimulateOptions } from './job';
export type { BotSpec } from './lineup';
export type { Failure, GameResult, SeatResult } from './play-game';
export type { GameRecord, RecordedMove, ReplayStep } from './record';
export type { CardReport, Estimate, Report, Standing } from './report';
