import type { MouseEvent } from 'react';
import { isTouching } from './touch';

/** For a click that makes a move: the second half of a double click would answer the next prompt. */
export function singleClick(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) action();
  };
}

/** A click on a piece that answers the prompt. A first tap may be meant to read it, so it only holds. */
export function pressToAnswer(
  act: () => void,
  hold: (() => void) | undefined,
): (event: MouseEvent) => void {
  return singleClick(() => (hold && isTouching() ? hold() : act()));
}
