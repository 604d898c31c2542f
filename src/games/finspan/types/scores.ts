/** Goal standings, score sheets and the outcome. Each list by seat is in seat order. */
import type { Outcome } from '../../../engine/contract';
import type { AddedScoreLines } from './added';

/** Where one player stands on one goal. The week is worth `points` plus `bonus`. */
export interface Standing {
  count: number;
  points: number;
  /** For having the most points (F88). */
  bonus: number;
}

/** Where everyone stands on one goal. */
export interface GoalStandings {
  players: readonly Standing[];
  nautoma: Standing | null;
}

/** One player's points, line by line (F78-F82). */
export interface ScoreSheet extends AddedScoreLines {
  /** For weeks 1 to 3, with any bonus; 0 until the week is scored. */
  goals: number[];
  /** From game-end abilities whose condition holds. */
  gameEnd: number;
  /** Printed on the top fish. */
  fish: number;
  consumed: number;
  eggs: number;
  young: number;
  schools: number;
  total: number;
}

/** The Nautoma's points, line by line (F102). */
export interface NautomaScoreSheet extends AddedScoreLines {
  goals: number[];
  ravel: number;
  fish: number;
  eggs: number;
  young: number;
  schools: number;
  total: number;
}

/** How the game was decided (F83, F103). */
export type FinspanEnding = 'mostPoints' | 'mostCards' | 'sharedWin' | 'beatNautoma' | 'nautomaWon';

/** How a game of Finspan ended: `ctx.gameover`. If the Nautoma won, `winners` is empty. */
export interface FinspanOutcome extends Outcome {
  reason: FinspanEnding;
  scores: ScoreSheet[];
  /** The tie-break. */
  cardsInHand: number[];
  nautoma: NautomaScoreSheet | null;
}
