/** The state of a game of Finspan, and the steps that its stack can hold. */
import type { Seat } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import { copyCore, seatIndex, type Core } from '../../../engine/state';
import type { StepRule } from '../../../engine/steps';
import type { Area, CardId, DiveSite, FishMatch, Icon } from '../cards/card';
import type { GoalId, Side, Week } from '../cards/goal-faces';
import type { FishId, SpaceId } from '../cards/mat';
import type { Ravel, SoloLevel } from '../cards/solo-cards';
import type { AddedStep, ExpansionParts } from '../types/added';
import type { FinspanRawEvent } from '../types/events';
import type {
  BenefitSource,
  CostKind,
  FinspanPromptFields,
  FinspanRawOption,
  RawOptionOf,
} from '../types/moves';
import type { FinspanOutcome, GoalStandings } from '../types/scores';
import type { DiverUse, FinspanPhase, Space } from '../types/view';

export type Step = BaseStep | AddedStep;

export type BaseStep =
  | { type: 'startWeek' }
  | { type: 'startTurn'; seat: Seat }
  | { type: 'turn'; seat: Seat }
  | { type: 'confirmTurn'; seat: Seat }
  | { type: 'endTurn'; seat: Seat }
  | { type: 'nautomaTurn' }
  | { type: 'endWeek' }
  | { type: 'pay'; seat: Seat; card: CardId; space: SpaceId; cost: CostKind; count: number }
  | { type: 'place'; seat: Seat; card: CardId; space: SpaceId }
  /** `passed` counts the stops that the diver has reached. */
  | { type: 'dive'; seat: Seat; site: DiveSite; passed: number; bottomBonus: boolean }
  | { type: 'icons'; seat: Seat; source: BenefitSource; icons: readonly Icon[] }
  | { type: 'eggOnEach'; seat: Seat; source: BenefitSource; match: FishMatch }
  | { type: 'playAnother'; seat: Seat; source: BenefitSource; area: Area }
  | { type: 'nautomaEggs'; count: number }
  | { type: 'startGameEnd' }
  | { type: 'startLastAbilities'; seat: Seat }
  | { type: 'lastAbilities'; seat: Seat; used: readonly CardId[] }
  | { type: 'finalScoring' };

export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

export interface FinspanUnions {
  step: Step;
  event: FinspanRawEvent;
  fields: FinspanPromptFields;
  option: FinspanRawOption;
  outcome: FinspanOutcome;
}

/** The 18 spaces, in the order of `SPACES`. */
export type Ocean = Space[];

export interface Player {
  ocean: Ocean;
  hand: CardId[];
  discards: CardId[];
  diversSpent: DiverUse[];
}

/** Its lists are replaced and never changed, so copies share them. */
export interface NautomaState {
  level: SoloLevel;
  fish: readonly CardId[];
  eggs: number;
  young: number;
  schools: number;
  markers: number;
  turned: readonly number[];
  /** Secret. The first is next; the last is the one set aside. */
  unturned: readonly number[];
  ravel: Ravel | null;
  ravelPoints: readonly number[];
}

/** The open facts that say which cards of the set are in this game, and so which are in the deck. */
export interface CardsInPlay {
  /** The starters that were dealt. The rest have left the game (F14). */
  starters: readonly CardId[];
  /** Main cards that a position left out, to make the deck short. */
  removed: readonly CardId[];
}

/** A game of Finspan. Its shape is not stable: read a view. */
export interface FinspanState extends Core<FinspanUnions> {
  game: 'finspan';
  phase: FinspanPhase;
  week: Week;
  firstPlayer: Seat;
  currentPlayer: Seat;
  /** How many each player has. */
  divers: number;
  /** A match from before this option lacks it. */
  confirmTurns?: boolean;
  side: Side;
  goals: readonly GoalId[];
  /** One for each week that has been scored. */
  scoredGoals: readonly GoalStandings[];
  players: Player[];
  /** Its order is secret. The last card is the top. */
  deck: CardId[];
  inPlay: CardsInPlay;
  nautoma: NautomaState | null;
  /** It is replaced and never changed, so copies and views share it. An older match lacks it. */
  expansions?: ExpansionParts;
}

/** The rule for one type of step, whose questions are answered by these moves. */
export type Rule<
  Type extends Step['type'],
  Move extends FinspanRawOption['move'] = never,
> = StepRule<FinspanUnions, FinspanState, StepOf<Type>, RawOptionOf<Move>>;

/** No question, or no further step. */
export const NONE: readonly never[] = [];

export const NO_EXPANSIONS: ExpansionParts = {};

export function playerAt(state: FinspanState, seat: Seat): Player {
  return must(state.players[seatIndex(seat)], 'a player at that seat');
}

export function diversLeft(state: FinspanState, seat: Seat): number {
  return state.divers - playerAt(state, seat).diversSpent.length;
}

export function copySpace({ id, fish, consumed, eggs, young, school }: Space): Space {
  return { id, fish, consumed, eggs, young, school };
}

function copyPlayer(player: Player): Player {
  return {
    ocean: player.ocean.map(copySpace),
    hand: player.hand.slice(),
    discards: player.discards.slice(),
    diversSpent: player.diversSpent.slice(),
  };
}

/** Copies all that a step changes in place. What is `readonly` is shared. A field that is left out does not compile. */
export function copyState(state: FinspanState): Required<FinspanState> {
  const core = copyCore<FinspanUnions>(state);
  // Field by field, as a spread of so many is several times slower.
  return {
    format: core.format,
    revision: core.revision,
    cardSet: core.cardSet,
    seats: core.seats,
    stack: core.stack,
    chance: core.chance,
    asked: core.asked,
    waiting: core.waiting,
    sealed: core.sealed,
    events: core.events,
    reversible: core.reversible,
    checkpoint: core.checkpoint,
    outcome: core.outcome,
    game: state.game,
    phase: state.phase,
    week: state.week,
    firstPlayer: state.firstPlayer,
    currentPlayer: state.currentPlayer,
    divers: state.divers,
    confirmTurns: state.confirmTurns ?? false,
    side: state.side,
    goals: state.goals,
    scoredGoals: state.scoredGoals,
    players: state.players.map(copyPlayer),
    deck: state.deck.slice(),
    inPlay: state.inPlay,
    nautoma: state.nautoma && { ...state.nautoma },
    expansions: state.expansions ?? NO_EXPANSIONS,
  };
}

/** Every fish that lies open: in hands, discard piles and oceans, and with the Nautoma. */
export function cardsOnTable({ players, nautoma }: FinspanState): FishId[] {
  const cards = [...(nautoma?.fish ?? NONE)];
  for (const { hand, discards, ocean } of players) {
    cards.push(...hand, ...discards);
    for (const { fish, consumed } of ocean) if (fish !== null) cards.push(fish, ...consumed);
  }
  return cards;
}
