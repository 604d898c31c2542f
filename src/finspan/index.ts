/** `bgio-fathom/finspan`: the game, its rules, its words, its types and its cards. */
import { createFinspanRules } from './create-rules';
import { createFinspan } from './game';

/** Finspan for 2 to 5 players, with our own deck. */
export const Finspan = /* @__PURE__ */ createFinspan();
/** Finspan's rules with our own deck, for use without boardgame.io. */
export const finspanRules = /* @__PURE__ */ createFinspanRules();

export { createFinspanRules } from './create-rules';
export { cardsOf, createFinspan } from './game';
export { describe } from './text/describe';
export { goalText } from './text/wording';

export { DIVE_SITES, sizeOf, ZONES } from './cards/card';
export { abilityText, costText } from './cards/card-text';
export { FINSPAN_CARDS } from './cards/deck';
export { GOAL_FACES } from './goal-faces';
export { DIVE_BONUSES, DIVE_STOPS, FORAGE_FISH, ROWS, SPACES } from './mat';
export { NAUTOMA_CARDS } from './solo-cards';

export type {
  Ability,
  Area,
  BenefitAbility,
  CardId,
  CardZone,
  Condition,
  Cost,
  DiveSite,
  FishCard,
  FishMatch,
  Gain,
  Icon,
  PointsAbility,
  Size,
  Tag,
  Timing,
  Zone,
} from './cards/card';
export type { FinspanRules, FinspanRulesOptions } from './create-rules';
export type { FinspanBoardProps, FinspanMoves, FinspanOptions } from './game';
export type { GoalFace, GoalId, GoalWeek, Side, Week } from './goal-faces';
export type { BonusStop, DiveStop, FishId, ForageFish, MatSpace, Row, SpaceId } from './mat';
export type { FinspanState } from './rules/state';
export type { NautomaCard, Ravel, RavelStrength, SoloLevel } from './solo-cards';
export type { CardsById, DescribeOptions } from './text/describe';
export type { BenefitSource, CostKind } from './types/moves';
export type {
  FinspanEnding,
  FinspanOutcome,
  NautomaScoreSheet,
  ScoreSheet,
  Standing,
} from './types/scores';
export type { FinspanTable, FinspanTableOptions } from './types/table';
export type {
  Dive,
  DiverUse,
  FinspanEvent,
  FinspanOption,
  FinspanPhase,
  FinspanPlayer,
  FinspanPrompt,
  FinspanView,
  Goal,
  Nautoma,
  Space,
  Unplayable,
} from './types/view';
