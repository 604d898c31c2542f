/** `bgio-fathom/simulator`: many games between bots, on all cores. It needs Node. */
export { compare } from '../simulator/compare/compare';
export { comparisonHtml } from '../simulator/compare/show';
export { reportHtml } from '../simulator/html';
export { mergeReports } from '../simulator/merge';
export { replay } from '../catalog/record';
export { simulate } from '../simulator/simulate';

export type { Comparison, Side } from '../simulator/compare/compare';
export type { MeasureName } from '../simulator/compare/measures';
export type { CompareOptions } from '../simulator/compare/options';
export type { Contrast } from '../simulator/compare/paired';
export type { HouseRule } from '../simulator/house-rule';
export type { Interval } from '../simulator/intervals';
export type { Settings, SetUp, Shard, SimulateOptions } from '../simulator/job';
export type { BotSpec } from '../simulator/lineup';
export type { Failure, GameResult, SeatResult } from '../simulator/play-game';
export type { GameRecord, RecordedMove, ReplayStep } from '../catalog/record';
export type { CardReport, DeckCardReport, Estimate, Report, Standing } from '../simulator/report';
