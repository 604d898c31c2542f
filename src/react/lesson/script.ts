/** What a lesson is made of. It is data, and holds no rule: each move is put to the game's own. */
import type { OptionIn } from '../../client/options';
import type { Outcome, Rules, Seat, Table, View } from '../../engine/contract';
import type { Text } from '../../text/phrase';

type PatternOf<Option> = Option extends { move: infer Name; args: infer Args }
  ? { move: Name; args?: Partial<Args> }
  : never;

/** Stands for every option with this name and these arguments. A list may be in any order. */
export type MovePattern<GameView extends View = View> = PatternOf<OptionIn<GameView>>;

/** A move that the lesson waits for, or with `by` one that it makes. */
export type LessonMove<GameView extends View = View> = MovePattern<GameView> & {
  /** The seat for which the lesson makes this move. It may be the learner's own. */
  by?: Seat;
  /** What to press for it, in order, as CSS selectors. */
  point?: readonly string[];
  /** The learner is to work it out, so `point` shows only after a mistake. */
  quiz?: boolean;
  /** The kind word for any other move, in place of the step's. */
  why?: Text;
};

/** A wrong move, or a press on the wrong thing, that has a kind word of its own. */
export type LessonMistake<GameView extends View = View> = (
  MovePattern<GameView> | { press: string }
) & { why: Text };

/** A step ends with the learner's last move, or else with `press`, or else with Next. */
export interface LessonStep<State, GameView extends View = View> {
  /** Begins a part of the lesson, to which the learner can jump. */
  topic?: Text;
  /** Sets the table anew. Without one, play goes on from the step before. */
  position?: State;
  /** A few short sentences. `<b>…</b>` marks the words that are being taught. */
  text: Text;
  /** What to look at, as CSS selectors. */
  point?: readonly string[];
  /** What the lesson presses once the other seats have moved, such as a tab. */
  open?: readonly string[];
  /** A thing on the board that the learner is to press. With `point`, it is a quiz. */
  press?: string;
  moves?: readonly LessonMove<GameView>[];
  /** The kind word for a move that the step does not wait for. */
  why?: Text;
  mistakes?: readonly LessonMistake<GameView>[];
}

/** All of a lesson but its board. */
export interface LessonScript<State, GameView extends View, End extends Outcome = Outcome> {
  title: Text;
  rules: Rules<State, GameView, Table, End>;
  /** The learner's seat; `'0'` by default. */
  seat?: Seat;
  /** The players' names, by seat. */
  names?: readonly Text[];
  /** The files of messages that a locale must load for it. */
  files?: readonly string[];
  steps: readonly LessonStep<State, GameView>[];
}
