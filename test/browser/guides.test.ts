/** The link in each prompt, and the guide that it fetches. */
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { finspanPosition, finspanRulesFor, unfathomablePosition } from 'bgio-fathom/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { DESKTOP, outOfSight, PATIENCE_MS, PHONE, seriousFaults, servePage } from './harness';
import { shoot, showPosition, THRIFTY } from './harness';

const PATIENT = { timeout: PATIENCE_MS };
const LINK = '.fathom-guide-link';

/** All the code that the page has fetched so far. */
async function codeOf(page) {
  const scripts = page.requests.filter((url) => url.endsWith('.js'));
  return (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join('');
}

async function expectOpenAt(page, heading) {
  await page.waitForSelector(`dialog h3:focus:text-is("${heading}")`);
  expect(await outOfSight(page, 'dialog h3:focus, dialog > button, dialog select')).toEqual([]);
  expect(await page.$eval('dialog', (it) => it.scrollWidth - it.clientWidth)).toBe(0);
}

const listed = (page, name) => page.locator(`.fathom-guide-cards ${name}`).allTextContents();

function suite(game, tests) {
  describe.skipIf(lacksChromium())(`${game}’s guide`, () => {
    let site;
    beforeAll(async () => {
      site = await servePage(new URL(`./${game}-page.ts`, import.meta.url), { mode: 'production' });
    });
    afterAll(() => site?.stop());
    tests(async (state, device, more) => {
      const page = await site.open({ players: 3, seat: '0' }, { ...device, ...THRIFTY });
      await showPosition(page, state, '0', more);
      return page;
    });
  });
}

suite('finspan', (open) => {
  test('is fetched when the link is tapped, in German too, and opens at the expansion’s part', async () => {
    const before = finspanPosition({ expansions: [sharksAndReefs] });
    const { state } = finspanRulesFor(before).apply(before, '0', {
      move: 'dive',
      args: { site: 'blue' },
    });
    const page = await open(state, PHONE, { german: true });
    const words = [
      'marine researcher',
      'Du erforschst das Meer',
      'Zonen, Streifen und Bedarf gelten weiter',
    ];
    const fetched = async (text) => (await codeOf(page)).includes(text);
    expect(await Promise.all(words.map(fetched))).toEqual([false, false, false]);

    await page.tap(LINK);
    await expectOpenAt(page, 'Haie & Riffe: Korallen');
    expect(await Promise.all(words.map(fetched))).toEqual([true, true, true]);
    expect(await fetched('Dieser Schwarm bringt dir den Sieg')).toBe(false);
    await shoot(page, 'guide-finspan', 0);

    await page.tap('text=Alle Karten');
    expect(await page.textContent('[role=search] p')).toBe('215 Karten');
    await page.fill('[type=search]', 'grune murane');
    await expect.poll(() => listed(page, '.fs-name'), PATIENT).toEqual(['Grüne Muräne']);
    await page.fill('[type=search]', '(.* <b>');
    await page.waitForSelector('text=Keine Karte enthält');
    await page.tap('text=Schließen');
    await page.waitForSelector('dialog', { state: 'detached' });
    expect([await page.evaluate(() => window.sent), page.errors]).toEqual([[], []]);
    await page.close();
  });

  test('by keyboard, Escape leads back to the link and leaves the chosen card alone', async () => {
    const page = await open(
      finspanPosition({ players: [{ hand: ['lookdown', 'opah'] }, {}] }),
      DESKTOP,
    );
    await page.press('[data-card=lookdown]', 'Enter');
    await page.press(LINK, 'Enter');
    await expectOpenAt(page, 'Your turn');
    expect(await seriousFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.waitForSelector(`${LINK}:focus`);
    expect(await page.getAttribute('[data-card=lookdown]', 'aria-pressed')).toBe('true');
    await page.close();
  });
});

suite('unfathomable', (open) => {
  const jailed = unfathomablePosition({ players: [{ space: 'brig' }, {}, {}] });

  test('opens at the prompt’s part, has its contents, and finds cards by kind and by text', async () => {
    const page = await open(jailed, PHONE);
    expect(await codeOf(page)).not.toContain('Talk is half the game');
    await page.tap(LINK);
    await expectOpenAt(page, 'The Sick Bay and the Brig');
    await page.selectOption('dialog select', { label: 'Actions' });
    await expect.poll(() => outOfSight(page, '[data-section=actions] h3'), PATIENT).toEqual([]);
    expect(await page.$eval('dialog .uf-map', (it) => it.scrollWidth - it.clientWidth)).toBe(0);
    expect(await seriousFaults(page)).toEqual([]);

    await page.tap('text=All cards');
    await page.tap('text=Show more');
    expect(await listed(page, 'strong')).toHaveLength(96);
    await page.selectOption('[role=search] select', 'Items');
    await page.fill('[type=search]', 'weapon');
    await expect
      .poll(() => listed(page, 'strong'), PATIENT)
      .toEqual(
        expect.arrayContaining(['Pocket Pistol', 'Repeating Rifle', 'Shotgun', 'Six-Shooter']),
      );
    expect(await listed(page, 'strong')).not.toContain('Almanac');
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('says so when it cannot be fetched, and the game goes on', async () => {
    const page = await open(jailed, PHONE);
    await page.route('**/assets/*', (route) => route.abort());
    await page.tap(LINK);
    await page.waitForSelector('text=The guide could not be fetched');
    await page.tap('dialog > button');
    await page.tap('[data-move=endActions]');
    await page.tap('[data-confirm=pending]');
    expect(await page.evaluate(() => window.sent)).toMatchObject([{ move: 'endActions' }]);
    await page.close();
  });
});
