/** A recorded game as a viewer needs it, and its review. The kit knows no game, so the catalog makes both. */
import type { Seat, View } from '../engine/contract';
import type { Locale, Text } from '../text/phrase';

/** Whose eyes a game is seen through: a seat's, a spectator's with `null`, or `'open'` for all secrets. */
export type Watcher = Seat | null;

/** A `chapter` is a week in Finspan, and a skill check in Unfathomable. */
export type Stride = 'move' | 'turn' | 'chapter';

/** What `openReplay` gives. A step is the game after so many moves, so step 0 is the deal. */
export interface Timeline<GameRecord = object, Position = object> {
  record: GameRecord;
  seats: readonly Seat[];
  /** By seat, those that the record has. */
  names: readonly string[];
  /** The last step. */
  last: number;
  /** Why today's rules cannot replay it. It is then told from its events, and has no board. */
  problem: string | null;
  /** Those to whom the game looks different, with `'open'` first. */
  watchers: readonly Watcher[];
  chapter: 'week' | 'check';
  /** The steps to stop at, from the first to the last. A move that shows nothing is none. */
  stops(stride: Stride, watcher: Watcher): readonly number[];
  /** Such as "Week 2, turn 3". */
  when(step: number): Text;
  /** What the move to a step was and caused. */
  told(step: number, watcher: Watcher): Text[];
  /** All that a board takes, with no prompt to answer. Throws if there is a `problem`. */
  boardProps(step: number, watcher: Watcher): { G: View };
  /** For a factory's `from`, or `undefined` where nobody could play on. */
  position(step: number): Position | undefined;
}

/** One line of a chart. It has a value for each of the chart's `steps`. */
export interface ReviewLine {
  name: string;
  seat?: Seat;
  values: number[];
}

export interface ReviewChart {
  title: string;
  steps: number[];
  lines: ReviewLine[];
  /** Its values run from 0 to 100. */
  percent?: boolean;
}

/** A move that the searching bot would have made otherwise. */
export interface SecondThought {
  /** The step at which the seat decided. */
  step: number;
  /** What it was asked. */
  asked: string;
  played: string;
  better: string;
  why: string;
  /** How much better it judges its own: in points for Finspan, and on a scale of its own otherwise. */
  gain: number;
  /** The gain in words, if it has a unit. */
  gainText?: string;
}

/** As much of a review as is worked out. It is plain data, so it can come back from a worker. */
export interface Review {
  /** From 0 to 1, where the review is whole. */
  progress: number;
  charts: ReviewChart[];
  /** Each seat that is done, with at most three moves, the weightiest first. */
  seats: { seat: Seat; moves: SecondThought[] }[];
}

/** What the viewer posts to a review's worker. A locale holds a function, so its messages travel. */
export interface ReviewQuestion {
  record: object;
  names: readonly string[];
  language: Pick<Locale, 'tag' | 'messages'> | undefined;
}

export type ReviewAnswer = { review: Review } | { error: string };
