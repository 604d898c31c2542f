import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { serveExample, THRIFTY } from './harness';

test('the plain panel imports no rule', () => {
  const folder = new URL('../../examples/plain/', import.meta.url);
  const imports = readdirSync(folder)
    .filter((name) => name.endsWith('.tsx'))
    .flatMap((name) => readFileSync(new URL(name, folder), 'utf8').match(/^import [^;]+;/gm));
  expect(imports.length).toBeGreaterThan(10);
  expect(imports.filter((line) => /rules|testing|bots|'\.\.\//i.test(line))).toEqual([]);
});

/** Runs in the page: ticks boxes and presses buttons by a fixed pattern until none is left. */
async function clickToTheEnd() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const rendered = async () => {
    for (let wait = 0; wait < 8; wait++) await Promise.resolve();
  };
  const seats = new Set();
  let changedPicks = 0;
  for (let n = 0; n < 10_000; n++) {
    const box = all('.options input')[n % 3];
    box?.click();
    await rendered();
    if (all('.options button:disabled').length > 0) box.click();
    else if (box) changedPicks++;
    await rendered();

    const buttons = all('.options button').filter((each) => !/^Take back/.test(each.textContent));
    if (buttons.length === 0) break;
    seats.add(document.querySelector('nav [aria-pressed=true]').textContent.slice(0, 6));
    buttons[(n * 7) % buttons.length].click();
    await rendered();
  }
  return { seats: [...seats].sort(), changedPicks };
}

describe.skipIf(lacksChromium())('the plain panel', () => {
  let site;
  beforeAll(async () => {
    site = await serveExample('plain');
  });
  afterAll(() => site?.stop());

  async function openMatch(game, players) {
    const page = await site.visit('', THRIFTY);
    await page.locator('select[name=game]').selectOption(game);
    await page.locator('select[name=players]').selectOption(String(players));
    await page.getByLabel('Seed').pressSequentially('plain1');
    await page.getByRole('button', { name: 'New match' }).click();
    await page.waitForURL(/seed=plain1/);
    await page.getByRole('button', { name: 'Deal the cards' }).click();
    return page;
  }

  test.each([
    ['finspan', /\bwins?\b.* \d+ points/],
    ['unfathomable', /\bwins?\b/i],
  ])('finishes %s from each seat’s view alone', async (game, ending) => {
    const page = await openMatch(game, 3);
    await page.getByTitle('Hide Debug Panel').click();
    const { seats, changedPicks } = await page.evaluate(clickToTheEnd);

    expect(await page.locator('[aria-label=Decision] h2').textContent()).toMatch(ending);
    expect(seats).toEqual(['Seat 0', 'Seat 1', 'Seat 2']);
    expect(changedPicks).toBeGreaterThan(0);
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('goes on showing moves after the Debug Panel has changed its tab', async () => {
    const page = await openMatch('finspan', 2);
    for (const name of ['Log', 'Main'])
      await page.getByRole('button', { name, exact: true }).click();
    await page.getByRole('button', { name: 'Dive blue' }).click();
    await page.locator('.story li', { hasText: /dives/ }).waitFor({ timeout: 10_000 });
    await page.close();
  });

  test('offers options only to the seat that must decide', async () => {
    const page = await openMatch('finspan', 2);
    const options = page.locator('.options button');
    await page.getByRole('button', { name: 'Spectator' }).click();
    expect(await options.count()).toBe(0);
    await page.getByRole('button', { name: 'to decide' }).click();
    expect(await options.count()).toBeGreaterThan(2);
    await page.close();
  });
});
