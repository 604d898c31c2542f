/** `bgio-fathom/simulator`: many games between bots, on all cores. It needs Node. */
export { reportHtml } from '../simulator/html';
export { mergeReports } from '../simulator/merge';
export { replay } from '../catalog/record';
export { simulate } from '../simulator/simulate';

export type { Interval } from '../simulator/intervals';
export type { Settings, Shard, SimulateOptions } from '../simulator/job';
export type { BotSpec } from '../simulator/lineup';
export type { Failure, GameResult, SeatResult } from '../simulator/play-game';
export type { GameRecord, RecordedMove, ReplayStep } from '../catalog/record';
export type { CardReport, Estimate, Report, Standing } from '../simulator/report';
