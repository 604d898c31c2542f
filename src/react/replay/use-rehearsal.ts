import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { Timeline } from '../../client/timeline';

/** Shares of the game. The table is fullest late. */
const REHEARSED = [0.99, 0.3, 0.5, 0.7, 0.9];

/** Each replay is rehearsed once, though its board may come and go. */
const known = /* @__PURE__ */ new WeakSet<object>();

/**
 * Draws a few steps before the first paint. A page's first full table takes three times as long as
 * later ones, while its fonts load and its code is compiled, and the first scrub would stall on it.
 */
export function useRehearsal(replay: Pick<Timeline, 'last'>): {
  ref: RefObject<HTMLDivElement | null>;
  /** The step to draw for now, which is never seen. */
  rehearsed: number | undefined;
} {
  const ref = useRef<HTMLDivElement>(null);
  const [left, setLeft] = useState<readonly number[]>([]);
  useLayoutEffect(() => {
    if (!known.has(replay)) setLeft(REHEARSED);
    known.add(replay);
  }, [replay]);
  useLayoutEffect(() => {
    if (left.length === 0) return;
    // Asking for a size makes the browser lay the board out now.
    ref.current?.getBoundingClientRect();
    setLeft(left.slice(1));
  }, [left]);
  const [share] = left;
  return { ref, rehearsed: share === undefined ? undefined : Math.floor(share * replay.last) };
}
