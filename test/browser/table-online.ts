/** Online tables in the app, as a player works them. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, onTestFinished } from 'vitest';
import { startTableServer } from '../../src/tables/table-server';
import { launchChromium } from '../support/browser';
import { buildApp, createDevices, button, setTable } from './table-app';

/** What Chromium logs while a server cannot be reached. */
export const NO_LINE = /net::ERR_|WebSocket connection|status of 400/;
export const ENDING = '.uf-ending';

export const seat = (page, name) => page.locator('.presence li', { hasText: name }).first();
export const seatShows = (page, name, state) => seat(page, name).getByText(state).waitFor();

export async function takeSeat(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').dblclick();
  await seatShows(page, name, '(you)');
}

export async function createTable(page, name, table) {
  await setTable(page, { ...table, online: true });
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create the table').click();
  return page.getByRole('textbox', { name: 'Link to share' }).inputValue();
}

export async function say(page, text) {
  await page.getByLabel('Message').fill(text);
  await page.keyboard.press('Enter');
}

/** A table server that lasts for one test, and can be restarted on the same port and file. */
export async function serveApp(app, options) {
  const folder = mkdtempSync(join(tmpdir(), 'bgio-fathom-tables-'));
  const start = (port) =>
    startTableServer({ port, app, database: join(folder, 'db'), pace: 0, ...options });
  let server = await start(0);
  onTestFinished(async () => {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  const { url } = server;
  async function restart(meanwhile) {
    await server.stop();
    await meanwhile();
    server = await start(Number(new URL(url).port));
  }
  return { url, restart };
}

/** A dealt game of Finspan for three, one turn a week. Bots take the seats that have no name. */
export async function finspanFor(devices, url, first, ...others) {
  const pages = [await devices.open(url)];
  const link = await createTable(pages[0], first, { players: 3, options: { divers: 1 } });
  for (const name of others) {
    pages.push(await devices.open(link));
    await takeSeat(pages.at(-1), name);
  }
  if (pages.length < 3) await button(pages[0], 'Fill with bots').click();
  await button(pages[0], 'Deal the cards').click();
  await pages.at(-1).locator('.fathom-board').waitFor();
  return [link, ...pages];
}

/** Builds the app and starts Chromium for the suite that calls it, and checks its pages after each test. */
export function onlineApp() {
  let app, browser;
  const devices = createDevices(() => browser);
  beforeAll(async () => {
    [app, browser] = await Promise.all([buildApp(), launchChromium()]);
  });
  afterEach(devices.checkAndClose);
  afterAll(async () => {
    await browser?.close();
    if (app) rmSync(app, { recursive: true, force: true });
  });
  return { devices, serve: (options) => serveApp(app, options) };
}
