import { useEffect, useRef, type RefObject } from 'react';

const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const CONTROLS = 'button:not(:disabled), [role=button], [data-target]';
/** How much a step to the side counts against a control, beside a step ahead. */
const SIDEWAYS = 3;

function canFocus(element: Element | null | undefined): element is HTMLElement | SVGElement {
  return element instanceof HTMLElement || element instanceof SVGElement;
}

function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function shown(root: Element, selector: string): Element[] {
  return [...root.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
}

function nearest(
  root: Element,
  from: Element,
  [dx, dy]: readonly [number, number],
): Element | undefined {
  const [x, y] = centreOf(from);
  return shown(root, CONTROLS)
    .map((element) => {
      const [toX, toY] = centreOf(element);
      const ahead = (toX - x) * dx + (toY - y) * dy;
      const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
      return { element, ahead, distance: ahead + SIDEWAYS * aside };
    })
    .filter(({ ahead }) => ahead > 8)
    .sort((a, b) => a.distance - b.distance)[0]?.element;
}

/** Of the whole page, so that a board that takes another screen's place knows it too. */
let usingKeys = false;

const TARGETS = ['[data-target=first]', '[data-target]:not([data-target=last])', '[data-target]'];
const PRESSES = ['Enter', ' '];

/** A key that is held down presses once, and only the control that it went down on. */
function guardHeldKeys(root: HTMLElement): () => void {
  let pressed: EventTarget | null = null;
  const onDown = (event: KeyboardEvent): void => {
    if (!PRESSES.includes(event.key)) return;
    if (!event.repeat) {
      pressed = event.target;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  // Space presses a button as it comes up, by which time the focus may have moved.
  const onUp = (event: KeyboardEvent): void => {
    if (event.key === ' ' && event.target !== pressed) event.preventDefault();
  };
  root.addEventListener('keydown', onDown, true);
  root.addEventListener('keyup', onUp, true);
  return () => {
    root.removeEventListener('keydown', onDown, true);
    root.removeEventListener('keyup', onUp, true);
  };
}

/**
 * Play by keyboard. Arrow keys go to the nearest control on the screen. When `step` changes, a
 * player who is using the keys is taken to what answers it: `data-target="first"`, else any other
 * `data-target`, and only then a `data-target="last"`, such as Skip.
 */
export function useKeyboard(step: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => (ref.current ? guardHeldKeys(ref.current) : undefined), []);

  useEffect(() => {
    const root = ref.current;
    if (!root) return undefined;
    const page = root.ownerDocument;
    const onPointer = (): void => {
      usingKeys = false;
    };
    const onKey = (event: KeyboardEvent): void => {
      usingKeys = true;
      const direction = DIRECTIONS[event.key];
      const from = page.activeElement;
      if (!direction || event.altKey || event.metaKey || !from?.matches(CONTROLS)) return;
      event.preventDefault();
      const to = nearest(from.closest('dialog') ?? root, from, direction);
      if (canFocus(to)) to.focus();
    };
    root.addEventListener('keydown', onKey);
    page.addEventListener('pointerdown', onPointer);
    return () => {
      root.removeEventListener('keydown', onKey);
      page.removeEventListener('pointerdown', onPointer);
    };
  }, []);

  useEffect(() => {
    const root = ref.current;
    if (!root || !usingKeys) return;
    const { activeElement, body } = root.ownerDocument;
    // The focus is not taken from the rest of the page, such as a chat box.
    if (activeElement !== body && !root.contains(activeElement)) return;
    const target = TARGETS.flatMap((selector) => shown(root, selector))[0];
    if (canFocus(target)) target.focus();
  }, [step]);

  return ref;
}
