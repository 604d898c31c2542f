/** Every lesson in Chromium, to its end, and all that a learner can do besides. */
import { de } from 'bgio-fathom/locales/de';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { read } from '../../src/text/phrase';
import { LESSONS } from '../lessons/lessons';
import { lacksChromium } from '../support/needs';
import { DESKTOP, PHONE, seriousFaults, servePage, THRIFTY } from './harness';
import { at, follow, PATIENT, playLesson, press } from './learner';
import { BY } from './player';

const DEVICES = { touch: PHONE, keyboard: DESKTOP };
const RUNS = Object.keys(LESSONS).flatMap((lesson) =>
  Object.keys(DEVICES).flatMap((way) => ['en', 'de'].map((language) => [lesson, way, language])),
);

/** Runs in the page: what the coach says, whether all of it shows, and the selectors that find nothing. */
function lookAt(selectors) {
  const coach = document.querySelector('.fathom-coach');
  const isShown = (selector) =>
    [...document.querySelectorAll(selector)].some((each) => each.checkVisibility());
  return {
    text: coach.querySelector('p').textContent,
    fits: coach.scrollHeight <= coach.clientHeight && coach.offsetHeight < innerHeight / 3,
    missing: selectors.filter((selector) => !isShown(`${selector}[data-pointed-at]`)),
  };
}

describe.skipIf(lacksChromium())('the lessons', () => {
  let site;
  beforeAll(async () => {
    site = await servePage(new URL('./lessons-page.tsx', import.meta.url), { mode: 'production' });
    await de.load();
  });
  afterAll(() => site?.stop());

  const open = (setup, device = PHONE) =>
    site.open(setup, { ...device, ...THRIFTY, reducedMotion: 'reduce' });
  const kindWord = (page) => page.textContent('.fathom-kind-word');

  // At once, as much of a run is spent waiting for a frame or between two taps.
  test.concurrent.each(RUNS)(
    '%s is played to its end by %s, in %s',
    async (name, way, language) => {
      const lesson = LESSONS[name];
      const locale = language === 'de' ? de : undefined;
      const page = await open({ lesson: name, german: !!locale }, DEVICES[way]);
      const expectShown = async ({ text, point = [] }) =>
        expect(await page.evaluate(lookAt, point)).toEqual({
          text: read(text, { locale }).replace(/<\/?b>/g, ''),
          fits: true,
          missing: [],
        });
      await playLesson(page, way, lesson, `${name}-${way}-${language}`, (step) =>
        vi.waitFor(() => expectShown(step), PATIENT),
      );
      await press(page, way, '[data-lesson=play]');
      await page.waitForFunction(() => window.board.played);
      expect(page.errors).toEqual([]);
      await page.close();
    },
  );

  test('a wrong tap and a wrong move get a kind word, and then the right move is marked', async () => {
    const page = await open({ lesson: 'finspan', start: 2 });
    await press(page, 'touch', '[data-card=basking-shark]');
    expect(await kindWord(page)).toContain('this shark costs a whole school');
    await press(page, 'touch', '[data-card=pajama-cardinalfish]');
    await BY.touch(page, '[data-space=blue5]');
    await expect.poll(() => kindWord(page), PATIENT).toContain('It cannot live there');
    await BY.touch(page, '[data-site=blue][data-target]');
    await expect
      .poll(() => kindWord(page), PATIENT)
      .toContain('a dive brings more once you have fish');
    expect(await seriousFaults(page)).toEqual([]);

    await press(page, 'touch', '[data-space=green2][data-hinted]');
    await page.waitForSelector(at(3));
    expect(await page.locator('.fathom-kind-word').count()).toBe(0);
    await page.close();
  });

  test('Skip, Back, Take back and the list of topics lead where they say, and play goes on', async () => {
    const { steps } = LESSONS.finspan;
    const page = await open({ lesson: 'finspan', start: 2 });
    await press(page, 'touch', '[data-lesson=skip]');
    await page.waitForSelector(`${at(3)} [data-prompt=pay]`);
    await press(page, 'touch', '[data-move=takeBack]');
    await page.waitForSelector(`${at(2)} [data-prompt=turn]`);
    await follow(page, 'touch', at(2, 0), steps[2].moves[0]);
    await page.waitForSelector(at(3));
    await press(page, 'touch', '[data-lesson=back]');
    await page.waitForSelector(`${at(2)} [data-card=pajama-cardinalfish][data-target]`);

    await page.selectOption('.fathom-coach select', { label: 'Diving' });
    await page.waitForSelector(`${at(12)} [data-site=green][data-pointed-at]`);
    expect(await page.textContent('[data-space=purple3]')).toContain('John Dory');
    await expect
      .poll(() => page.evaluate(() => window.board.steps), PATIENT)
      .toEqual([2, 3, 2, 3, 2, 12]);
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('the wrong suspect gets the reason why not, in German', async () => {
    const page = await open({ lesson: 'unfathomable', start: 8, german: true });
    await press(page, 'touch', "[data-spot='seat:3']");
    expect(await kindWord(page)).toBe('Dara hat zwei Karten gelegt, zieht aber keinen Willen.');
    await page.close();
  });
});
