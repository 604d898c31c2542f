import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { lacksChromium } from '../support/needs';
import {
  DESKTOP,
  NAMES,
  PHONE,
  seriousFaults,
  servePage,
  shoot,
  showPosition,
  THRIFTY,
} from './harness';
import { BY, reached } from './player';
import { decisions } from './unfathomable-games';
import { answer } from './unfathomable-player';
import { everyPrompt } from './unfathomable-prompts';

/** Nobody looks at these pages, and painting them small and still saves most of the time. */
const STILL = { ...THRIFTY, reducedMotion: 'reduce' };
/** For a shorter voyage. */
const LOW = { fuel: 3, food: 3, sanity: 3, souls: 3 };
const KINDS = `action activate again answerOffer arrange character contribute crisis discard draw
  giveLoyalty improvement item may monarch moveFigure number offer option react rouse seat space
  takeCard target track victim weapon`.split(/\s+/);

/** The order of a selection matters only for cards that go under a deck. */
function plainly({ move, args }) {
  const sorted = ([key, value]) => [
    key,
    Array.isArray(value) && move !== 'arrange' ? value.toSorted() : value,
  ];
  return { move, args: Object.fromEntries(Object.entries(args).map(sorted)) };
}

describe.skipIf(lacksChromium())('playing on UnfathomableBoard', () => {
  let site;
  let prompts;
  beforeAll(async () => {
    site = await servePage(new URL('./unfathomable-page.ts', import.meta.url), {
      mode: 'production',
    });
    prompts = everyPrompt();
  });
  afterAll(() => site?.stop());

  /** Random bots play a match in Node, and each move is made on the board too. Halfway, the page reloads. */
  async function playWholeGame(game, device, press, props) {
    const { players, ...options } = game;
    const steps = [...decisions(game)];
    const halfway = steps.findIndex(
      ({ view }, n) => n >= steps.length / 2 && view.prompt.kind === 'action',
    );
    expect(halfway).toBeGreaterThan(0);
    const page = await site.open(
      { options, players, props: { names: NAMES, ...props } },
      { ...device, ...STILL },
    );
    await press(page, '[data-move=start]');

    for (const [n, { view, decision }] of steps.entries()) {
      await reached(page, n + 1);
      if (n === halfway) {
        const table = () =>
          page
            .locator('.uf-map, .uf-gauges, .uf-crew, .uf-hand, .uf-stage, .uf-record')
            .allTextContents();
        const before = await table();
        await page.reload();
        await reached(page, n + 1);
        expect(await table()).toEqual(before);
      }
      await shoot(page, `unfathomable-${game.seed}`, n);
      await answer(page, press, view.prompt, decision);
    }

    await reached(page, steps.length + 1);
    const { outcome } = steps.at(-1);
    expect(await page.evaluate(() => window.board.ctx.gameover)).toEqual(outcome);
    const unmasked = await page.$$eval('.uf-unmasked li', (all) =>
      all.map((each) => [
        each.querySelector('.uf-loyalty-face').textContent.toLowerCase(),
        each.textContent.includes('Wins'),
      ]),
    );
    expect(unmasked).toEqual(
      outcome.loyalties.map(({ loyalty }, seat) => [
        loyalty,
        outcome.winners.includes(String(seat)),
      ]),
    );
    const added = steps.flatMap(({ decision: { option, ids }, after }) => [
      ...(option.move === 'contribute' ? (ids ?? option.args.cards) : []),
      ...unfathomableRules
        .openEvents(after)
        .filter(({ reaction }) => reaction?.use === 'experienced'),
    ]);
    expect(await page.locator('.uf-ledger .uf-chit').count()).toBe(added.length);
    expect(await seriousFaults(page)).toEqual([]);
    expect(page.errors).toEqual([]);
    expect(page.requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
    await page.close();
  }

  test('a whole game for three is played by clicks at 1440x900, with a reload', () =>
    playWholeGame({ players: 3, seed: 's0', reactions: 'discreet' }, DESKTOP, BY.mouse, {
      countdownMs: null,
      eventMs: 40,
    }));

  test('a whole game for six is played by touch at 390 px, with a reload', () =>
    playWholeGame({ players: 6, seed: 's4', reactions: 'fast', dials: LOW }, PHONE, BY.touch, {
      countdownMs: null,
      eventMs: 0,
    }));

  test('a whole game is played by keyboard alone', () =>
    playWholeGame(
      { players: 3, seed: 'keys', reactions: 'fast', dials: LOW },
      DESKTOP,
      BY.keyboard,
      {
        countdownMs: null,
        eventMs: 0,
      },
    ));

  test('the decisions below are of every kind, and make every move', () => {
    const used = (part) => [...new Set(prompts.fullest.map(part))].sort();
    expect(used(({ view }) => view.prompt.kind)).toEqual(KINDS);
    expect(used(({ decision }) => decision.option.move)).toEqual(
      [...unfathomableRules.moves].sort(),
    );
  });

  test.each([
    ['mouse', DESKTOP, 'fullest', ['contribute', 'crisis']],
    ['keyboard', DESKTOP, 'leanest', ['arrange', 'draw']],
    ['touch', PHONE, 'fullest', ['action', 'character']],
  ])('every kind of prompt is answered by %s alone', async (way, device, which, kindsForAxe) => {
    const props = { countdownMs: null, eventMs: 0 };
    const page = await site.open({ players: 3, seat: '0', props }, { ...device, ...STILL });
    const unaudited = new Set(kindsForAxe);
    for (const { state, seat, view, decision } of prompts[which]) {
      await showPosition(page, state, seat);
      if (unaudited.delete(view.prompt.kind)) expect(await seriousFaults(page)).toEqual([]);
      await answer(page, BY[way], view.prompt, decision);
      const sent = await page.evaluate(() => window.sent);
      expect(sent.map(plainly), view.prompt.text).toEqual([plainly(moveOf(view.prompt, decision))]);
    }
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
