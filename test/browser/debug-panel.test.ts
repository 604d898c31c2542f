import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { outOfSight, serveExample, THRIFTY } from './harness';

const LAPTOP = { ...THRIFTY, viewport: { width: 1366, height: 768 } };
const ONE_DEAL = 'crypto.getRandomValues = (bytes) => bytes.fill(7)';

/** Runs in the page: presses the pane's buttons to the end, and notes each prompt that needs scrolling. */
async function pressToTheEnd() {
  const pane = document.querySelector('.fathom-pane');
  const [seats, scrolled] = [new Set(), []];
  for (let n = 0; n < 10_000; n++) {
    const options = pane.querySelector('.fathom-pane-options');
    const buttons = [...options.querySelectorAll('button:enabled')].filter(
      ({ textContent }) => !/Take back/.test(textContent),
    );
    if (buttons.length === 0) break;
    seats.add(pane.querySelector('strong').textContent);
    if (options.scrollHeight > options.clientHeight) scrolled.push(pane.textContent);
    buttons[(n * 7) % buttons.length].click();
    for (let wait = 0; wait < 6; wait++) await Promise.resolve();
  }
  return { seats: [...seats].filter((text) => /decision/.test(text)).length, scrolled };
}

describe.skipIf(lacksChromium())('examples/debug-panel', () => {
  let site;
  beforeAll(async () => void (site = await serveExample('debug-panel')));
  afterAll(() => site?.stop());

  test.each(['finspan', 'unfathomable'])(
    '%s is played in three seats with no scrolling',
    async (game) => {
      const page = await site.visit(`?game=${game}`, LAPTOP, ONE_DEAL);
      await page.getByRole('button', { name: 'Deal the cards' }).click();
      // The tabs give up and take subscriptions, which once overwrote ours.
      for (const name of ['Log', 'Main'])
        await page.getByRole('button', { name, exact: true }).click();
      expect(await outOfSight(page, '.fathom-pane button')).toEqual([]);
      await page.getByTitle('Hide Debug Panel').click();

      expect(await page.evaluate(pressToTheEnd)).toEqual({ seats: 3, scrolled: [] });
      expect(await page.locator('.fathom-pane strong').textContent()).toMatch(/\bwins?\b/i);
      expect(page.errors).toEqual([]);
      await page.close();
    },
  );

  test('the panel alone finishes a game of Finspan, by doing as G.hint says', async () => {
    const page = await site.visit(
      '',
      { ...THRIFTY, viewport: { width: 1280, height: 1600 } },
      ONE_DEAL,
    );
    await page.getByLabel('Follow whoever must decide').uncheck();
    await page.addStyleTag({ content: '.fathom-pane { display: none }' });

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
    expect(moves).toBeGreaterThan(72);
    expect(page.errors).toEqual([]);
  });
});
