/** What a client sees. All of it is open to every seat (F84); only the prompt is a seat's own. */
import type { Seat } from '../../../engine/contract';
import type { EventOf, OptionOf, PromptOf, ViewOf } from '../../../engine/view';
import type { Area, CardId, DiveSite } from '../cards/card';
import type { GoalId, GoalWeek, Side, Week } from '../cards/goal-faces';
import type { DiveStop, FishId, SpaceId } from '../cards/mat';
import type { Ravel, SoloLevel } from '../cards/solo-cards';
import type { CardsInPlay, FinspanUnions } from '../rules/state';
import type { FinspanPhase } from '../stages';
import type { AddedProblem, ExpansionParts } from './added';
import type { CostKind } from './moves';
import type { GoalStandings, NautomaScoreSheet, ScoreSheet } from './scores';

export type { FinspanPhase };

/** What lies in one space of an ocean. */
export interface Space {
  id: SpaceId;
  /** The top fish: a card, or one of `FORAGE_FISH`. */
  fish: FishId | null;
  /** The fish under it, in the order in which they were consumed. */
  consumed: readonly FishId[];
  /** 0 or 1. */
  eggs: number;
  young: number;
  school: boolean;
}

/** What a diver was spent on. */
export type DiverUse = DiveSite | 'playFish';

/** One player's side of the table. */
export interface FinspanPlayer {
  seat: Seat;
  ocean: Record<SpaceId, Space>;
  hand: readonly CardId[];
  discards: readonly CardId[];
  diversLeft: number;
  /** This week's turns so far, in order. */
  diversSpent: readonly DiverUse[];
  /** The dive sites whose bottom bonus a new dive would earn. */
  bottomBonuses: DiveSite[];
  /** What the player would score if the game ended now, without goals still to come. */
  score: ScoreSheet;
}

/** A week's goal, with the standings as they were scored, or else as they are now. */
export interface Goal extends GoalStandings {
  week: GoalWeek;
  id: GoalId;
  /** What it counts, in English. */
  text: string;
  each: number;
  scored: boolean;
}

/** Why a card cannot be played anywhere. `area` is where an ability wants it played, if one does. */
export type PlayProblem =
  | { code: 'cannotPay'; card: CardId; cost: CostKind; needs: number; has: number }
  /** It must consume, and no shorter fish is in a space that it may go to. */
  | { code: 'nothingToConsume'; card: CardId; area: Area | null }
  /** Each space that it may go to holds a fish that is at least as long. */
  | { code: 'noSpace'; card: CardId; area: Area | null }
  /** Its zones and band leave it no space in the area. */
  | { code: 'outsideArea'; card: CardId; area: Area }
  | AddedProblem;

/** Why a card that can be played somewhere cannot go in one space. */
export type SpaceProblem = { card: CardId; space: SpaceId } & (
  | { code: 'wrongHabitat' | 'mustConsume' }
  | { code: 'wrongArea'; area: Area }
  | { code: 'notShorter'; fish: FishId }
);

/** A card in hand that cannot be played, and why. */
export type Unplayable = PlayProblem & { message: string };

/** A dive in progress. */
export interface Dive {
  seat: Seat;
  site: DiveSite;
  /** Where the diver is. */
  stop: DiveStop;
  /** Whether this dive earns the bottom bonus. */
  bottomBonus: boolean;
}

/** The solo opponent (F91). */
export interface Nautoma {
  level: SoloLevel;
  /** The cards that it has taken. */
  fish: readonly CardId[];
  eggs: number;
  young: number;
  schools: number;
  markers: number;
  /** The numbers of the `NAUTOMA_CARDS` that it has turned over this week, in order. */
  turned: readonly number[];
  ravel: Ravel | null;
  /** What Ravel mode gave it in each finished week. */
  ravelPoints: readonly number[];
  /** What Ravel mode would give it if this week ended now. */
  ravelNow: number;
  score: NautomaScoreSheet;
}

/** Finspan's own fields of a view. */
export interface TableView {
  /** The id of the cards in play; `cardsOf(log)` gives the cards. */
  cardSet: string;
  phase: FinspanPhase;
  week: Week;
  firstPlayer: Seat;
  /** Whose turn it is. During an all-players ability, another seat may be deciding. */
  currentPlayer: Seat;
  /** How many divers each player has, and so how many turns in a week. */
  divers: number;
  /** Whether each turn ends with the prompt `endTurn`. */
  confirmTurns: boolean;
  deckSize: number;
  side: Side;
  /** Weeks 1 to 3. On side B it is empty until the deal. */
  goals: Goal[];
  /** In seat order. */
  players: FinspanPlayer[];
  /** The cards in the viewing seat's hand that it could not play just now. */
  unplayable: Unplayable[];
  /** The fish that is being paid for. It stays in the hand until it is placed. */
  playing: { seat: Seat; card: CardId; space: SpaceId } | null;
  dive: Dive | null;
  nautoma: Nautoma | null;
  expansions: ExpansionParts;
}

/** `G` on a client of Finspan. */
export interface FinspanView extends ViewOf<FinspanUnions, CardsInPlay>, TableView {}
/** A prompt of Finspan, as a union by `kind`. */
export type FinspanPrompt = PromptOf<FinspanUnions>;
/** An option of Finspan, as a union by `move`. */
export type FinspanOption = OptionOf<FinspanUnions>;
/** An event of Finspan, as a union by `type`. */
export type FinspanEvent = EventOf<FinspanUnions>;
