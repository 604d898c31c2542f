/** Plays a lesson in a page by pressing only what it points at. */
import { expect, vi } from 'vitest';
import { outOfSight, PATIENCE_MS, shoot } from './harness';
import { BY } from './player';

const POINTED = '[data-pointed-at=press]';
const IT = '[data-it]';

export const PATIENT = { timeout: PATIENCE_MS };

export const at = (step, made) =>
  `.fathom-lesson[data-step="${step}"]${made === undefined ? '' : `[data-made="${made}"]`}`;

/** Runs in the page: tags the first thing on the screen that a selector finds. */
function tag(selector) {
  document.querySelector('[data-it]')?.removeAttribute('data-it');
  const found = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
  return found?.toggleAttribute('data-it');
}

/** A finger must find the thing in sight, with nothing over it. */
export async function press(page, way, selector) {
  await page.waitForFunction(tag, selector, { polling: 50 });
  if (way === 'touch')
    await vi.waitFor(async () => expect(await outOfSight(page, IT)).toEqual([]), PATIENT);
  await BY[way](page, IT);
}

/** Follows the pointer until the move is made. Only for a quiz does it look up the answer. */
export async function follow(page, way, here, { point, quiz }) {
  const isHere = () => page.evaluate((it) => document.querySelector(it) !== null, here);
  for (const selector of quiz ? point : []) await press(page, way, selector);
  for (let presses = 0; await isHere(); presses++) {
    expect(presses, here).toBeLessThan(6);
    await press(page, way, quiz ? '[data-confirm=pending]' : POINTED);
  }
}

/** `onStep` sees each step as the learner is first asked something in it. */
export async function playLesson(page, way, lesson, name, onStep = async () => undefined) {
  const reach = (here) =>
    page.waitForFunction((it) => document.querySelector(it) !== null, here, { polling: 50 });
  for (const [n, step] of lesson.steps.entries()) {
    const moves = step.moves ?? [];
    const own = [...moves.keys()].filter((made) => moves[made].by === undefined);
    await reach(at(n, own[0] ?? moves.length));
    await onStep(step, n);
    await shoot(page, `${name}-${String(n).padStart(2, '0')}`, 0);
    for (const made of own) {
      await reach(at(n, made));
      await follow(page, way, at(n, made), moves[made]);
    }
    if (own.length === 0 && n < lesson.steps.length - 1)
      await press(page, way, step.press ?? '[data-lesson=next]');
  }
}
