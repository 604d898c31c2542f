/** A lesson reaches into its board by CSS selectors alone, so any board will do. */
import { useEffect, type RefObject } from 'react';

const MARK = 'data-pointed-at';

/** What the selectors find on the screen, in their order. */
export function shownIn(root: Element | null, selectors: readonly string[]): HTMLElement[] {
  return selectors
    .flatMap((selector) => [...(root?.querySelectorAll<HTMLElement>(selector) ?? [])])
    .filter((each) => each.getClientRects().length > 0);
}

/** What the first selector finds that is on the screen and not yet pressed. The last may be. */
function nextToPress(root: Element, selectors: readonly string[]): HTMLElement[] {
  const isDue = (found: HTMLElement[], n: number): boolean =>
    found.length > 0 &&
    (n === selectors.length - 1 || !found.some((each) => each.matches('[aria-pressed=true]')));
  return selectors.map((selector) => shownIn(root, [selector])).find(isDue) ?? [];
}

export interface Pointers {
  look: readonly string[];
  /** In order. One is marked at a time. */
  press: readonly string[];
}

/**
 * Marks what the selectors find as the board changes, and brings it into sight. A learner who is
 * using the keys is taken to the thing to press. A new `moment` does both again.
 */
export function usePointing(
  ref: RefObject<HTMLElement | null>,
  pointers: Pointers,
  moment: unknown,
  takesFocus: () => boolean,
): void {
  const wanted = JSON.stringify(pointers);
  useEffect(() => {
    const root = ref.current;
    if (!root) return undefined;
    const { look, press }: Pointers = JSON.parse(wanted);
    let marked: HTMLElement[] = [];
    let first: HTMLElement | undefined;
    let frame = 0;
    const unmark = (keep: readonly Element[]): void => {
      for (const each of marked) if (!keep.includes(each)) each.removeAttribute(MARK);
    };
    const mark = (): void => {
      const due = nextToPress(root, press);
      const found = [...shownIn(root, look), ...due];
      unmark(found);
      for (const each of found) each.setAttribute(MARK, due.includes(each) ? 'press' : 'look');
      // A board leaves to the arrow keys what is only to be read.
      for (const each of due) each.tabIndex = 0;
      if (due[0] !== first && takesFocus()) due[0]?.focus();
      first = due[0];
      const isNew = found.some((each) => !marked.includes(each));
      marked = found;
      if (!isNew) return;
      // After the board has scrolled to its own prompt. The thing to press comes last, and wins.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        for (const each of marked) each.scrollIntoView({ block: 'nearest' });
      });
    };
    mark();
    const observer = new MutationObserver(mark);
    observer.observe(root, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-target', 'aria-pressed', 'aria-expanded'],
    });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      unmark([]);
    };
  }, [ref, wanted, moment, takesFocus]);
}
