/** Builds a test page once, serves it on loopback, and opens it in Chromium. */
import { boardProps } from 'bgio-fathom/testing';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { sourceAlias } from '../../source-alias.ts';
import { launchChromium, watchErrors } from '../support/browser';

/** Only there to end a hang. */
export const PATIENCE_MS = Number(process.env.FATHOM_PATIENCE ?? 120_000);

const SHOTS = process.env.FATHOM_SHOTS;

export const NAMES = ['Ada', 'Bruno', 'Chen', 'Dara', 'Emeka', 'Freya'];

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Without a GPU, painting is much of a test's cost. The layout is the same at any scale. */
export const THRIFTY = { deviceScaleFactor: SHOTS ? 1 : 0.25 };

/** Aliases that put React 18 in the place of 19. */
export const REACT_18 = { react: 'react-18', 'react-dom': 'react-dom-18' };

/** The board gets what is left under a slim bar, as in an app. */
const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A board</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<body style="margin: 0; background: #071a2b"><header style="height: 44px"></header>
<main style="height: calc(100dvh - 44px)"></main><script type="module" src="page.js"></script>`;

/** Builds with Vite, and serves the result beside a browser. `finish` may add to the folder. */
async function serveBuild({ root, input, aliases = {}, mode }, finish) {
  const outDir = mkdtempSync(join(tmpdir(), 'bgio-fathom-page-'));
  const more = Object.entries(aliases).map(([find, replacement]) => ({ find, replacement }));
  const alias = [...sourceAlias, ...more];
  const config = { root, configFile: false, logLevel: 'error', resolve: { alias } };
  await build({
    ...config,
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    oxc: { jsx: { development: false } },
    build: {
      outDir,
      minify: false,
      rolldownOptions: { input, output: { entryFileNames: '[name].js' } },
    },
  });
  finish?.(outDir);
  const server = await preview({
    ...config,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const url = `http://127.0.0.1:${server.httpServer.address().port}/`;
  const browser = await launchChromium();

  /** A page in a context of its own, with `page.errors` and `page.requests`. */
  async function visit(address, device = DESKTOP, script = '') {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(PATIENCE_MS);
    page.errors = watchErrors(page);
    page.requests = [];
    page.on('request', (request) => page.requests.push(request.url()));
    if (script) await page.addInitScript(script);
    await page.goto(url + address);
    if (page.errors.length > 0) throw new Error(`The page did not load: ${page.errors[0]}`);
    return page;
  }

  async function stop() {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true, force: true });
  }
  return { url, visit, stop };
}

/** The pages of a folder of `examples/`, built for production. Call `stop` when done. */
export function serveExample(folder) {
  const root = fileURLToPath(new URL(`../../examples/${folder}`, import.meta.url));
  const pages = readdirSync(root).filter((name) => name.endsWith('.html'));
  return serveBuild({ root, input: pages.map((name) => join(root, name)), mode: 'production' });
}

/**
 * `entry` is the URL of a module that calls `mount` (see mount.tsx), and `open(setup, device)` gives
 * a page with its board. React's development build reports faults, such as a missing key, as console
 * errors; the `mode` 'production' is several times quicker. Call `stop` when done.
 */
export async function servePage(entry, { aliases, mode = 'development' } = {}) {
  const { url, visit, stop } = await serveBuild(
    { input: { page: fileURLToPath(entry) }, aliases, mode },
    (folder) => writeFileSync(join(folder, 'index.html'), HTML),
  );
  async function open(setup, device) {
    const page = await visit('', device, `window.setup = ${JSON.stringify(setup)}`);
    await page.waitForFunction(() => window.board);
    return page;
  }
  return { url, open, stop };
}

/** Opens a position, given as `options.from`, and makes the `start` move that leads to it. */
export async function openDealt(site, setup, device) {
  const page = await site.open(setup, device);
  await page.evaluate(() => {
    const { G, moves } = window.board;
    if (G.prompt) moves.start();
    else window.moveAs('0', { move: 'start', args: {} });
  });
  await page.waitForFunction(() => window.board._stateID > 0);
  return page;
}

/** What axe finds serious or critical, as lines to read. */
export async function seriousFaults(page) {
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
  );
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
    );
}

/** Gives a board the widest letters that it is likely to meet, whatever fonts the machine has. */
export function widenFont(page) {
  return page.addStyleTag({
    content: 'body { --fathom-font: monospace; --fathom-display-font: monospace; }',
  });
}

/** By how many pixels the open prompt's contents run out of it, and so under what comes next. */
export function promptSpill(page) {
  return page.$eval('[data-prompt]', (prompt) => prompt.scrollHeight - prompt.clientHeight);
}

/** Those of a selector's elements that cannot be seen whole without scrolling, or lie under another. */
export function outOfSight(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return (
          !inside ||
          !element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
        );
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );
}

let shown = 0;

/** Puts a position on the board of an open page, as a new match. Its moves go to `window.sent`. */
export async function showPosition(page, state, seat, more = {}) {
  const { moves, ...props } = boardProps(state, seat);
  const matchID = `position ${shown++}`;
  await page.evaluate(
    ([json, names]) => {
      window.sent = [];
      const record = (move) => [move, (args) => window.sent.push({ move, args })];
      window.setProps({ ...JSON.parse(json), moves: Object.fromEntries(names.map(record)) });
    },
    [JSON.stringify({ ...props, matchID, names: NAMES, ...more }), Object.keys(moves)],
  );
}

/** With `FATHOM_SHOTS=folder`, saves every 12th step of a game there, for a person to look at. */
export async function shoot(page, name, step) {
  if (SHOTS && step % 12 === 0) await page.screenshot({ path: join(SHOTS, `${name}-${step}.png`) });
}
