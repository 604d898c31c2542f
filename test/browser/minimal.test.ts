import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { serveExample, THRIFTY } from './harness';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('docs/custom-ui.md shows decision.tsx as it is', () => {
  expect(read('docs/custom-ui.md')).toContain(read('examples/minimal/decision.tsx'));
});

/** Runs in the page: fills in picks and presses buttons by a fixed pattern until none is left. */
async function clickToTheEnd() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const rendered = () => Promise.resolve();
  let picks = 0;
  for (let n = 0; n < 10_000; n++) {
    const box = all('input')[n % 3];
    box?.click();
    await rendered();
    if (all('button:disabled').length > 0) box.click();
    await rendered();
    picks += all('fieldset').length;

    const buttons = all('button').filter((each) => !/^Take back/.test(each.textContent));
    if (buttons.length === 0) break;
    (all('fieldset button')[0] ?? buttons[(n * 7) % buttons.length]).click();
    await rendered();
  }
  return picks;
}

describe.skipIf(lacksChromium())('examples/minimal', () => {
  let site;
  beforeAll(async () => {
    site = await serveExample('minimal');
  });
  afterAll(() => site?.stop());

  test.each([
    ['?game=finspan&seed=minimal', '[aria-label=Decision] h2', /\bwins?\b.* \d+ points/],
    ['?game=unfathomable&seed=minimal', '[aria-label=Decision] h2', /\bwins?\b/i],
  ])('%s is played to the end', async (address, heading, ending) => {
    const page = await site.visit(address, THRIFTY);
    await page.getByRole('button', { name: 'Deal' }).click();

    expect(await page.evaluate(clickToTheEnd)).toBeGreaterThan(0);
    expect(await page.locator(heading).first().textContent()).toMatch(ending);
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
