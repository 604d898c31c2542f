import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { servePage, THRIFTY } from './harness';

const style = (css) => `<style>${css}</style>`;
const HOST = '<div id="host"></div>';
const BAR = '<header style="height: 60px"></header>';
const SIDE = '<nav style="width: 200px; flex: none"></nav>';

/** Each host, and the width and height that it leaves the board in a viewport of 1920 by 1080. */
const HOSTS = [
  ['no height', HOST, 1904, 1064],
  ['no height, under a header', style('body { margin: 0 }') + BAR + HOST, 1920, 1020],
  ['no height, in a long page', `${HOST}<p style="height: 2000px"></p>`, 1904, 1080],
  ['a fixed size', style('#host { width: 1200px; height: 700px }') + HOST, 1200, 700],
  ['a greatest height', style('#host { max-height: 700px }') + HOST, 1904, 700],
  [
    'a flex column',
    style(
      'body { margin: 0; display: flex; flex-direction: column; height: 100vh } #host { flex: 1; min-height: 0 }',
    ) +
      BAR +
      HOST,
    1920,
    1020,
  ],
  ['a flex row', style('body { margin: 0; display: flex }') + SIDE + HOST, 1720, 1080],
  [
    'a grid cell',
    style(
      'body { margin: 0; display: grid; grid-template: 60px 1fr / 200px 1fr; height: 100vh } header { grid-column: span 2 }',
    ) +
      BAR +
      SIDE +
      HOST,
    1720,
    1020,
  ],
  [
    'a centred box that takes its content’s width',
    style(
      'body { margin: 0; display: flex; place-items: center; min-height: 100vh } #host { max-width: 1280px; margin: 0 auto; padding: 32px; text-align: center }',
    ) + HOST,
    1280,
    1016,
  ],
];

let site;
afterAll(() => site?.stop());

describe.skipIf(lacksChromium()).each([
  ['finspan', '.fs-ocean'],
  ['unfathomable', '.uf-map'],
])('the board of %s', (game, middle) => {
  let page;
  beforeAll(async () => {
    site ??= await servePage(new URL('./hosts-page.tsx', import.meta.url), { mode: 'production' });
    page = await site.open({}, { ...THRIFTY, viewport: { width: 1920, height: 1080 } });
  });

  async function dealIn(html, more) {
    await page.evaluate((setup) => window.host(setup), { game, html, ...more });
    await page.waitForFunction(() => window.board);
    await page.evaluate(() => window.board.moves.start());
    await page.waitForFunction(() => window.board._stateID > 0);
    const box = (selector) => page.locator(selector).boundingBox();
    return {
      board: await box('.fathom-board'),
      inner: await box('.fathom-room > div'),
      middle: await box(middle),
    };
  }

  test.each(HOSTS)('fills a host with %s', async (_, html, width, height) => {
    const { board, inner, middle } = await dealIn(html);
    expect([board.width, board.height]).toEqual([width, height]);
    expect(inner.height).toBe(height);
    expect(middle.width).toBeGreaterThan(0.3 * width);
    expect(middle.height).toBeGreaterThan(0.45 * height);
    expect(page.errors).toEqual([]);
  });

  test('stands beside the Debug Panel, and takes its room when that is hidden', async () => {
    const { board } = await dealIn(HOST, { debug: true });
    const panel = await page.locator('.debug-panel').boundingBox();
    expect(board.x + board.width).toBeLessThanOrEqual(panel.x);
    expect(board.width).toBeGreaterThan(1500);
    await page.getByTitle('Hide Debug Panel').click();
    await page.waitForFunction(() => document.querySelector('.fathom-board').offsetWidth === 1904);
  });

  test('is styled under a strict Content Security Policy, given its nonce', async () => {
    await page.evaluate(() => {
      const policy = { httpEquiv: 'Content-Security-Policy', content: "style-src 'nonce-abc'" };
      document.head.append(Object.assign(document.createElement('meta'), policy));
    });
    const { inner } = await dealIn(HOST, { nonce: 'abc' });
    expect(inner.height).toBe(1064);
    expect(page.errors).toEqual([]);
  });
});
