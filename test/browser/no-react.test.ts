import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { serveExample, THRIFTY } from './harness';

/** Runs in the page: plays by the mat where it can, and says how often it placed a fish there. */
async function clickToTheEnd() {
  const open = (id) => [...document.querySelectorAll(`#${id} button:enabled`)];
  const isOver = () => /\bwins?\b/.test(document.querySelector('#status').textContent);
  let placed = 0;
  for (let n = 0; n < 20_000 && !isOver(); n++) {
    const answers = open('answers').filter(({ textContent }) => !/^Take back/.test(textContent));
    const boats = open('mat').filter(({ textContent }) => /^Dive/.test(textContent));
    if (boats.length > 0 && open('hand').length > 0) {
      open('hand')[0].click();
      open('mat').at(-1).click();
      placed++;
    } else (boats[n % 3] ?? answers[0] ?? open('mat')[0])?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return placed;
}

describe.skipIf(lacksChromium())('examples/no-react', () => {
  let site;
  beforeAll(async () => void (site = await serveExample('no-react')));
  afterAll(() => site?.stop());

  test('is played to the end on its mat, against a bot', async () => {
    // The example leaves its bot's pace as it is.
    const hurry = 'const wait = setTimeout; setTimeout = (job, ms) => wait(job, ms > 200 ? ms : 0)';
    const page = await site.visit('', THRIFTY, hurry);
    expect(await page.evaluate(clickToTheEnd)).toBeGreaterThan(3);
    expect(await page.locator('#status').textContent()).toMatch(/\bwins?\b.* \d+ points/);
    expect(page.errors).toEqual([]);
  });
});
