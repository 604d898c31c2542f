/**
 * What the expansions add to Finspan's unions. A type costs no bytes, so the unions can stay closed
 * while the base game bundles nothing of an expansion.
 */
import type * as Reefs from '../sharks-and-reefs/types';

/** By name, the expansions in play, each with its own part of the table. All of it is open. */
export interface ExpansionParts {
  readonly sharksAndReefs?: Reefs.ReefTable;
}

/** The name of one of Finspan's expansions. */
export type ExpansionName = keyof ExpansionParts;

export type AddedIcon = Reefs.ReefIcon;
export type AddedGain = Reefs.ReefGain;
export type AddedCondition = Reefs.ReefCondition;
export type AddedGoal = Reefs.ReefGoal;
export type AddedStop = 'reef';
export type AddedStep = Reefs.ReefStep;
export type AddedOption = Reefs.ReefOption;
export type AddedPrompt = Reefs.ReefPrompt;
export type AddedEvent = Reefs.ReefEvent;
export type AddedProblem = Reefs.ReefProblem;
export type AddedCardFields = Reefs.ReefCardFields;
export type AddedScoreLines = Reefs.ReefScoreLines;
export type AddedPlayerSpec = Reefs.ReefPlayerSpec;
export type AddedNautomaSpec = Reefs.ReefNautomaSpec;
export type AddedTableOptions = Reefs.ReefTableOptions;
