import { createFinspanRules, goalText } from 'bgio-fathom/finspan';
import { ITEMS } from 'bgio-fathom/unfathomable';
import { readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../support/browser';
import { serveExamples } from '../support/examples';
import { lacksChromium } from '../support/needs';
import { outOfSight, PHONE } from './harness';
import {
  buildApp,
  button,
  createDevices,
  hand,
  HOSTILE,
  inMenu,
  PATIENTLY,
  faultsBesideBoard,
} from './table-app';
import { playUntil, prompt, promptId, setTable, startLocal, textOf } from './table-app';
import { SQUALL } from '../unfathomable/squall';

const cardFile = (name) =>
  fileURLToPath(new URL(`../fixtures/card-files/${name}`, import.meta.url));
const upload = (page, name, content) =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
const people = (...names) => names.map((name) => [name, 'person']);
const story = (page) => page.locator('.fathom-history li').allTextContents();

describe.skipIf(lacksChromium())('the table app on one screen', () => {
  let outDir, site, url, browser;
  const devices = createDevices(() => browser);
  beforeAll(async () => {
    [outDir, browser] = await Promise.all([buildApp(), launchChromium()]);
    // Plain files under a sub-path, with a 404 for anything else.
    site = await preview({
      configFile: false,
      logLevel: 'error',
      appType: 'mpa',
      base: '/club/games/',
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    });
    url = `http://127.0.0.1:${site.httpServer.address().port}/club/games/`;
  });
  afterEach(devices.checkAndClose);
  afterAll(async () => {
    await Promise.all([site?.close(), browser?.close()]);
    if (outDir) rmSync(outDir, { recursive: true, force: true });
  });

  test('the start page leads to a guide, and to a lesson that keeps its place and ends in a game', async () => {
    const page = await devices.open(url, { device: { ...PHONE, locale: 'de-DE' } });
    await page.getByRole('link', { name: 'Unfathomable: Regeln' }).click();
    await page.getByText('Reden ist das halbe Spiel.').waitFor();
    await page.getByRole('link', { name: 'Schließen' }).click();

    await page.getByRole('link', { name: 'Haie & Riffe lernen' }).click();
    await page.locator('.fathom-coach select').selectOption({ label: 'Gratis ausspielen' });
    await button(page, 'Auslassen').click();
    await page.waitForFunction(() =>
      localStorage['bgio-fathom:table:lessons'].includes('"step":11'),
    );
    await page.reload();
    await page.getByText('Zwei Fische für einen Taucher!').waitFor();
    await button(page, 'Auslassen').click();
    await button(page, 'Gegen Bots spielen').click();
    await page.locator('.felt [data-prompt=turn]').waitFor();
    expect(await page.locator('.fs-reef').count()).toBe(3);

    await page.goto(`${url}#lesson=chess`);
    await page.getByRole('link', { name: 'Haie & Riffe lernen ✓' }).waitFor();
  });

  test('one tap starts a game against a bot, at a pace that can be followed', async () => {
    const page = await devices.open(url, { speed: null, device: PHONE });
    expect(await outOfSight(page, '.go button')).toEqual([]);
    expect(await page.getByRole('radio', { name: 'Online' }).count()).toBe(0);
    expect(await faultsBesideBoard(page)).toEqual([]);
    await button(page, 'Play Finspan').tap();
    await prompt(page, 'turn').waitFor();
    expect(await outOfSight(page, '[data-prompt], .bar .button')).toEqual([]);

    // From the player's last click to the start of the bot's turn. A busy machine only lengthens it.
    await page.evaluate(() => {
      const list = document.querySelector('.fathom-history');
      const turns = () => list.textContent.split(/Coral (?:dives|plays)/).length;
      const before = turns();
      let clicked;
      addEventListener('click', () => (clicked = performance.now()), true);
      new MutationObserver(() => {
        if (turns() > before) document.body.dataset.gap ??= performance.now() - clicked;
      }).observe(list, { childList: true, subtree: true });
    });
    await playUntil(page, '[data-gap]');
    expect(Number(await page.getAttribute('body', 'data-gap'))).toBeGreaterThan(1000);
  });

  test('the built files ask for nothing outside their folder, and link to the other examples', async () => {
    const page = await devices.open(url);
    for (const name of ['the plain panel', 'a minimal custom UI']) {
      await page.getByRole('link', { name }).click();
      await page.getByRole('button', { name: /Deal/ }).first().waitFor();
      await page.goBack();
    }
    expect(page.requests.filter((each) => !each.startsWith(url))).toEqual([]);
  });

  test('Finspan’s options, house rules and seed reach the deal, and a bad one is named', async () => {
    const page = await devices.open(url);
    const options = { side: 'B', 'goals.1': 'eggPairs', startersDealt: 1, cardsDealt: 6 };
    await setTable(page, { seats: people('Ann', 'Ann'), options: { ...options, divers: 'many' } });
    expect(await textOf(page, '[role=alert]')).toContain('Two seats are named Ann');
    await page.getByLabel('Name in seat 2').fill('Ben');
    expect(await textOf(page, '[role=alert]')).toContain('“Turns a week” must be a whole number');
    await button(page, 'Play Finspan').click({ force: true });
    expect(await faultsBesideBoard(page)).toEqual([]);
    await startLocal(page, { options: { divers: 2, seed: 'reef' } });

    const rules = createFinspanRules();
    const table = { players: 2, goals: [null, 'eggPairs', null], startersDealt: 1, cardsDealt: 6 };
    const state = rules.setup({ ...table, divers: 2, seed: 'reef' });
    const [first] = rules.waitingOn(state);
    const dealt = rules.view(state, first).players[first].hand;
    expect(dealt).toHaveLength(7);
    expect(await textOf(page, '[data-prompt]')).toContain('2 divers left');
    expect(await textOf(page, '.fs-goals')).toContain(goalText('eggPairs'));
    for (const card of dealt) expect(await page.locator(`[data-card=${card}]`).count()).toBe(1);

    // Hands are open in Finspan, so the screen just follows the turn.
    await playUntil(page, `[data-prompt=turn] [data-seat="${1 - first}"]`);
    expect(await textOf(page, '.fathom-status')).toContain(['Ben', 'Ann'][first]);
  });

  test('bots answer an accusation, and the talk outlives a reload', async () => {
    const page = await devices.open(url);
    await startLocal(page, { game: 'Unfathomable', options: { seed: 'harbour' } });
    await playUntil(page, '[data-prompt=action]');
    const openTalk = () => page.locator('.uf-large-tabs button', { hasText: 'Talk' }).click();
    await openTalk();
    await page.locator('[data-says=suspect]').first().click();
    await page.locator('.uf-last-word', { hasText: 'I am no traitor!' }).waitFor();
    const lines = () => page.locator('.uf-transcript .uf-quote').allTextContents();
    const before = await lines();

    await expect
      .poll(async () => {
        await page.reload();
        await openTalk();
        return lines();
      }, PATIENTLY)
      .toEqual(before);
  });

  test('Unfathomable’s options and home-made decks reach the deal', async () => {
    const page = await devices.open(url);
    const options = { 'characters.0': 'keilani', noCultist: true, difficulty: 'easier' };
    await setTable(page, { game: 'Unfathomable', players: 5, options });
    expect(await textOf(page, '[role=alert]')).toContain('“Cultist” is for 4 or 6 players');
    await setTable(page, { players: 4, options: { 'dials.food': 3, startingCards: 0 } });

    await upload(page, 'notes.json', 'mythos: none');
    await page.getByText('notes.json was not loaded. The file is not JSON').waitFor();
    await upload(page, 'bad.json', JSON.stringify({ items: [{ id: 'oar', name: 7 }] }));
    await page.getByText(/bad\.json was not loaded[^]*"oar": name/).waitFor();
    const items = ITEMS.map((item, n) => ({ ...item, name: `${HOSTILE} ${n}` }));
    await upload(page, 'ours.json', Buffer.from(`\ufeff${JSON.stringify({ items })}`, 'utf16le'));
    await page.getByText('Playing with ours.json (20 cards)').waitFor();
    // By this seed the person begins, so no bot's turn has moved a dial.
    await startLocal(page, { options: { seed: 'harbour' } });

    await prompt(page).waitFor();
    // U150 and U151, but for the food.
    const gauges = await textOf(page, '.uf-gauges');
    for (const dial of ['Fuel: 9', 'Food: 3', 'Sanity: 8', 'Souls: 9'])
      expect(gauges).toContain(dial);
    expect(await textOf(page, '[data-spot="seat:0"]')).toContain('Keilani');
    expect(await textOf(page, '.uf-play-area')).toContain(HOSTILE);
    await button(page, 'Hint').click();
    await page.locator('.fathom-note .fathom-hint-mark').waitFor();
    expect(await page.locator('img').count()).toBe(0);
    expect(await faultsBesideBoard(page)).toEqual([]);
  });

  test('one mythos card draws a warning, is added with a tick, and is forced into play', async () => {
    const page = await devices.open(url);
    await setTable(page, { game: 'Unfathomable', players: 3 });
    await upload(page, 'one.json', JSON.stringify({ mythos: [SQUALL] }));
    await page.getByText('the mythos deck has only 1 card in place of 70').waitFor();
    await page.getByLabel('Add the file’s cards').check();
    await page.getByRole('status').getByText('built-in cards and one.json (1 card)').waitFor();
    expect(await page.locator('.card-picker .warning').count()).toBe(0);

    await startLocal(page, {
      options: { 'characters.0': 'keilani', 'force.0': 'squall', seed: 'squall' },
    });
    await playUntil(page, '[data-prompt=contribute]');
    expect(await textOf(page, '[data-prompt=contribute]')).toContain('Squall');
  });

  test('a Finspan card file is read in each form, with its warnings or all its errors', async () => {
    const page = await devices.open(url);
    await setTable(page, {
      seats: [
        [HOSTILE, 'person'],
        ['Coral', 'heuristic'],
      ],
    });
    const forms = ['community.json', 'community.xlsx', 'utf-16.tsv', 'windows-1252.csv'];
    for (const name of ['format-1.json', ...forms]) {
      await page.locator('[type=file]').setInputFiles(cardFile(name));
      await page.getByText(new RegExp(`Playing with ${name} \\(\\d+ cards\\)`)).waitFor();
    }
    expect(await textOf(page, '.warning')).toContain('read as Windows-1252');

    const csv = readFileSync(cardFile('community.csv'), 'utf8');
    await upload(page, 'typos.csv', csv.replace(',550,', ',long,').replace(',1200,', ',huge,'));
    await page.getByText(/typos\.csv was not loaded[^]*Tiger Shark[^]*Basking Shark/).waitFor();
    await upload(page, 'huge.csv', Buffer.alloc(5 * 2 ** 20 + 1));
    await page.getByText('huge.csv was not loaded. The file is over the limit of 5 MB.').waitFor();
    expect(await textOf(page, '.card-picker [role=status]')).toContain('windows-1252.csv');

    await upload(page, 'ours.csv', csv.replace('Lookdown', HOSTILE));
    await page.getByText('Playing with ours.csv').waitFor();
    await setTable(page, { players: 3 });
    expect(await textOf(page, '.go [role=alert]')).toContain('lower “Starter cards dealt”');
    await startLocal(page, { players: 2, options: { divers: 1, seed: 'files' } });
    await page.reload();

    // The set has four starters, so each of them is dealt.
    await prompt(page).waitFor();
    expect((await story(page)).join()).toMatch(/is dealt[^.]*<img src=x/);
    await playUntil(page, '.fs-sheet [data-won]');
    expect(await page.locator('img, .problem').count()).toBe(0);
  });

  test('Sharks & Reefs is switched on, with its goals, a bot and a hint, and outlives a reload', async () => {
    const page = await devices.open(url);
    const options = {
      'expansions.0': 'sharksAndReefs',
      side: 'B',
      'goals.1': 'coral',
      divers: 2,
      seed: 'coral',
    };
    await startLocal(page, { options });
    await playUntil(page, '[data-prompt=reef]');
    await page.reload();
    await prompt(page, 'reef').waitFor();
    await button(page, 'Hint').click();
    await page.locator('.fathom-note .fathom-hint-mark').waitFor();
    await playUntil(page, '.fs-sheet [data-won]');
    expect(await textOf(page, '.fs-sheet')).toContain('Full reefs');
  });

  test('From the Abyss is switched on, with bots, and outlives a reload', async () => {
    const page = await devices.open(url);
    const options = { 'expansions.0': 'fromTheAbyss', seed: 'abyss' };
    await startLocal(page, { game: 'Unfathomable', options });
    await playUntil(page, '[data-prompt=action]');
    await page.reload();
    await prompt(page, 'action').waitFor();
    expect(await textOf(page, '.fathom-board')).toContain('in the ally deck');
  });

  test('a solo game is played to its end against the Nautoma, and can be played again', async () => {
    const page = await devices.open(url);
    const options = { solo: 4, ravel: 3, divers: 1, seed: 'alone' };
    await startLocal(page, { players: 'Solo', options });
    expect(await textOf(page, '.fs-nautoma')).toMatch(/level 4[^]*Ravel/i);
    await playUntil(page, '.fs-sheet [data-won]');
    expect(await textOf(page, '.fs-sheet')).toContain('Nautoma');

    await button(page, 'Play again').click();
    await page.getByText('Week 1, 1 diver left').waitFor();
    await page.getByRole('link', { name: 'back to the start' }).click();
    await page.getByRole('link', { name: 'See the end' }).click();
    await page.locator('.fs-sheet [data-won]').waitFor();
  });

  test('a reload resumes the match, a second tab takes it over, and it can be deleted', async () => {
    const page = await devices.open(url);
    await startLocal(page, { options: { divers: 1, seed: 'reload' } });
    await playUntil(page, '[data-scored]');
    await playUntil(page, '[data-prompt=turn]');
    const before = [await promptId(page), await story(page), await textOf(page, '.fs-ocean')];
    await page.reload();
    expect([await promptId(page), await story(page), await textOf(page, '.fs-ocean')]).toEqual(
      before,
    );

    const second = await devices.secondTab(page);
    await page.getByText('This match has moved to another tab').waitFor();
    expect(await promptId(second)).toBe(before[0]);
    await playUntil(second, '[data-scored] ~ [data-scored]');

    await second.goto(url);
    await button(page, 'Play it here').click();
    await prompt(page).waitFor();
    expect(await textOf(second, '.resume small')).toMatch(/Week 3/);
    second.once('dialog', (dialog) => dialog.dismiss());
    await button(second, 'Delete').click();
    expect(await prompt(page).count()).toBe(1);
    second.once('dialog', (dialog) => dialog.accept());
    await button(second, 'Delete').click();
    await page.getByText('This match is not here').waitFor();
  });

  test('a browser that stores nothing still plays, and says that a reload would lose the match', async () => {
    const before = () => {
      for (const name of ['localStorage', 'indexedDB']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      }
    };
    const page = await devices.open(url, { before });
    await startLocal(page, { players: 'Solo' });
    await page.getByText('a reload would lose it').waitFor();
    await prompt(page, 'turn').waitFor();
  });

  test('bots and hints think in one worker, each from its own seat’s view', async () => {
    const before = () => {
      const { postMessage } = Worker.prototype;
      window.asked = [];
      Worker.prototype.postMessage = function (message, ...rest) {
        const { level, view } = message.argumentList[0].value;
        window.asked.push(`${view.seat} ${level}`);
        postMessage.call(this, message, ...rest);
      };
    };
    const page = await devices.open(url, { before });
    const seats = [
      ['Ann', 'random'],
      ['Ben', 'person'],
      ['Cy', 'search'],
      ['Di', 'heuristic'],
    ];
    await startLocal(page, { seats, options: { divers: 1, seed: 'minds' } });
    await playUntil(page, '[data-scored]');
    await playUntil(page, '[data-prompt=turn]');
    const asked = async () => [...new Set(await page.evaluate('asked'))].sort();
    expect(await asked()).toEqual(['0 random', '2 search', '3 heuristic']);

    await button(page, 'Hint').click();
    await page.getByText(/Hint (Play|Dive) .*\. .+/).waitFor();
    expect(await page.locator('[data-target] .fathom-hint-mark').count()).toBeGreaterThan(0);
    expect(await asked()).toContain('1 search');
    expect(page.workers()).toHaveLength(1);
    await playUntil(page, `[data-prompt-id]:not([data-prompt-id="${await promptId(page)}"])`);
    expect(await page.locator('.fathom-hint-mark').count()).toBe(0);
  });

  test('the Debug Panel is switched on in the menu, and its moves show on the board', async () => {
    const page = await devices.open(url);
    await startLocal(page, { players: 'Solo' });
    const panel = page.locator('.debug-panel');
    expect(await panel.count()).toBe(0);
    await inMenu(page, async (menu) => {
      expect(await faultsBesideBoard(page)).toEqual([]);
      await menu.getByLabel('Debug Panel').check();
    });
    await page.reload();

    await panel.locator('.move', { hasText: 'dive' }).locator('.arg-field').focus();
    await page.keyboard.insertText("{ site: 'purple' }");
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await story(page)).join(), PATIENTLY).toMatch(/dives.* purple/);
    await inMenu(page, (menu) => menu.getByLabel('Debug Panel').uncheck());
    expect(await panel.count()).toBe(0);
  });

  test('behind the curtain the page is just what it is when nobody has sat down', async () => {
    const page = await devices.open(url);
    const options = { 'characters.0': 'beatrice', seed: 'velvet' };
    await startLocal(page, { game: 'Unfathomable', seats: people('Ann', 'Ben', HOSTILE), options });
    expect(await faultsBesideBoard(page)).toEqual([]);
    const everything = () => textOf(page, 'body');

    const sitters = new Set();
    let cardsSeen = 0;
    for (let passes = 1; passes <= 4; passes++) {
      const name = (await textOf(page, '.curtain .primary')).replace('I am ', '');
      if (passes > 1) expect(await textOf(page, '.missed')).toContain([...sitters].at(-1));
      await button(page, `I am ${name}`).click();
      expect(await textOf(page, '.uf-crew')).toContain(`${name} (you)`);
      expect(await prompt(page).count()).toBe(1);
      sitters.add(name);
      cardsSeen += (await hand(page)).length;
      if (passes === 4) {
        await inMenu(page, (menu) => menu.getByLabel('Debug Panel').check());
        await button(page, 'Hint').click();
        await page.locator('.fathom-note .fathom-hint-mark').waitFor();
      }
      await playUntil(page, '.curtain');
      expect(await page.locator('.uf-own, .uf-loyalty, .fathom-hint-mark, img').count()).toBe(0);
    }
    const afterPlay = await everything();
    await page.reload();
    await page.locator('.debug-panel .tree').first().waitFor();
    expect(await everything()).toBe(afterPlay);
    expect(await textOf(page, '.debug-panel .tree')).toMatch(/seat: ?null/);
    expect(sitters.size).toBe(3);
    expect(cardsSeen).toBeGreaterThan(0);

    await button(page, 'Look at the open table first').click();
    await page.locator('.notice .button:not(.primary)').first().click();
    expect(await page.locator('.uf-loyalty').count()).toBe(1);
    await button(page, 'Hide my cards').click();
    expect(await page.locator('.uf-own').count()).toBe(0);
  });

  test('the server of `npm start` plays both games, with React’s checks on', async () => {
    const examples = await serveExamples();
    try {
      const page = await devices.open(examples.url);
      await startLocal(page, { options: { divers: 1, seed: 'checks' } });
      await playUntil(page, '[data-scored]');
      await page.getByRole('link', { name: 'back to the start' }).click();
      await startLocal(page, { game: 'Unfathomable', options: { seed: 'checks' } });
      await playUntil(page, '.uf-held');
      await devices.checkAndClose();
    } finally {
      await examples.stop();
    }
  });
});
