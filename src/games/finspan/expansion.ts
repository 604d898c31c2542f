/** All that an expansion of Finspan brings. The base game asks it, and never imports one. */
import type * as z from 'zod/mini';
import type { Seat } from '../../engine/contract';
import type { AddedStages } from '../../engine/stages';
import type { StepRule } from '../../engine/steps';
import type { DiveSite, FishCard } from './cards/card';
import type { GoalFace } from './cards/goal-faces';
import type { BonusStop, DiveStop, MatSpace } from './cards/mat';
import type { Problem } from './cards/problems';
import type { AddedNotation } from './import/notation';
import type { FinspanPositionSpec } from './position/spec';
import type { Fish } from './rules/card-set';
import type { ConditionRule } from './rules/conditions';
import type { GainRule } from './rules/gains';
import type { GoalCount } from './rules/goal-counts';
import type { IconRule } from './rules/icons';
import type { Terms } from './rules/play-fish';
import type { FinspanState, FinspanUnions, NautomaState, Step } from './rules/state';
import type { AddedWords } from './text/wording';
import type * as Added from './types/added';
import type { FinspanRawOption } from './types/moves';

export type AnyStepRule = StepRule<FinspanUnions, FinspanState, Step, FinspanRawOption>;

/** An expansion, for the option `expansions`. Only `name`, `title`, `cards` and `goalFaces` are stable. */
export interface FinspanExpansion {
  readonly name: Added.ExpansionName;
  readonly title: string;
  /** Names its cards in stored matches. A rebalanced deck would get a new id. */
  readonly setId: string;
  readonly cards: readonly FishCard[];
  readonly goalFaces: readonly GoalFace[];

  readonly icons: Readonly<Partial<Record<string, IconRule>>>;
  readonly gains: Readonly<Partial<Record<string, GainRule>>>;
  readonly conditions: Readonly<Partial<Record<string, ConditionRule>>>;
  readonly goals: Readonly<Partial<Record<string, GoalCount>>>;
  readonly steps: Readonly<Record<string, AnyStepRule>>;
  readonly stages: AddedStages;
  /** Its stops of a dive. `visit` gives the steps for a diver who has reached one, if there are any. */
  readonly stops: readonly {
    stop: Added.AddedStop;
    after: DiveStop;
    visit(seat: Seat, site: DiveSite): Step[] | null;
  }[];

  /** Its part of a new table. */
  setup(seats: readonly Seat[], table: Added.AddedTableOptions): Added.ExpansionParts;
  /** Checks its own table options. */
  tableFields(): z.core.$ZodShape;
  /** Whether a bonus of the mat is out of play. */
  hidesBonus(parts: Added.ExpansionParts, stop: BonusStop): boolean;
  /** Why a card may not go in a space that the base rules allow. */
  bar(state: FinspanState, seat: Seat, fish: Fish, at: MatSpace): Added.AddedProblem | null;
  /** The terms on which one of its steps lets a fish be played. */
  termsOf(state: FinspanState, step: Step): Terms | undefined;
  beforeNautomaFishes(state: FinspanState, nautoma: NautomaState): void;
  score(state: FinspanState, seat: Seat): Added.AddedScoreLines;
  nautomaScore(state: FinspanState, nautoma: NautomaState): Added.AddedScoreLines;

  /** The further fields of its cards, and what is wrong with a card whose fields are each in order. */
  cardFields(): z.core.$ZodShape;
  checkCard(card: FishCard): Problem[];
  /** The further fields of a position's spec, and how they are set out. */
  specFields(): Record<'player' | 'nautoma', z.core.$ZodShape>;
  setOut(state: FinspanState, spec: FinspanPositionSpec): void;

  readonly words: AddedWords;
  readonly notation: AddedNotation;
}
