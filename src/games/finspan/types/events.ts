/** All that can happen in Finspan. Every event is open to all (F84). */
import type { Seat } from '../../../engine/contract';
import type { CardId, DiveSite, FishCard, Gain, Icon, Timing } from '../cards/card';
import type { GoalId, GoalWeek, Side, Week } from '../cards/goal-faces';
import type { BonusStop, FishId, SpaceId } from '../cards/mat';
import type { NautomaCard } from '../cards/solo-cards';
import type { AddedEvent } from './added';
import type { BenefitSource, CostKind } from './moves';
import type { FinspanOutcome, GoalStandings } from './scores';

type FlowEvent =
  /** The first event. `cards` is there unless the set is our base deck. */
  | {
      type: 'gameStarted';
      cardSet: string;
      cards?: readonly FishCard[];
      side: Side;
      goals: readonly GoalId[];
    }
  | { type: 'dealt'; seat: Seat; cards: readonly CardId[] }
  | { type: 'weekStarted'; week: Week; firstPlayer: Seat }
  /** `turn` counts from 1 in each week. */
  | { type: 'turnStarted'; seat: Seat; week: Week; turn: number }
  | ({ type: 'goalScored'; week: GoalWeek; goal: GoalId } & GoalStandings)
  | { type: 'reshuffled'; deckSize: number }
  | { type: 'gameEndStarted' }
  | { type: 'gameEnded'; outcome: FinspanOutcome };

type ActionEvent =
  /** `card` is the fish that is paid for. */
  | { type: 'cardsPaid'; seat: Seat; card: CardId; cards: readonly CardId[] }
  | {
      type: 'tokensPaid';
      seat: Seat;
      card: CardId;
      cost: Exclude<CostKind, 'cards'>;
      spaces: readonly SpaceId[];
    }
  | { type: 'fishPlayed'; seat: Seat; card: CardId; space: SpaceId; consumed: FishId | null }
  | { type: 'dived'; seat: Seat; site: DiveSite }
  | { type: 'bonusEarned'; seat: Seat; site: DiveSite; stop: BonusStop; icon: Icon }
  | {
      type: 'abilityTriggered';
      seat: Seat;
      card: CardId;
      space: SpaceId;
      when: Timing;
      allPlayers: boolean;
    };

type BenefitEvent =
  | { type: 'drew'; seat: Seat; card: CardId }
  | { type: 'recovered'; seat: Seat; card: CardId }
  | { type: 'eggsLaid'; seat: Seat; spaces: readonly SpaceId[] }
  | { type: 'hatched'; seat: Seat; space: SpaceId }
  | { type: 'youngAdded'; seat: Seat; space: SpaceId }
  | { type: 'moved'; seat: Seat; token: 'young' | 'school'; from: SpaceId; to: SpaceId }
  /** `card` went from the hand under the fish `by`. */
  | { type: 'consumed'; seat: Seat; card: CardId; by: CardId; space: SpaceId }
  | { type: 'schoolFormed'; seat: Seat; space: SpaceId }
  | { type: 'skipped'; seat: Seat }
  /** The seat is not asked, as nothing could take what is left of this benefit. */
  | { type: 'noUse'; seat: Seat; source: BenefitSource; gain: Gain };

/** Markers and tokens are the Nautoma's new totals. */
type NautomaEvent =
  | { type: 'nautomaTurned'; number: number; action: NautomaCard['action']; markers: number }
  | { type: 'nautomaDived'; eggs: number; young: number; schools: number }
  | { type: 'nautomaFished'; card: CardId | null }
  | { type: 'nautomaGainedEggs'; gained: number; eggs: number }
  | { type: 'ravelScored'; week: Week; points: number };

/** Every event of Finspan, before it has its text. */
export type FinspanRawEvent = FlowEvent | ActionEvent | BenefitEvent | NautomaEvent | AddedEvent;
