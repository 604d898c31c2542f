import { useEffect, type RefObject } from 'react';

/** A page with more than this share of a screen besides the board is meant to scroll. */
const MOST_TAKEN = 0.25;

/**
 * A board whose host gives it no height is as high as the viewport, less `--fathom-taken`: the
 * page's margins and a slim header. Without that, the page would scroll by just so much.
 */
export function useRoom(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const board = ref.current;
    if (!board?.classList.contains('fathom-board')) return undefined;
    const page = board.ownerDocument.documentElement;
    const measure = (): void => {
      board.style.removeProperty('--fathom-taken');
      const taken = page.scrollHeight - board.offsetHeight;
      if (taken <= MOST_TAKEN * window.innerHeight) {
        board.style.setProperty('--fathom-taken', `${taken}px`);
      }
    };
    measure();
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, [ref]);
}
