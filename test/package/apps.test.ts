/** The README's samples and the examples, each in a new app that has installed the packed file. */
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { outOfSight } from '../browser/harness';
import { samplesOf } from '../docs/samples';
import { freePort } from '../server/support/processes';
import { launchChromium, watchErrors } from '../support/browser';
import { lacksChromium } from '../support/needs';
import { installIn, projectRoot, run, start } from './run';

const SCREENS = [
  [390, 720],
  [1366, 768],
  [1920, 1080],
  [2560, 1440],
];
const [board, panel, own, cards] = samplesOf(
  'README.md',
  readFileSync(join(projectRoot, 'README.md'), 'utf8'),
).map(({ code }) => code);

let browser;
const servers = [];
afterAll(async () => {
  for (const { stop } of servers) stop();
  await browser?.close();
});

async function serve(...args) {
  servers.push(await start(...args));
  return servers.at(-1).found[0];
}

async function installExample(name) {
  const app = `${inject('app')}-${name}`;
  cpSync(join(inject('app'), 'node_modules/bgio-fathom/examples', name), app, { recursive: true });
  await installIn(app, inject('tarball'));
  return app;
}

async function visit(url, [width, height]) {
  browser ??= await launchChromium();
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' });
  page.errors = watchErrors(page);
  await page.goto(url);
  return page;
}

/** With FATHOM_SHOTS, the pictures go to that folder, to be looked at. */
async function finish(page, name) {
  const folder = process.env.FATHOM_SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}-${page.viewportSize().width}.png` });
  expect(page.errors).toEqual([]);
  await page.close();
}

async function expectWholeBoard(page, middle) {
  const { width, height } = page.viewportSize();
  const [whole, part] = await Promise.all(
    ['.fathom-board', middle].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(whole.width / width).toBeGreaterThan(0.9);
  expect(whole.height / height).toBeGreaterThan(0.85);
  expect((part.width * part.height) / (width * height)).toBeGreaterThan(0.25);
}

async function dealAndDive(page) {
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  await page.locator('.fs-site[data-target]').first().waitFor();
  expect(await outOfSight(page, '.fs-site, .fs-held')).toEqual([]);
  await expectWholeBoard(page, '.fs-ocean');
  await page.locator('.fs-site[data-site=green]').click();
  // Whether the dive can be taken back, or must be confirmed, depends on the deal.
  const confirm = page.locator('[data-confirm=pending]');
  if (await confirm.isVisible()) await confirm.click();
  await page.locator('.fathom-history').getByText(/dives/).waitFor({ state: 'attached' });
}

test('the README loads a card file', async () => {
  const app = inject('app');
  copyFileSync(
    join(projectRoot, 'test/fixtures/card-files/community.json'),
    join(app, 'cards.json'),
  );
  writeFileSync(join(app, 'cards.mjs'), `${cards}\nconsole.log(Finspan.name);`);
  expect(await run(app, 'node', 'cards.mjs')).toBe('finspan\n');
});

describe.skipIf(lacksChromium())('under Vite', () => {
  let app, url;
  beforeAll(async () => {
    app = await installExample('lobby');
    const html = readFileSync(join(app, 'index.html'), 'utf8');
    for (const [name, code] of Object.entries({ board, panel, own })) {
      const render = `import { createRoot } from 'react-dom/client';
        import * as sample from './${name}';
        if (sample.App) createRoot(document.getElementById('root')).render(<sample.App />);`;
      writeFileSync(join(app, `${name}.tsx`), code);
      writeFileSync(join(app, `${name}-main.tsx`), render);
      writeFileSync(join(app, `${name}.html`), html.replace('main.tsx', `${name}-main.tsx`));
    }
    const vite = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'];
    url = await serve(app, vite, /http:\/\/127\.0\.0\.1:\d+\//);
  });

  describe.each(SCREENS)('at %ix%i, the README’s', (...screen) => {
    test('board fills the page, and is played', async () => {
      const page = await visit(`${url}board.html`, screen);
      await dealAndDive(page);
      await finish(page, 'board');
    });

    test.each([
      ['panel', '.fathom-pane-options button'],
      ['own', 'button'],
    ])('%s is played', async (name, buttons) => {
      const page = await visit(`${url}${name}.html`, screen);
      const pressed = new Set();
      for (let n = 0; n < 12; n++) {
        const button = page.locator(buttons).filter({ hasNotText: 'Take back' }).last();
        pressed.add(await button.textContent());
        await button.click();
      }
      expect(pressed.size).toBeGreaterThan(3);
      await finish(page, name);
    });
  });

  test('three people meet in the stock Lobby, and play on the stock Server', async () => {
    const port = await freePort();
    await serve(app, ['server.cjs'], /serving on/, { PORT: port });
    const pages = [];
    for (const name of ['Ada', 'Ben', 'Cy']) {
      const page = await visit(`${url}?port=${port}`, SCREENS[1]);
      await page.getByRole('textbox').fill(name);
      await page.getByRole('button', { name: 'Enter' }).click();
      if (pages.push(page) === 1) {
        await page.getByRole('combobox').first().selectOption('unfathomable');
        await page.getByRole('button', { name: 'Create' }).click();
      }
      await page.getByRole('button', { name: 'Join' }).click();
    }
    for (const page of pages) await page.getByRole('button', { name: 'Play' }).click();
    await expectWholeBoard(pages[1], '.uf-map');
    await pages[0].getByRole('button', { name: 'Deal the cards' }).click();
    for (const page of pages) {
      await page
        .locator('.fathom-status')
        .getByText(/Ada|Ben|Cy/)
        .waitFor();
      await page.locator('[data-move=start]').waitFor({ state: 'detached' });
      await finish(page, 'lobby');
    }
  });
});

test.skipIf(lacksChromium())(
  'under Next.js, a board is played and a server draws a card',
  async () => {
    const app = await installExample('next');
    const next = 'node_modules/next/dist/bin/next';
    await run(app, 'node', next, 'build');
    const port = String(await freePort());
    await serve(app, [next, 'start', '-H', '127.0.0.1', '-p', port], /Ready/);
    expect(await (await fetch(`http://127.0.0.1:${port}/card`)).text()).toContain(
      'class="fs-card"',
    );
    const page = await visit(`http://127.0.0.1:${port}/`, SCREENS[2]);
    await dealAndDive(page);
    await finish(page, 'next');
  },
);
