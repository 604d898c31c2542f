/** A finger cannot point at a thing to read it, so a board must know how it is being pressed. */
import type { PointerEvent } from 'react';

let touching = false;

/** For a board's root. A click event does not tell its pointer in every browser. */
export const watchTouch = {
  onPointerDownCapture: ({ pointerType }: PointerEvent): void => {
    touching = pointerType !== 'mouse';
  },
  onKeyDownCapture: (): void => {
    touching = false;
  },
};

export const isTouching = (): boolean => touching;
