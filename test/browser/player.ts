/** Presses the things on either game's board with a mouse, a finger or the keys. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { outOfSight, PATIENCE_MS, shoot } from './harness';

/** The button that confirms a move. */
export const PENDING = '[data-confirm=pending]';

/** Runs in the page: waits for what moves to come to rest, other than what moves for ever. */
function atRest() {
  const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
  return Promise.allSettled(
    document
      .getAnimations()
      .filter(ends)
      .map((each) => each.finished),
  );
}

async function expectAllInSight(page) {
  const hidden = () => outOfSight(page, '[data-prompt], [data-target]');
  // A card that is turning over has no width at first.
  if ((await hidden()).length > 0) {
    await page.evaluate(atRest);
    await shoot(page, 'out-of-sight', 0);
    expect(await hidden()).toEqual([]);
  }
}

function centreOf(page, selector) {
  return page.evaluate((wanted) => {
    const element = document.querySelector(wanted);
    if (!element) throw new Error(`The board has no ${wanted}.`);
    // A long prompt makes a phone's board scroll.
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, selector);
}

/** Runs in the page: the key that brings the focus nearer to an element, or presses it. */
function nextKey(selector) {
  const { activeElement } = document;
  const wanted = document.querySelector(selector);
  if (activeElement === wanted) return 'Enter';
  const ahead = activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
  return ahead ? 'Tab' : 'Shift+Tab';
}

/** Two quick taps in one place are a double tap, whose second half the board ignores. */
async function tap(page, [x, y]) {
  const last = page.lastTap;
  if (last && Math.hypot(x - last.x, y - last.y) < 60)
    await sleep(Math.max(0, last.time + 450 - Date.now()));
  await page.touchscreen.tap(x, y);
  page.lastTap = { x, y, time: Date.now() };
}

/** Ways to press a thing. A mouse never scrolls: it needs the prompt and all targets in sight. */
export const BY = {
  async mouse(page, selector) {
    await expectAllInSight(page);
    await page.mouse.click(...(await centreOf(page, selector)));
  },
  async touch(page, selector) {
    await page.evaluate(atRest);
    await tap(page, await centreOf(page, selector));
  },
  async keyboard(page, selector) {
    for (let presses = 0; presses < 80; presses++) {
      const key = await page.evaluate(nextKey, selector);
      await page.keyboard.press(key);
      if (key === 'Enter') return;
    }
    throw new Error(`Tab does not reach ${selector}.`);
  },
};

/** Waits until the page has had this many moves, and shows the next prompt or the end. */
export function reached(page, stateID) {
  return page.waitForFunction(
    (id) => window.board?._stateID >= id && (window.board.G.prompt || window.board.ctx.gameover),
    stateID,
    { polling: 20, timeout: PATIENCE_MS },
  );
}
