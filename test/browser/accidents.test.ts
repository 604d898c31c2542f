/** Walks a whole game of each on a small phone, and presses wrong things at every prompt. */
import { createBot } from 'bgio-fathom/bots';
import { finspanRules } from 'bgio-fathom/finspan';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { lacksChromium } from '../support/needs';
import { PHONE, servePage, showPosition, THRIFTY } from './harness';

const SCREENS = [
  { width: 375, height: 553 },
  { width: 320, height: 640 },
];

function* promptsOf(rules, table) {
  const bot = createBot({ game: rules.name, level: 'random' });
  let state = rules.setup(table);
  for (let n = 0; !rules.outcome(state); n++) {
    const [seat] = rules.waitingOn(state);
    const view = rules.view(state, seat);
    const decision = bot(view, `${table.seed} ${n}`);
    yield { n, state, seat, view, decision };
    state = rules.apply(state, seat, moveOf(view.prompt, decision)).state;
  }
}

/** Runs in the page: presses the `n`th lit thing that `selector` finds, and says what came of it. */
async function press([selector, n, pointerType]) {
  const all = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const target = all[n % all.length];
  if (!target) return null;
  target.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType }));
  target.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  await new Promise((resolve) => setTimeout(resolve));
  const reading = document.querySelector('.fs-reading[data-pointed], .uf-reader, .uf-asking');
  return { sent: window.sent, read: !!reading?.checkVisibility(), what: target.textContent };
}

/** Runs in the page: the lit things that are too small for a finger. */
function smallTargets() {
  return [...document.querySelectorAll('[data-target]')].flatMap((each) => {
    const { width, height } = each.getBoundingClientRect();
    const small = width > 0 && Math.min(width, height) < 31.5;
    return small ? `${each.textContent.slice(0, 40)}: ${width} x ${height}` : [];
  });
}

describe.skipIf(lacksChromium()).each([
  {
    rules: finspanRules,
    table: { players: 2, seed: '3', divers: 4 },
    pieces: '.fs-piece[data-target]',
    cards: ':is(.fs-held, .fs-space:has(.fs-name))[data-target]',
  },
  {
    rules: unfathomableRules,
    table: { players: 4, seed: 'thumbs', reactions: 'fast' },
    pieces: '.uf-piece[data-target]',
    cards: '[data-target]:is(.uf-held, [data-spot^=space], [data-spot^=card], [data-spot^=seat])',
  },
])('every prompt of a game of $rules.name', ({ rules, table, pieces, cards }) => {
  let site, page, prompts;
  const show = ({ state, seat }, more) => showPosition(page, state, seat, more);
  beforeAll(async () => {
    prompts = [...promptsOf(rules, table)];
    site = await servePage(new URL(`./${rules.name}-page.ts`, import.meta.url), {
      mode: 'production',
    });
    const props = { countdownMs: null, eventMs: 0, autoTake: false };
    const device = { ...PHONE, ...THRIFTY, reducedMotion: 'reduce' };
    page = await site.open({ players: table.players, seat: '0', props }, device);
  });
  afterAll(() => site?.stop());

  /** The moves that two clicks on different pieces make, and that the rules would not take back. */
  async function finalClicks(more, most = Infinity) {
    const made = [];
    for (const prompt of prompts) {
      const { n, state, seat, view } = prompt;
      // To turn the deck's card, or to give the only answer, is what the prompt asks for.
      if (view.prompt.kind === 'draw' || view.prompt.options.length === 1) continue;
      await show(prompt, more);
      await page.evaluate(press, [pieces, n, 'mouse']);
      await page.evaluate(press, [`${pieces}:not([aria-pressed=true])`, n, 'mouse']);
      for (const move of await page.evaluate(() => window.sent)) {
        const after = rules.view(rules.apply(state, seat, move).state, seat).prompt;
        if (!after?.options.some((option) => option.move === 'takeBack')) made.push(move);
      }
      if (made.length >= most) break;
    }
    return made;
  }

  test('a click on the table can be taken back, or waits to be confirmed', async () => {
    expect(await finalClicks({ confirm: true })).toEqual([]);
  });

  test('a first tap on a lit card or space shows it, and makes no move', async () => {
    let taps = 0;
    for (const prompt of prompts) {
      await show(prompt);
      const result = await page.evaluate(press, [cards, prompt.n, 'touch']);
      if (result) expect(result, prompt.view.prompt.text).toMatchObject({ sent: [], read: true });
      taps += Number(result !== null);
    }
    expect(taps).toBeGreaterThan(30);
  });

  test('a key that is held down answers nothing, and the focus is not on a way out', async () => {
    await page.evaluate(() => document.querySelector('.fathom-board button').focus());
    await page.keyboard.down('Enter');
    for (const prompt of prompts) {
      await show(prompt);
      await page.keyboard.down('Enter');
      const { sent, move } = await page.evaluate(() => ({
        sent: window.sent,
        move: document.activeElement.dataset.move,
      }));
      expect(sent, prompt.view.prompt.text).toEqual([]);
      expect(['skip', 'takeBack'], prompt.view.prompt.text).not.toContain(move);
    }
    await page.keyboard.up('Enter');
  });

  test('a hint is marked where its move is made', async () => {
    for (const prompt of prompts) {
      const { option, ids } = prompt.decision;
      const suggestion = { option: moveOf(prompt.view.prompt, { option, ids }) };
      await show(prompt, { suggestion });
      const marks = await page.$$eval('.fathom-hint-mark', (all) => all.length);
      // One mark heads the hint's words. An empty or ordered pick has no piece to mark.
      const unmarked =
        option.move === 'reveal' || (option.pick && !ids?.length) || option.move === 'arrange';
      expect(marks, option.label).toBeGreaterThan(unmarked ? 0 : 1);
    }
    await page.evaluate(() => window.setProps({ suggestion: null }));
  });

  test.each(SCREENS)('no target is under 32 px at $width x $height', async (screen) => {
    await page.setViewportSize(screen);
    for (const prompt of prompts) {
      await show(prompt);
      expect(await page.evaluate(smallTargets), prompt.view.prompt.text).toEqual([]);
    }
    const wider = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect([wider, page.errors]).toEqual([0, []]);
  });

  test('a practised player can switch the confirmations off', async () => {
    await page.$$eval('.uf-tabs button', (all) =>
      all.find((tab) => tab.textContent === 'Help')?.click(),
    );
    await page.getByLabel('Confirm what cannot').dispatchEvent('click');
    expect(await finalClicks({}, 1)).toHaveLength(1);
  });
});
