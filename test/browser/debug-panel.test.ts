import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium, watchErrors } from '../support/browser';
import { serveExamples } from '../support/examples';
import { lacksChromium } from '../support/needs';

describe.skipIf(lacksChromium())('the Debug Panel', () => {
  let examples, browser;
  beforeAll(async () => {
    [examples, browser] = await Promise.all([serveExamples(), launchChromium()]);
  });
  afterAll(() => Promise.all([examples?.stop(), browser?.close()]));

  test('finishes a game of Finspan with choose alone, by doing as G.hint says', async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1600 } });
    const errors = watchErrors(page);
    await page.goto(`${examples.url}/plain/?game=finspan&players=2&seed=panel`);
    await page.getByLabel('switch to whoever must decide').uncheck();
    // From here on the panel is all there is.
    await page.addStyleTag({ content: '#app { display: none }' });

    const panel = page.locator('.debug-panel');
    const tree = (name) =>
      panel.locator('section.tree', { has: page.locator(`h3:text-is("${name}")`) });
    const hint = tree('G').locator('li li', { hasText: /^hint/ }).first();
    const brackets = panel.locator('.move', { hasText: 'choose' }).locator('.arg-field');

    let moves = 0;
    for (; moves < 1000; moves++) {
      const text = await hint.textContent();
      const seat = /click (\d) under Players/.exec(text)?.[1];
      const calls = [...text.replaceAll('\\"', '"').matchAll(/choose\((\d+(, \[.*?\])?)\)/g)];
      if (seat) {
        await panel.locator('button.player', { hasText: seat }).click({ force: true });
      } else if (calls.length > 0) {
        await brackets.focus();
        await page.keyboard.insertText(calls[moves % 2 && calls.length > 2 ? 1 : 0][1]);
        await page.keyboard.press('Enter');
      } else break;
    }

    expect(await hint.textContent()).toMatch(/\bwins?\b.* \d+ points/);
    expect(await tree('ctx').textContent()).toContain('gameover');
    expect(moves).toBeGreaterThan(48);
    expect(errors).toEqual([]);
  });
});
