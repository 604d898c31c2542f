/** A lesson over time: where it stands, the other seats' pace, and the last kind word. */
import { useState } from 'react';
import type { Move, View } from '../../engine/contract';
import type { Text } from '../../text/phrase';
import { useTimeout } from '../use-timeout';
import { advance, attempt, dueMove, nextStep, startOf, type Moment } from './run';
import type { LessonScript } from './script';

interface Standing<State> {
  at: Moment<State>;
  /** Rises with each change of `at`. */
  changes: number;
  /** Rises with each jump, after which the board starts afresh. */
  jumps: number;
  /** A new one for each mistake. After a wrong `move`, the board marks the right one. */
  word: { why: Text; move: boolean } | null;
}

export interface LessonState<State> extends Standing<State> {
  send(move: Move): void;
  remark(why: Text): void;
  /** Goes on, and plays whatever the step still waited for. */
  next(): void;
  jump(step: number): void;
}

export function useLesson<State>(
  lesson: LessonScript<State, View>,
  first: number,
  paceMs: number,
): LessonState<State> {
  const [now, set] = useState<Standing<State>>(() => ({
    at: startOf(lesson, first),
    changes: 0,
    jumps: 0,
    word: null,
  }));
  const { at, changes, jumps } = now;
  const goTo = (to: Moment<State>, isJump = false): void =>
    set({ at: to, changes: changes + 1, jumps: jumps + Number(isJump), word: null });

  const isOthers = dueMove(lesson, at)?.by !== undefined;
  useTimeout(changes, isOthers ? paceMs : null, () => goTo(advance(lesson, at)));

  return {
    ...now,
    send(move) {
      const result = attempt(lesson, at, move);
      if ('next' in result) goTo(result.next);
      else set({ ...now, word: { why: result.why, move: true } });
    },
    remark: (why) => set({ ...now, word: { why, move: now.word?.move ?? false } }),
    next: () => goTo(nextStep(lesson, at)),
    jump: (step) => goTo(startOf(lesson, step), true),
  };
}
