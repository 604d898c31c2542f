import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { startTableServer } from '../../src/tables/table-server';
import { sourceAlias } from '../../source-alias.ts';
import { launchChromium, watchErrors } from '../support/browser';
import { lacksChromium } from '../support/needs';
import { asInProduction, quiet } from './support/peer';
import { root } from './support/processes';
import { makeFolder, removeFolder } from './support/services';

const HTML = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>.hidden { display: none }</style><main></main><script type="module" src="page.js"></script>`;

/** Runs in the page: clicks one option of each prompt. */
function clickAtRandom() {
  const answered = new WeakSet();
  function answer() {
    const menu = document.querySelector('menu:has(button)');
    if (!menu || answered.has(menu)) return;
    answered.add(menu);
    menu.children[Math.floor(Math.random() * menu.children.length)].click();
  }
  new MutationObserver(answer).observe(document.body, { childList: true, subtree: true });
  answer();
}

describe.skipIf(lacksChromium())('the stock Lobby', () => {
  let app, browser;
  beforeEach(quiet);
  beforeEach(asInProduction);
  beforeAll(async () => {
    app = makeFolder();
    const input = join(root, 'test/server/support/lobby-page.tsx');
    const rolldownOptions = { input, output: { entryFileNames: 'page.js' } };
    const config = { configFile: false, logLevel: 'error', resolve: { alias: sourceAlias } };
    await build({ ...config, build: { outDir: app, minify: false, rolldownOptions } });
    writeFileSync(join(app, 'index.html'), HTML);
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    removeFolder(app);
  });

  async function enter(url, name) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    page.setDefaultTimeout(240_000);
    page.errors = watchErrors(page);
    await page.goto(url);
    await page.getByRole('textbox').fill(name);
    await press(page, 'Enter');
    return page;
  }
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

  test.each([
    ['finspan', ['Ann', 'Bob']],
    ['unfathomable', ['Ann', 'Bob', 'Cy']],
  ])('%s is created, joined and played to its end', async (game, names) => {
    const { url, stop } = await startTableServer({
      port: 0,
      database: ':memory:',
      app,
      messagesPerSecond: Infinity,
    });
    onTestFinished(stop);
    const pages = [];
    for (const name of names) {
      const page = await enter(url, name);
      if (pages.push(page) === 1) {
        await page.getByRole('combobox').first().selectOption({ label: game });
        await page.getByRole('combobox').last().selectOption(String(names.length));
        await press(page, 'Create');
      }
      await press(page, 'Join');
      await page.getByRole('cell', { name }).waitFor();
    }
    for (const [n, page] of pages.entries()) {
      await page.reload();
      await press(page, 'Play');
      await page.locator(`menu[data-seat="${n}"]`).waitFor({ state: 'attached' });
    }

    for (const page of pages) await page.evaluate(clickAtRandom);
    const endings = await Promise.all(pages.map((page) => page.locator('output').textContent()));
    expect(endings).toEqual(names.map(() => endings[0]));
    expect(endings[0]).toMatch(/^Over: \w/);
    expect(pages.flatMap((page) => page.errors)).toEqual([]);
  });
});
