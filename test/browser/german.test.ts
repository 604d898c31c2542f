/** German is longer than English. Both boards must hold it, on a phone too. */
import { createFinspanRules } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { randomPlay } from '../support/random-play';
import { DESKTOP, PHONE, promptSpill, servePage, shoot, showPosition, THRIFTY } from './harness';

/** The first position with each kind of prompt, some later ones, and the end. */
function positionsOf(rules, table) {
  const played = [...randomPlay(rules, rules.setup({ ...table, seed: 'german' }), 'german')];
  const kinds = new Set();
  const shown = played.filter(({ state, seat }, n) => {
    const { kind } = rules.view(state, seat).prompt;
    return n % 60 === 0 || (!kinds.has(kind) && kinds.add(kind));
  });
  return [...shown, { state: played.at(-1).next, seat: '0' }];
}

/** Runs in the page: the texts that a box cuts off, without offering to scroll to the rest. */
function cutOff() {
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const found = [];
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (
      !/\p{L}{3}/u.test(node.data) ||
      parent.closest('.fathom-unseen') ||
      !parent.checkVisibility()
    )
      continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const { overflow, clipPath } = getComputedStyle(box);
      if (/auto|scroll/.test(overflow) || clipPath.startsWith('inset(50%')) break;
      if (overflow === 'visible' && !box.matches('button, main')) continue;
      const { left, right, bottom } = box.getBoundingClientRect();
      if (text.left < left - 1 || text.right > right + 1 || text.bottom > bottom + 4) {
        found.push(`${parent.className || box.className}: ${node.data}`);
        break;
      }
    }
  }
  return found;
}

describe.skipIf(lacksChromium()).each([
  ['finspan', createFinspanRules({ expansions: [sharksAndReefs] }), { players: 3, side: 'B' }],
  ['unfathomable', unfathomableRules, { players: 5 }],
])('%s in German', (game, rules, table) => {
  let site;
  beforeAll(async () => {
    site = await servePage(new URL(`./${game}-page.ts`, import.meta.url), { mode: 'production' });
  });
  afterAll(() => site?.stop());

  test.each([
    [390, PHONE],
    [1440, DESKTOP],
  ])('has nothing cut off at %i px', async (width, device) => {
    const setup = { players: table.players, seat: '0' };
    const page = await site.open(setup, { ...device, ...THRIFTY, reducedMotion: 'reduce' });
    const faults = new Set();
    for (const [n, { state, seat }] of positionsOf(rules, table).entries()) {
      await showPosition(page, state, seat, { german: true, eventMs: 0, countdownMs: 1e6 });
      await shoot(page, `german-${game}-${width}`, 12 * n);
      for (const text of await page.evaluate(cutOff)) faults.add(text);
      if (!rules.outcome(state) && (await promptSpill(page)) > 0)
        faults.add(`The prompt of position ${n}`);
    }
    expect([...faults]).toEqual([]);
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
