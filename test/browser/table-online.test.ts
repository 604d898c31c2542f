import { createUnfathomable, Unfathomable } from 'bgio-fathom';
import { MYTHOS, unfathomableRules } from 'bgio-fathom/unfathomable';
import { Client } from 'boardgame.io/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TableApi } from '../../src/tables/api-client';
import { readLink } from '../../src/tables/links';
import { lacksChromium } from '../support/needs';
import { outOfSight, PHONE } from './harness';
import { autoplay, button, hand, HOSTILE, inMenu, faultsBesideBoard } from './table-app';
import { PATIENTLY, playUntil, prompt, promptId, textOf } from './table-app';
import { createTable, ENDING, finspanFor, NO_LINE, say, seat } from './table-online';
import { seatShows, onlineApp, takeSeat } from './table-online';
import { startRelay } from './table-relay';

/** A seed by which seat 2 begins, and the first mythos card is a skill check. */
function seedOfFirstCheck(table) {
  for (let n = 0; ; n++) {
    const { current, decks } = unfathomableRules.setup({ ...table, seed: `check ${n}` });
    const top = MYTHOS.find(({ id }) => id === decks.mythos.at(-1).card);
    if (current === '2' && top.crisis.type === 'skillCheck') return `check ${n}`;
  }
}

describe.skipIf(lacksChromium())('the table app online', () => {
  const { devices, serve } = onlineApp();

  test('a table switches on Sharks & Reefs, and plays it against the server’s bot', async () => {
    const { url } = await serve();
    const page = await devices.open(url);
    await createTable(page, 'Ann', { options: { 'expansions.0': 'sharksAndReefs', divers: 2 } });
    await page.getByRole('button', { name: /^Fill/ }).click();
    await button(page, 'Deal the cards').click();
    await page.locator('.fs-reef').first().waitFor();
    await playUntil(page, '.fs-sheet [data-won]');
    expect(await textOf(page, '.fs-sheet')).toContain('Full reefs');
  });

  test('three browsers and a bot play Unfathomable through a slow line, a reload and an outage', async () => {
    const characters = ['arjun', 'beatrice', 'edmund', 'ishmael'];
    const seed = seedOfFirstCheck({ players: 4, characters });
    const { url } = await serve({ games: { unfathomable: createUnfathomable({ seed }) } });
    const line = await startRelay(url);
    onTestFinished(line.stop);

    // Dials at 1 make it a short voyage.
    const options = Object.fromEntries([
      ...characters.map((id, n) => [`characters.${n}`, id]),
      ...['fuel', 'food', 'sanity', 'souls'].map((dial) => [`dials.${dial}`, 1]),
    ]);
    const ann = await devices.open(url);
    const link = await createTable(ann, 'Ann', { game: 'Unfathomable', players: 4, options });
    const ben = await devices.open(link, { device: PHONE });
    await takeSeat(ben, 'Ben');
    const cy = await devices.open(line.route(link));
    await takeSeat(cy, 'Cy');
    await button(ann, 'Fill with bots').click();
    await button(ann, 'Deal the cards').click();

    const { table } = readLink(link);
    const multiplayer = new TableApi(url).multiplayer(table);
    const witness = Client({
      game: Unfathomable,
      multiplayer,
      matchID: table.matchID,
      debug: false,
    });
    witness.start();
    onTestFinished(() => witness.stop());
    const movesOf = (playerID, name) =>
      witness.log.filter(
        ({ action: { payload } }) => payload.playerID === playerID && payload.type === name,
      );

    await autoplay(ann, ENDING);
    await autoplay(ben, '[data-prompt=contribute]');
    await playUntil(cy, '[data-prompt=action]');

    // Cy has two actions, so a second move would be legal. It must not be made.
    const tab = await devices.secondTab(cy);
    const asked = await promptId(tab);
    line.delay(2000);
    const spaces = await cy.locator('[data-spot^="space:"][data-target]').all();
    const [here, there] = await Promise.all(
      [spaces[0], spaces.at(-1)].map(
        async (space) => `[data-spot="${await space.getAttribute('data-spot')}"]`,
      ),
    );
    // The second tab's click is set off by the first's, so that it surely comes before the reply.
    await tab.evaluate((selector) => {
      window.cue = new BroadcastChannel('cue');
      window.cue.onmessage = () =>
        document.querySelector(selector).dispatchEvent(new MouseEvent('click', { bubbles: true }));
    }, there);
    await cy.evaluate(() =>
      addEventListener('click', () => new BroadcastChannel('cue').postMessage(0), { once: true }),
    );
    const onItsWay = [cy, tab].map((page) =>
      page.locator('.fathom-sending').waitFor({ state: 'attached' }),
    );
    await cy.locator(here).dblclick({ delay: 100, force: true });
    await Promise.all(onItsWay);
    for (const page of [cy, tab])
      await expect.poll(() => promptId(page), PATIENTLY).not.toBe(asked);
    line.delay(0);
    await tab.close();
    await expect.poll(() => movesOf('2', 'move').length, PATIENTLY).toBe(1);
    expect(witness.getState().G).toMatchObject({
      waitingOn: ['2'],
      acting: { seat: '2', left: 1 },
    });

    // Ben reloads in the middle of the check, after Ann and the bot have added their cards.
    await autoplay(cy, '.fathom-lost');
    await prompt(ben, 'contribute').waitFor();
    expect([movesOf('3', 'contribute'), movesOf('0', 'contribute')].flat()).toHaveLength(2);
    const seen = async () => [await promptId(ben), await hand(ben), await textOf(ben, '.uf-check')];
    const before = await seen();
    await ben.reload();
    expect(await seen()).toEqual(before);
    expect(before[1]).not.toEqual([]);

    // Cy's line goes down, and the check goes on without him until it is his turn.
    cy.tolerates = NO_LINE;
    await cy.evaluate(() => (window.neverReloaded = true));
    line.cut();
    await cy.getByText('Connection lost').waitFor();
    await seatShows(ann, 'Cy', 'away');
    await autoplay(ben, ENDING);
    await expect.poll(() => witness.getState().G.waitingOn, PATIENTLY).toEqual(['2']);
    await expect.poll(() => cy.errors.length, PATIENTLY).toBeGreaterThan(1);
    expect(await prompt(cy).count()).toBe(0);
    line.mend();
    await prompt(cy, 'contribute').waitFor();
    await seatShows(ann, 'Cy', 'connected');

    await autoplay(cy, ENDING);
    await expect.poll(() => witness.getState().ctx.gameover, { timeout: 240_000 }).toBeDefined();
    const endings = await Promise.all([ann, ben, cy].map((page) => textOf(page, '.uf-unmasked')));
    for (const ending of endings) expect(ending).toMatch(/Ann.*Ben.*Cy.*Bot 4/);
    expect(await cy.evaluate('neverReloaded')).toBe(true);
  });

  test('seats are taken, left and filled before the deal; names and chat stay text; anyone can watch', async () => {
    const { url } = await serve();
    const ann = await devices.open(url, {
      device: { permissions: ['clipboard-read', 'clipboard-write'] },
    });
    await createTable(ann, HOSTILE, { players: 3, options: { side: 'B' } });
    await button(ann, 'Copy').click();
    await ann.getByText('Copied.').waitFor();
    const link = await ann.evaluate(() => navigator.clipboard.readText());
    await seatShows(ann, 'Seat 2', 'free');

    const ben = await devices.open(link, { device: PHONE });
    await ben.getByLabel('Your name').fill(HOSTILE);
    await ben.getByText('Somebody at this table has that name').waitFor();
    await ben.getByText('Goal board: Side B').waitFor();
    expect(await button(ben, 'Fill with bots').count()).toBe(0);
    await takeSeat(ben, 'Ben');
    await seatShows(ann, 'Ben', 'connected');
    await say(ann, `${HOSTILE} hello`);
    await ben.getByRole('log').getByText(`${HOSTILE} ${HOSTILE} hello`).waitFor();
    expect(await faultsBesideBoard(ben)).toEqual([]);

    await ann.getByLabel('Level of new bots').selectOption('random');
    await button(seat(ann, 'Seat 3'), 'Seat a bot').click();
    await seatShows(ben, 'Bot 3', 'random bot');
    await button(ann, 'Remove').click();
    await button(ben, 'Stand up').click();
    await ben.getByText('Waiting for 2 more players').waitFor();
    await ben.getByText('Or just stay, to watch.').waitFor();
    expect(await ben.locator('.problem').count()).toBe(0);
    await button(ann, 'Fill with bots').click();
    await button(ann, 'Deal the cards').click();

    await ben.getByText('This game has begun, so you are watching').waitFor();
    await prompt(ann, 'turn').waitFor();
    await ben.getByText(`Waiting for ${HOSTILE}`).waitFor();
    await button(ann, 'Chat').click();
    await say(ann, 'Watch this.');
    await ben.locator('.toast', { hasText: 'Watch this.' }).waitFor();
    expect(await outOfSight(ben, '.bar .button')).toEqual([]);
    await ben.getByRole('button', { name: /^Chat 1 ?unread/ }).click();
    await ben.getByText('Only those who hold a seat can write.').waitFor();
    expect(await faultsBesideBoard(ann)).toEqual([]);
    for (const page of [ann, ben]) expect(await page.locator('img').count()).toBe(0);

    await ben.goto(`${link}x`);
    await ben.getByText('There is no such table').waitFor();
  });

  test('a match outlasts a restart of the server, and a private link moves a seat to another device', async () => {
    const { url, restart } = await serve();
    const [link, ann, ben] = await finspanFor(devices, url, 'Ann', 'Ben');
    await button(ann, 'Chat').click();
    await say(ann, 'Back in a moment');
    await ann.getByRole('log').getByText('Back in a moment').waitFor();

    ann.tolerates = ben.tolerates = NO_LINE;
    await restart(async () => {
      await ann.locator('.fathom-lost').waitFor();
      await say(ann, 'Anyone there?');
      await ann.getByText('The table server cannot be reached.').waitFor();
      expect(await ann.getByLabel('Message').inputValue()).toBe('Anyone there?');
    });
    await ann.getByText('The table server cannot be reached.').waitFor({ state: 'detached' });

    const secret = await inMenu(ben, async (menu) => {
      await menu.getByText('Play on another device').click();
      return menu.getByLabel('Private link').inputValue();
    });
    await ben.close();
    const phone = await devices.open(`${secret}x`);
    phone.tolerates = /status of 403/;
    await phone.getByText('opens no seat at this table').waitFor();
    await phone.getByText('Watching', { exact: true }).waitFor();
    await phone.goto(secret);
    await button(phone, 'I am Ben').click();
    await seatShows(phone, 'Ben', '(you)');
    expect(phone.url()).toBe(link);

    await phone.goto(url);
    await phone.getByRole('link', { name: 'Resume' }).click();
    // It has an unread badge.
    await phone.getByRole('button', { name: /^Chat/ }).click();
    await phone.getByRole('log').getByText('Back in a moment').waitFor();
    // The week ends only if the bot is back too.
    await Promise.all([ann, phone].map((page) => playUntil(page, '[data-scored]')));
  });

  test('a prompt in a hidden tab changes the title and chimes, unless muted', async () => {
    // Headless Chromium hides no tab, and has no speaker.
    const before = () => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => undefined;
      window.hide = (hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      };
    };
    const { url } = await serve();
    const ann = await devices.open(url, { before });
    await createTable(ann, 'Ann', { players: 2 });
    await ann.evaluate('hide(true)');
    expect(await ann.title()).toBe('Finspan');

    await button(ann, 'Fill with bots').click();
    await expect.poll(() => ann.evaluate('notes'), PATIENTLY).toBeGreaterThan(0);
    expect(await ann.title()).toBe('● Your move – Finspan');
    await ann.evaluate('hide(false)');
    await expect.poll(() => ann.title(), PATIENTLY).toBe('Finspan');

    await button(ann, 'Deal the cards').click();
    /** The notes that a new prompt sounds. Timers keep their order, so ours ends after the chime's. */
    async function notesAtNextPrompt() {
      const asked = await promptId(ann);
      await ann.evaluate('notes = 0; hide(true)');
      await playUntil(ann, `[data-prompt=turn]:not([data-prompt-id="${asked}"])`);
      await expect.poll(() => ann.title(), PATIENTLY).toContain('Your move');
      return ann.evaluate('new Promise((done) => setTimeout(() => done(notes), 1500))');
    }
    expect(await notesAtNextPrompt()).toBeGreaterThan(0);
    await inMenu(ann, (menu) => menu.getByLabel('Chime').uncheck());
    expect(await notesAtNextPrompt()).toBe(0);
  });

  test('the others agree to hand an absent player’s seat to a bot, and its owner takes it back', async () => {
    const { url } = await serve({ absence: 1 });
    const [link, ann, ben, cy] = await finspanFor(devices, url, 'Ann', 'Ben', 'Cy');
    await cy.goto('about:blank');

    await button(ann, 'Let a bot play for Cy').click();
    await ben.getByText('1 of 2 agree').waitFor();
    await button(ann, 'Wait after all').click();
    await ben.getByText('1 of 2 agree').waitFor({ state: 'detached' });
    await button(ben, 'Let a bot play for Cy').click();
    await ann.getByText('1 of 2 agree').waitFor();
    await button(ann, 'Let a bot play for Cy').click();
    await seatShows(ben, 'Cy', 'a bot stands in');
    await Promise.all([ann, ben].map((page) => playUntil(page, '[data-scored]')));

    await cy.goto(link);
    await button(cy, 'Take my seat back').click();
    await seatShows(ann, 'Cy', 'connected');
    await Promise.all([ann, ben].map((page) => autoplay(page, '[data-won]')));
    await playUntil(cy, '[data-prompt=turn]');
  });
});
