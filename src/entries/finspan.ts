/** `bgio-fathom/finspan`: the game, its rules, its words, its types and its cards. */
export { createFinspanRules, finspanRules } from '../games/finspan/create-rules';
export { cardsOf, createFinspan, Finspan } from '../games/finspan/game';
export { isFinal } from '../games/finspan/final';
export { describe, displayName } from '../games/finspan/text/describe';
export { goalText } from '../games/finspan/text/kinds';

export { DIVE_SITES, sizeOf, ZONES } from '../games/finspan/cards/card';
export { abilityText, costText } from '../games/finspan/text/card-text';
export { FINSPAN_CARDS } from '../games/finspan/cards/deck';
export { GOAL_FACES } from '../games/finspan/cards/goal-faces';
export { DIVE_BONUSES, DIVE_STOPS, FORAGE_FISH, ROWS, SPACES } from '../games/finspan/cards/mat';
export { NAUTOMA_CARDS } from '../games/finspan/cards/solo-cards';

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
  FishChanges,
  FishMatch,
  Gain,
  Icon,
  PointsAbility,
  Size,
  Tag,
  Timing,
  Zone,
} from '../games/finspan/cards/card';
export type {
  FinspanPlayout,
  FinspanRules,
  FinspanRulesOptions,
} from '../games/finspan/create-rules';
export type { FinspanBoardProps, FinspanMoves, FinspanOptions } from '../games/finspan/game';
export type { GoalFace, GoalId, GoalWeek, Side, Week } from '../games/finspan/cards/goal-faces';
export type {
  BonusStop,
  DiveStop,
  FishId,
  ForageFish,
  MatSpace,
  Row,
  SpaceId,
} from '../games/finspan/cards/mat';
export type { FinspanExpansion } from '../games/finspan/expansion';
export type { ExpansionName } from '../games/finspan/types/added';
export type { FinspanState } from '../games/finspan/rules/state';
export type {
  NautomaCard,
  Ravel,
  RavelStrength,
  SoloLevel,
} from '../games/finspan/cards/solo-cards';
export type { CardsById, DescribeOptions } from '../games/finspan/text/describe';
export type { BenefitSource, CostKind } from '../games/finspan/types/moves';
export type {
  FinspanEnding,
  FinspanOutcome,
  NautomaScoreSheet,
  ScoreSheet,
  Standing,
} from '../games/finspan/types/scores';
export type { FinspanTable, FinspanTableOptions } from '../games/finspan/types/table';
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
} from '../games/finspan/types/view';
