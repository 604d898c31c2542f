/** Table talk on the board, over a real client's chat. */
import { unfathomablePosition } from 'bgio-fathom/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { DESKTOP, NAMES, openDealt, PHONE, seriousFaults, servePage, shoot } from './harness';

/** Passes, or gives the first answer, for whoever is asked. */
const playUntil = (page, kind) =>
  page.waitForFunction(
    (wanted) => {
      const { G, moves } = window.board;
      if (!G.prompt || G.prompt.kind === wanted) return G.prompt;
      const { options } = G.prompt;
      const { move, args } = options.find((each) => each.args.use === 'pass') ?? options[0];
      moves[move](args);
      return false;
    },
    kind,
    { polling: 200 },
  );

describe.skipIf(lacksChromium())('table talk', () => {
  let site;
  beforeAll(async () => {
    const entry = new URL('./unfathomable-page.ts', import.meta.url);
    site = await servePage(entry, { mode: 'production' });
  });
  afterAll(() => site?.stop());

  const from = unfathomablePosition({
    step: 'mythos',
    reactions: 'fast',
    players: [{ hand: ['L1', 'L1'] }, { hand: ['L3', 'L2'] }, { hand: ['L1', 'L2'] }, {}, {}],
    decks: { mythos: ['M03'] },
    damage: { galley: 'structural-will' },
    passengers: { 'deck-3': 1 },
  });

  test.each([
    ['desktop', DESKTOP],
    ['phone', PHONE],
  ])(
    'on a %s, one tap says it, the Record keeps it, and a reload loses nothing',
    async (name, device) => {
      const props = { names: NAMES, eventMs: 0 };
      const page = await openDealt(site, { options: { from }, players: 5, props }, device);
      const button = (label, within = page) =>
        within.getByRole('button', { name: label, exact: true });
      const bubble = page.locator('.uf-bubble');
      await playUntil(page, 'contribute');

      await button('A lot').click();
      await expect.poll(() => bubble.textContent()).toBe('Bruno: I am helping a lot.');
      // A second tap says nothing more.
      await button('A lot').click();
      await shoot(page, `talk-check-${name}`, 0);
      await playUntil(page, 'track');

      await button('Talk').click();
      await page.getByLabel('Because of').selectOption({ index: 1 });
      await button('Suspect', page.getByRole('group', { name: 'Emeka' })).click();
      await expect
        .poll(() => bubble.textContent())
        .toMatch(/I suspect Emeka, after the check in turn/);
      await shoot(page, `talk-book-${name}`, 0);
      expect(await seriousFaults(page)).toEqual([]);

      await page.reload();
      await button('Record').click();
      expect(await page.locator('.uf-record .uf-claims').textContent()).toBe(
        'Bruno: I am helping a lot.',
      );
      await page.evaluate(() => window.setProps({ german: true }));
      await button('Reden').click();
      expect(await page.locator('.uf-transcript .uf-quote').allTextContents()).toEqual([
        expect.stringMatching(/Ich verdächtige Emeka wegen der Probe in Zug/),
        'Bruno: Ich helfe viel.',
      ]);
      await shoot(page, `talk-german-${name}`, 0);
      expect(await page.evaluate(() => window.errors)).toEqual([]);
    },
  );
});
