/** Builds the table app, opens it in Chromium, and works it as a player would. */
import escapeRegExp from 'lodash/escapeRegExp.js';
import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { watchErrors } from '../support/browser';
import { PATIENCE_MS, seriousFaults } from './harness';

export const HOSTILE = '<img src=x onerror=alert(1)>';

/** For `expect.poll`. Only there to end a hang. */
export const PATIENTLY = { timeout: PATIENCE_MS, interval: 100 };

/** Few pixels and no animation, as drawing is most of what a game in a browser costs. */
const FRUGAL = {
  viewport: { width: 1440, height: 900 },
  deviceScaleFactor: 0.25,
  reducedMotion: 'reduce',
};

/** Runs `npm run build:app` into a new folder, which the caller removes. */
export async function buildApp() {
  const outDir = mkdtempSync(join(tmpdir(), 'bgio-fathom-app-'));
  // Vite allows one build of a project at a time, but each of these has a folder of its own.
  const flags = ['--outDir', outDir, '--bypass-lock'];
  await promisify(execFile)('npm', ['run', 'build:app', '--', ...flags], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return outDir;
}

/** Runs in the page, before the app. */
function prepare(speed) {
  try {
    if (speed) localStorage['bgio-fathom:table:speed'] ??= JSON.stringify(speed);
  } catch {
    // A blank page has no storage.
  }
  // A game has dozens of reaction windows, and each would count down for four seconds.
  const { setTimeout: real } = window;
  window.setTimeout = (run, ms, ...rest) => real(run, ms === 4000 ? 50 : ms, ...rest);
}

/** Opens browser contexts, and checks them all after a test: `afterEach(devices.checkAndClose)`. */
export function createDevices(getBrowser) {
  const contexts = [];
  const pages = [];

  async function tab(context, url) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENTLY.timeout);
    Object.assign(page, { errors: watchErrors(page), requests: [], home: new URL(url) });
    page.on('request', (request) => page.requests.push(request.url()));
    page.on('websocket', (socket) => page.requests.push(socket.url()));
    pages.push(page);
    await page.goto(url);
    return page;
  }

  return {
    /** A browser of its own. `before` runs in each of its pages, ahead of the app. */
    async open(url, { speed = 'instant', device = {}, before } = {}) {
      const context = await getBrowser().newContext({ ...FRUGAL, ...device });
      contexts.push(context);
      await context.addInitScript(prepare, speed);
      if (before) await context.addInitScript(before);
      return tab(context, url);
    },
    secondTab: (page) => tab(page.context(), page.url()),
    /** No console error but those that match `page.tolerates`, and no request to another host. */
    async checkAndClose() {
      const faults = pages
        .splice(0)
        .flatMap(({ errors, tolerates, requests, home }) => [
          ...errors.filter((error) => !tolerates?.test(error)),
          ...requests.filter((url) => !url.startsWith('data:') && new URL(url).host !== home.host),
        ]);
      await Promise.all(contexts.splice(0).map((context) => context.close()));
      expect(faults).toEqual([]);
    },
  };
}

/** By its text: a query by role costs many times more on a page with a board. */
export const button = (page, text) =>
  page.locator('button').filter({ hasText: new RegExp(`^${escapeRegExp(text)}$`) });
export const prompt = (page, kind) =>
  page.locator(kind ? `[data-prompt=${kind}]` : '[data-prompt-id]');
export const promptId = (page) => prompt(page).getAttribute('data-prompt-id');
export const textOf = (page, selector) => page.locator(selector).first().textContent();
export const hand = (page) =>
  page.locator('.uf-held').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

/** Fills in the start page. `seats` are `[name, player]`, and `options` go by the fields' names. */
export async function setTable(page, { game, online, players, seats = [], options = {} }) {
  if (game) await page.getByRole('radio', { name: new RegExp(`^${game}`) }).check();
  if (online) await page.getByRole('radio', { name: 'Online' }).check();
  const count = players ?? (seats.length || undefined);
  if (count) await page.getByRole('radio', { name: String(count), exact: true }).check();
  for (const [n, [name, player]] of seats.entries()) {
    await page.getByLabel(`Name in seat ${n + 1}`).fill(name);
    await page.getByLabel(`Player in seat ${n + 1}`).selectOption(player);
  }
  await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  for (const [name, value] of Object.entries(options)) {
    const field = page.locator(`[name="${name}"]`);
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) {
      await field.selectOption(String(value));
    } else await field.fill(String(value));
  }
}

export async function startLocal(page, table = {}) {
  await setTable(page, table);
  await page.getByRole('button', { name: /^Play / }).click();
  await page.locator('.fathom-board').waitFor();
}

/**
 * Runs in the page: clicks what the board offers, by a fixed pattern, until `goal` shows. Meanwhile
 * the board is not drawn, which saves most of the cost. The boards' own tests play them by real pointers.
 */
function fly(goal) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const { style } = document.querySelector('.felt');
  style.display = 'none';
  let n = 0;
  const pilot = setInterval(() => {
    if (all(goal).length > 0) {
      clearInterval(pilot);
      style.display = '';
      return;
    }
    if (all('[data-prompt-id]').length === 0) return;
    if (all('[role=timer], .fathom-sending').length > 0) return;
    const [quick] = all(
      ':is([data-confirm], [data-move=chooseCharacter]):not([aria-disabled=true])',
    );
    const targets = all('[data-target]:not([data-move=takeBack])');
    const target = quick ?? targets[(n++ * 7 + (n >> 3)) % targets.length];
    target?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  }, 40);
}

/** Starts to play, and does not wait. */
export const autoplay = (page, goal) => page.evaluate(fly, goal);

export async function playUntil(page, goal) {
  await autoplay(page, goal);
  await page.locator('.felt').waitFor();
}

/** What axe finds serious in the app itself. What it finds on a board depends on the deal. */
export async function faultsBesideBoard(page) {
  const style = await page.addStyleTag({ content: '.fathom-board { display: none }' });
  const faults = await seriousFaults(page);
  await style.evaluate((element) => element.remove());
  return faults;
}

export async function inMenu(page, action) {
  await button(page, 'Menu').click();
  const result = await action(page.getByRole('dialog'));
  await button(page, 'Close').click();
  return result;
}
