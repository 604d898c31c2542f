/** The online app under a guest's thumb: wrong taps, wrong links, a phone, another language. */
import { FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { describe, expect, test } from 'vitest';
import { TableApi } from '../../src/tables/api-client';
import { readLink } from '../../src/tables/links';
import { networkUrls } from '../../src/tables/site';
import { lacksChromium } from '../support/needs';
import { latinIn, PSEUDO_MESSAGES } from '../text/pseudo';
import { outOfSight, PHONE, shoot, THRIFTY } from './harness';
import { autoplay, button, inMenu, PATIENTLY } from './table-app';
import { playUntil, prompt, setTable } from './table-app';
import {
  createTable,
  finspanFor,
  NO_LINE,
  say,
  seat,
  seatShows,
  onlineApp,
  takeSeat,
} from './table-online';

const ON_PHONE = { device: { ...PHONE, ...THRIFTY } };

describe.skipIf(lacksChromium())('guests of the table app', () => {
  const { devices, serve } = onlineApp();

  test('a double click deals nothing, the host frees a lost seat, and a rematch has the host’s cards', async () => {
    const { url } = await serve();
    const ann = await devices.open(url, ON_PHONE);
    await setTable(ann, { online: true });
    const cards = FINSPAN_CARDS.map((card) => ({ ...card, name: `Boxed ${card.name}` }));
    const file = {
      name: 'box.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(cards)),
    };
    await ann.locator('[type=file]').setInputFiles(file);
    await ann.getByText('Playing with box.json').waitFor();
    const link = await createTable(ann, 'Ann', { players: 3, options: { divers: 1 } });
    await new TableApi(url).takeSeat(readLink(link).table, 'Lost');
    await button(seat(ann, 'Lost'), 'Free the seat').dblclick({ delay: 150 });
    await seatShows(ann, 'Seat 2', 'free');
    const ben = await devices.open(link);
    await ben.getByText('The cards are those of box.json.').waitFor();
    await takeSeat(ben, 'Ben');
    await ben.getByLabel('Message').fill('Half a li');
    await button(ann, 'Fill with bots').dblclick({ delay: 150 });
    await ann.getByText('The table is full. You deal.').waitFor();
    await shoot(ann, 'waiting-room', 0);
    expect((await new TableApi(url).table(readLink(link).table)).dealt).toBe(false);

    await button(ann, 'Deal the cards').click();
    await button(ben, 'Chat').click();
    expect(await ben.getByLabel('Message').inputValue()).toBe('Half a li');
    await Promise.all([ann, ben].map((page) => playUntil(page, '[data-won]')));
    await button(ben, 'Rematch').click();
    await ben.getByText('Waiting for 1 more player').waitFor();
    expect(await outOfSight(ann, '.bar .button')).toEqual([]);
    await button(ann, 'Join the rematch').click();
    await button(ben, 'Deal the cards').click();
    await ann.locator('.fs-held', { hasText: 'Boxed' }).first().waitFor();
  });

  test('each wrong link leads to the table, or says what is wrong; a private one asks first', async () => {
    const { url } = await serve();
    const [link, ann, ben] = await finspanFor(devices, url, 'Ann', 'Ben');
    const secret = await inMenu(ben, async (menu) => {
      await menu.getByText('Play on another device').click();
      expect(await menu.getByRole('button', { name: /^Copy/ }).allTextContents()).toEqual([
        'Copy my private link',
      ]);
      return menu.getByLabel('Private link').inputValue();
    });
    await ann.goto(secret);
    await ann.getByText('This link opens the seat of Ben').waitFor();
    expect([ann.url(), await ann.locator('.fathom-board').count()]).toEqual([link, 0]);
    await button(ann, 'Keep my own seat').click();
    await seatShows(ann, 'Ann', '(you)');

    const guest = await devices.open(url, ON_PHONE);
    for (const [address, text] of [
      [link.replace('finspan', 'Finspan').replace('&', '&amp;') + '%0A', 'This game has begun'],
      [link.replace('#', '%23'), 'This game has begun'],
      [link.replace('#', 'some/path#'), 'This game has begun'],
      [secret.replace(/key=.*/, ''), 'That private link is cut short'],
      [link.replace(/match=.*/, 'mat'), 'This link is cut short'],
      [`${url}/some/path`, 'There is no such page'],
    ]) {
      await guest.goto('about:blank');
      await guest.goto(address);
      await guest.getByText(text).waitFor();
    }
    await guest.getByRole('link', { name: 'Back to the start' }).click();
    await button(guest, 'Play Finspan').waitFor();
  });

  test('a phone’s chat hides nothing, keeps its place and its unread, and refuses a long paste', async () => {
    const { url, restart } = await serve({ absence: 1 });
    const [link, ann, ben, cy] = await finspanFor(devices, url, 'Ann', 'Ben', 'Cy');
    await ann.setViewportSize(PHONE.viewport);
    await autoplay(ben, '[data-won]');
    await cy.goto('about:blank');
    for (const page of [ann, ben]) await button(page, 'Let a bot play for Cy').click();
    await ann.getByText('A bot plays for Cy.').waitFor();
    await prompt(ann).waitFor();
    const openChat = (page) => page.locator('.bar button', { hasText: 'Chat' }).click();
    await Promise.all([ann, ben].map(openChat));
    await ann.getByText('Your decision: back to the board').waitFor();
    expect(await outOfSight(ann, '.covered .button, .drawer input')).toEqual([]);
    await shoot(ann, 'chat', 0);

    await ann.getByLabel('Message').fill('x'.repeat(520));
    await ann.getByText('A message holds 500 characters. Take out 20.').waitFor();
    let release;
    await ann.route('**/chat', (route) => (release = () => route.continue()));
    await say(ann, 'Slow');
    await ann.locator('[data-in-flight]', { hasText: 'Slow' }).waitFor();
    await expect.poll(() => release, PATIENTLY).toBeDefined();
    await release();
    await ann.locator('[data-in-flight]').waitFor({ state: 'detached' });

    for (let n = 0; n < 6; n++) await say(ben, `${n} ${'long '.repeat(60)}`);
    await ann.getByRole('log').getByText('5 long').waitFor();
    await ann.getByRole('log').evaluate(
      (log) =>
        new Promise((done) => {
          log.addEventListener('scroll', () => log.scrollTop === 0 && setTimeout(done));
          log.scrollTo({ top: 0 });
        }),
    );
    await say(ben, 'While you read');
    await button(ann, 'New messages ↓').waitFor();
    expect(await ann.getByRole('log').evaluate((log) => log.scrollTop)).toBe(0);
    await ann.reload();
    await ann.getByRole('button', { name: /^Chat 1 unread/ }).click();

    for (const page of [ann, ben]) await button(page, 'Open the seat to a person').first().click();
    const dee = await devices.open(link);
    await takeSeat(dee, 'Dee');

    ann.tolerates = ben.tolerates = dee.tolerates = NO_LINE;
    await restart(() => ann.locator('.covered').getByText('Connection lost').waitFor());
  });

  test('a host on loopback shares the address that friends can use, with a QR code', async () => {
    const { url } = await serve();
    const page = await devices.open(url, ON_PHONE);
    const addresses = networkUrls({ address: '192.0.2.7', port: 8000 });
    await page.route('**/about', async (route) =>
      route.fulfill({ json: { ...(await (await route.fetch()).json()), addresses } }),
    );
    await page.reload();
    expect(await createTable(page, 'Ann')).toMatch(/^http:\/\/192\.0\.2\.7:8000\/#game=finspan&/);
    await page.getByRole('img', { name: 'QR code' }).scrollIntoViewIfNeeded();
    await shoot(page, 'qr-code', 0);
  });

  test('the start page offers Online again after an outage', async () => {
    const { url } = await serve();
    const page = await devices.open(url);
    page.tolerates = NO_LINE;
    await page.route('**/about', (route) => route.abort(), { times: 1 });
    await page.reload();
    await page.getByRole('radio', { name: 'Online' }).check();
  });

  test('the app follows the browser’s language, has a switch, and one table reads two', async () => {
    const { url } = await serve({ database: ':memory:' });
    const ann = await devices.open(url);
    await ann.getByRole('radio', { name: 'Online' }).check();
    await ann.getByText('keeps tables in memory only').waitFor();
    const link = await createTable(ann, 'Ann', { game: 'Unfathomable', players: 3 });
    expect(ann.requests.filter((each) => each.includes('german'))).toEqual([]);
    const ben = await devices.open(link, { device: { ...ON_PHONE.device, locale: 'de-AT' } });
    await ben.getByLabel('Dein Name').fill('Ben');
    await button(ben, 'Platz nehmen').click();
    await seatShows(ben, 'Ben', '(du)');
    await shoot(ben, 'german-room', 0);
    await button(ann, 'Fill with bots').click();
    await button(ann, 'Deal the cards').click();
    await autoplay(ann, '[data-prompt=action]');
    await ben.getByText('Wähle deinen Charakter.').waitFor();
    await button(ben, 'Tipp').click();
    await ben.getByText('Jeder Charakter ist recht.').waitFor();
    expect(await outOfSight(ben, '.bar .button')).toEqual([]);
    expect(await Promise.all([ann, ben].map((page) => page.getAttribute('html', 'lang')))).toEqual([
      'en',
      'de',
    ]);

    await button(ben, 'Menü').click();
    await ben.getByLabel('Sprache').selectOption('English');
    await ben.reload();
    await ben.getByText('Choose your character.').waitFor();
  });

  test('in a pseudo-locale that the server was given, no screen has English', async () => {
    const { url } = await serve({ locales: { bg: PSEUDO_MESSAGES }, database: ':memory:' });
    const page = await devices.open(url, { device: { locale: 'bg' } });
    const found = new Set();
    async function look(selector) {
      await page.locator(selector).first().waitFor();
      await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
      const text = await page.evaluate(() => {
        const copy = document.querySelector('#app').cloneNode(true);
        for (const each of copy.querySelectorAll('style, code, [name=language], .fs-heading i'))
          each.remove();
        const labels = [...copy.querySelectorAll('*')].flatMap((each) => [
          ...['aria-label', 'title', 'placeholder'].map((name) => each.getAttribute(name)),
          ...[...each.childNodes].map(({ data }) => data),
        ]);
        return [document.title, ...labels].join(' ');
      });
      for (const word of latinIn(text)) found.add(word);
    }
    const lookInMenu = async () => {
      await page.locator('.bar > .button').last().click();
      await look('dialog');
      await page.keyboard.press('Escape');
    };

    await page.locator('html[lang=bg]').waitFor();
    await page.locator('[name="expansions.0"]').selectOption('sharksAndReefs');
    await look('.new-match');
    await page.locator('[name=divers]').fill('99');
    await look('.problem');
    await page.locator('[name=game]').last().check();
    await page.locator('.seats select').nth(1).selectOption('person');
    await look('.seats');
    await page.locator('.go button').click();
    await look('.curtain');
    await lookInMenu();
    await page.locator('.bar a').click();
    await look('.resume');
    await page.locator('.segments input').nth(1).check();
    await page.locator('[required]').fill('Оля');
    await look('.warning');
    await page.locator('.go button').click();
    await look('.waiting-room');
    await page.locator('.box > .row > button').click();
    await page.locator('.box > .primary:not([aria-disabled=true])').click();
    await page.locator('.tools [aria-expanded]').click();
    await look('.drawer');
    await lookInMenu();
    await page.goto(`${url}/#game=`);
    await look('.message');
    // The games' titles, and the names of seats.
    expect([...found].sort()).toEqual(
      'Bot Coral Finspan Marlin Pearl Skipper Unfathomable'.split(' '),
    );
  });
});
