import { useEffect, useRef, type RefObject } from 'react';

/** For a card that is still sliding into its place. */
const MARGIN = 16;

/** A board that is too low scrolls. When `step` changes, this brings what answers it into sight. */
export function useInSight(step: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const room = ref.current;
    if (!room || room.scrollHeight <= room.clientHeight) return;
    const { top, bottom } = room.getBoundingClientRect();
    const boxes = [...room.querySelectorAll('[data-prompt], [data-target]')]
      .map((each) => each.getBoundingClientRect())
      .filter(({ height }) => height > 0);
    // No further down than that, as the scores and the dials are at the top.
    const below = Math.max(top, ...boxes.map((box) => box.bottom)) - bottom;
    room.scrollTop += below + MARGIN;
  }, [step]);
  return ref;
}
