/** A short run of both boards in Firefox and WebKit, with real clicks. */
import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { PATIENCE_MS, servePage } from './harness';
import { lacksFirefox, lacksWebKit, openFirefox, openWebKit } from './other-browsers';

const MOVES = 15;

/** Runs in the page: the middle of a lit thing that nothing covers, by a fixed pattern. */
function nextClick() {
  const n = (window.clicks = (window.clicks ?? 0) + 1);
  const points = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
      return each.contains(document.elementFromPoint(...middle)) ? [middle] : [];
    });
  // A second click in the same place would count as a double click, which a board ignores.
  const isNew = (point) => String(point) !== window.last || Date.now() > window.lastAt + 600;
  const [quick] = points(
    ':is([data-confirm], [data-move=chooseCharacter]):not([aria-disabled=true])',
  );
  const targets = points('[data-target]:not([data-move=takeBack])');
  const at =
    [quick ?? targets[(n + (n >> 2)) % targets.length]].find((each) => each && isNew(each)) ?? null;
  if (at) Object.assign(window, { last: String(at), lastAt: Date.now() });
  return { moves: window.board._stateID, at };
}

/** Runs in the page. */
function state() {
  const { width, height } = document.querySelector('.fs-ocean, .uf-map').getBoundingClientRect();
  const waves = document.querySelector('.fs-waves')?.getBoundingClientRect().height ?? 0;
  return { errors: window.errors, waves, share: (width * height) / (innerWidth * innerHeight) };
}

describe.skipIf(lacksChromium()).each(['finspan', 'unfathomable'])('the board of %s', (game) => {
  let site;
  beforeAll(async () => {
    site = await servePage(new URL(`./${game}-page.ts`, import.meta.url), { mode: 'production' });
  });
  afterAll(() => site?.stop());

  async function playIn(name, open) {
    const browser = await open();
    try {
      const props = { eventMs: 0, countdownMs: null };
      const setup = { options: { seed: 'browsers' }, players: 3, props };
      await browser.go(`${site.url}#${encodeURIComponent(JSON.stringify(setup))}`);
      const patiently = { timeout: PATIENCE_MS, interval: 30 };
      await expect.poll(() => browser.run(() => !!window.board), patiently).toBe(true);
      const click = async () => {
        const { moves, at } = await browser.run(nextClick);
        if (at) await browser.click(...at);
        return moves;
      };
      await expect.poll(click, patiently).toBeGreaterThanOrEqual(MOVES);
      const { errors, share, waves } = await browser.run(state);
      expect(errors).toEqual([]);
      // Else they would cover the boats.
      expect(waves).toBeLessThan(20);
      expect(share).toBeGreaterThan(0.2);
    } finally {
      const folder = process.env.FATHOM_SHOTS;
      if (folder) writeFileSync(`${folder}/${game}-${name}.png`, await browser.picture());
      await browser.close();
    }
  }

  test.skipIf(lacksFirefox())('is played in Firefox', () => playIn('firefox', openFirefox));
  test.skipIf(lacksWebKit())('is played in WebKit', () => playIn('webkit', openWebKit));
});
