import type { Outcome, View } from '../../engine/contract';
import type { Moment } from './run';
import { answersTo, dueMove, isAwaited, learnerOf, makeDue, nextStep, startOf } from './run';
import type { LessonScript } from './script';

/** Plays on until the table is set anew, after which nothing that came before can matter. */
function finishScene<State>(lesson: LessonScript<State, View>, from: Moment<State>): void {
  let at = from;
  for (let step = from.step + 1; step <= lesson.steps.length; step++) {
    at = nextStep(lesson, at);
    if (lesson.steps[step]?.position !== undefined) return;
  }
}

/**
 * Plays a lesson through, and on from every other option that it accepts. Throws where it would
 * stick, naming the step. Gives the learner's view as each step begins, for a test of what it says.
 */
export function checkLesson<State, GameView extends View, End extends Outcome>(
  lesson: LessonScript<State, GameView, End>,
): GameView[] {
  let at = startOf(lesson, 0);
  return lesson.steps.map(() => {
    const view = lesson.rules.view(at.state, learnerOf(lesson));
    for (let due; (due = dueMove(lesson, at)); at = makeDue(lesson, at)) {
      const others = isAwaited(due) ? answersTo(lesson, at.state, due).slice(1) : [];
      for (const answer of others) finishScene(lesson, makeDue(lesson, at, answer));
    }
    at = nextStep(lesson, at);
    return view;
  });
}
