import { FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { finspanPosition } from 'bgio-fathom/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { fish } from './finspan-games';
import { card, space } from './finspan-player';
import {
  DESKTOP,
  openDealt,
  outOfSight,
  PHONE,
  promptSpill,
  REACT_18,
  seriousFaults,
  servePage,
  THRIFTY,
  widenFont,
} from './harness';
import { BY } from './player';

const MARKUP = '<img src=x onerror=console.error(1)>';
const cards = [
  ...FINSPAN_CARDS,
  fish('deep', { zones: ['midnight'], band: 'green' }),
  fish('dear', { cost: { schools: 2 } }),
  fish('busy', {
    gain: { type: 'icons', icons: ['draw', 'egg', 'hatch', 'young', 'move', 'consume'] },
  }),
  fish('markup', { name: MARKUP, latin: MARKUP }),
];
const hand = ['deep', 'dear', 'markup'];

const attributes = (page, selector, name) =>
  page.$$eval(selector, (all, key) => all.map((each) => each.getAttribute(key)), name);
const textOf = (page, selector) => page.locator(selector).textContent();
const focused = (page) =>
  page.evaluate(() => document.activeElement.dataset.space ?? document.activeElement.dataset.card);

// The games in finspan-play.test.ts are played on React 19.
describe.skipIf(lacksChromium())('FinspanBoard, on React 18', () => {
  let site;
  beforeAll(async () => {
    site = await servePage(new URL('./finspan-page.ts', import.meta.url), { aliases: REACT_18 });
  });
  afterAll(() => site?.stop());

  /** Runs `look` on a page at a position, where seat 0 has `hand` unless the spec says otherwise. */
  async function at({ spec, device = DESKTOP, seat = '0', props }, look) {
    const from = finspanPosition({ cards, players: [{ hand }, {}], ...spec });
    const setup = { options: { from, cards }, players: from.seats.length, seat, props };
    const page = await openDealt(site, setup, { ...device, ...THRIFTY });
    await look(page);
    expect(page.errors).toEqual([]);
    await page.close();
  }

  test('a card lights its legal spaces or says why it has none, by more than colour', () =>
    at({}, async (page) => {
      await BY.mouse(page, card('deep'));
      const lit = '.fs-space[data-target]:has(.fs-badge)';
      expect(await attributes(page, lit, 'data-space')).toEqual(['green4', 'green5']);
      expect(await textOf(page, `${card('deep')} .fs-badge`)).toBe('✓');
      expect(await textOf(page, '.fs-inspector')).toMatch(
        /draw 1 card.*midnight, in the green dive site only/,
      );
      const shapes = await page.$$eval('.fs-sign svg path:first-child', (all) =>
        all.map((each) => each.getAttribute('d')),
      );
      expect(new Set(shapes).size).toBe(3);

      await BY.mouse(page, card('dear'));
      expect(await textOf(page, `${card('dear')} .fs-badge`)).toBe('✕');
      expect(await textOf(page, '.fs-why')).toMatch(/2 schools/);
      expect(await page.locator(lit).count()).toBe(0);
    }));

  test('the focus shows a card’s text and follows the prompt, arrows move it, Escape goes back', () =>
    at({}, async (page) => {
      await BY.keyboard(page, card('deep'));
      expect(await focused(page)).toBe('green4');
      await page.keyboard.press('ArrowLeft');
      expect(await focused(page)).toBe('purple4');
      await page.keyboard.press('ArrowUp');
      expect(await textOf(page, '.fs-inspector')).toContain('Showy Bristlemouth');
      await page.keyboard.press('Escape');
      expect(await page.locator('.fs-space[data-target]').count()).toBe(0);
      expect(await focused(page)).toBe('deep');
    }));

  test('a player and a card that are named with markup stay text', () =>
    at({ props: { names: [MARKUP, MARKUP], eventMs: 0 } }, async (page) => {
      await BY.mouse(page, card('markup'));
      await BY.mouse(page, space('blue0'));
      await page.getByRole('button', { name: 'Draw' }).first().click();
      await page.getByText('Waiting for').waitFor();
      await page.getByRole('button', { name: 'Scores' }).click();
      expect(await textOf(page, '.fathom-history')).toContain(`${MARKUP} (seat 0) plays ${MARKUP}`);
      expect(await textOf(page, `${space('blue0')} .fs-name`)).toBe(MARKUP);
      expect(await textOf(page, '.fs-sheet thead')).toContain(MARKUP);
      expect(await page.locator('img').count()).toBe(0);
    }));

  test('at no width does a line of the history begin with the stop after a card’s name', () =>
    at({ props: { eventMs: 0 } }, async (page) => {
      await BY.mouse(page, card('markup'));
      await BY.mouse(page, space('blue0'));
      await page.getByRole('button', { name: 'Draw' }).first().click();
      const line = page.locator('.fathom-history li:has(.fathom-link)', { hasText: 'draws' });
      const widths = await line.evaluate((li) => {
        const name = li.querySelector('.fathom-link');
        const rest = document.createRange();
        rest.setStartAfter(name);
        rest.setEnd(li, li.childNodes.length);
        const parted = Array.from({ length: 200 }, (_, n) => n + 100).filter((width) => {
          li.style.width = `${width}px`;
          return rest.getBoundingClientRect().left < name.getBoundingClientRect().right - 1;
        });
        return { rest: String(rest), parted };
      });
      expect(widths).toEqual({ rest: '.', parted: [] });
    }));

  test('nothing moves for a player who asks for reduced motion', () =>
    at({}, async (page) => {
      const moving = () =>
        page.$$eval(
          '.fathom *',
          (all) =>
            all
              .map((each) => getComputedStyle(each))
              .filter(
                (style) => style.animationName !== 'none' || style.transitionDuration !== '0s',
              ).length,
        );
      expect(await moving()).toBeGreaterThan(0);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      expect(await moving()).toBe(0);
    }));

  test('a spectator of five follows the turn, and can visit any ocean', () =>
    at({ spec: { players: 5, currentPlayer: '2' }, seat: null }, async (page) => {
      expect(await textOf(page, '[role=status]')).toBe('Waiting for Player 2');
      expect(
        await attributes(page, '.fs-player:has(.fs-deciding), .fs-ocean', 'data-seat'),
      ).toEqual(['2', '2']);
      expect(await page.locator('[data-target]').count()).toBe(0);
      expect(await outOfSight(page, '.fs-prompt, .fs-player, .fs-goals')).toEqual([]);
      await BY.mouse(page, '.fs-player[data-seat="4"]');
      const held = await page.evaluate(() => window.board.G.players[4].hand);
      expect(await attributes(page, '.fs-held', 'data-card')).toEqual(held);
      expect(await seriousFaults(page)).toEqual([]);
    }));

  test('the Nautoma has its place, and the ticker has reached its turn when the player must decide', () => {
    const spec = { solo: 3, players: [{ hand }], nautoma: { eggs: 2, young: 1, schools: 4 } };
    return at({ spec, props: { eventMs: 60_000, autoTake: false } }, async (page) => {
      const stock = await page.locator('.fs-stock b').allTextContents();
      expect(stock.slice(1, 4)).toEqual(['2', '1', '4']);
      expect(await outOfSight(page, '.fs-nautoma')).toEqual([]);
      for (const piece of [card('deep'), space('green5')]) await BY.mouse(page, piece);
      await page.getByRole('button', { name: 'Draw' }).first().click();
      await page.locator('.fs-turned [data-up]').waitFor();
      expect(await textOf(page, '.fathom-ticker p')).toMatch(/Nautoma/);
    });
  });

  test('the player can turn off the taking of draws, for good', () =>
    at({ props: { eventMs: 0 } }, async (page) => {
      await page.getByLabel('Take plain draws').uncheck();
      await page.reload();
      await page.getByRole('button', { name: 'Dive blue' }).click();
      await page.locator('[data-prompt=draw] [data-move=draw]').waitFor();
      expect(await page.getByLabel('Take plain draws').isChecked()).toBe(false);
    }));

  test('many answers in a wide font stay inside the prompt on a low screen', () => {
    const ocean = { blue0: { fish: 'dear', eggs: 1, young: 1 } };
    const spec = {
      players: [{ hand: ['busy', ...FINSPAN_CARDS.slice(0, 12).map(({ id }) => id)], ocean }, {}],
    };
    return at({ spec, device: { viewport: { width: 760, height: 560 } } }, async (page) => {
      await widenFont(page);
      await page.locator('.fs-held[data-card=busy]').click();
      await page.locator('[data-space=green0]').click();
      await page.locator('[data-prompt=benefit]').waitFor();
      expect(await promptSpill(page)).toBe(0);
    });
  });

  test.each([
    [32, 'a desktop', DESKTOP],
    [16, 'a phone', PHONE],
  ])('a hand of %i is all in sight on %s', (size, _, device) => {
    const many = FINSPAN_CARDS.slice(0, size).map(({ id }) => id);
    return at({ spec: { players: [{ hand: many }, {}] }, device }, async (page) => {
      expect(await page.locator('.fs-held').count()).toBe(size);
      expect(await outOfSight(page, '.fs-prompt, .fs-held, .fs-space')).toEqual([]);
    });
  });
});
