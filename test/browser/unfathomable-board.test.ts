import { unfathomablePosition, unfathomableRulesFor } from 'bgio-fathom/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import {
  DESKTOP,
  openDealt,
  outOfSight,
  PHONE,
  promptSpill,
  REACT_18,
  seriousFaults,
  servePage,
  widenFont,
  NAMES,
  showPosition,
} from './harness';
import { BY, PENDING } from './player';
import { played } from './unfathomable-games';
import { held, spot } from './unfathomable-player';
import { inCheck, inWindow, lose, seats } from './unfathomable-positions';

const MARKUP = '<img src=x onerror=console.error(1)>';
const SMALL = { deviceScaleFactor: 0.25 };
const AWAKENED = ['fog-bank', 'rainstorm'];

const textOf = (page, selector) => page.locator(selector).textContent();
const textsOf = (page, selector) => page.locator(selector).allTextContents();
/** All that is in the page. A new board may number its SVG ids anew. */
const markupOf = async (page) => (await page.locator('main').innerHTML()).replace(/:r\w+:/g, '');

// The games in unfathomable-play.test.ts are played on React 19.
describe.skipIf(lacksChromium())('UnfathomableBoard, on React 18', () => {
  let site;
  let page;
  beforeAll(async () => {
    site = await servePage(new URL('./unfathomable-page.ts', import.meta.url), {
      aliases: REACT_18,
    });
    page = await site.open(
      { players: 3, seat: '0', props: { names: NAMES, eventMs: 0 } },
      { ...DESKTOP, ...SMALL },
    );
  });
  afterAll(async () => {
    const errors = page?.errors;
    await site?.stop();
    expect(errors).toEqual([]);
  });

  const show = (spec, seat = '0', more = {}) =>
    showPosition(page, unfathomablePosition(spec), seat, more);

  /** Runs `look` on a page of its own, with a real match that starts at a position. */
  async function inMatch({ from, seat, props, device = DESKTOP }, look) {
    const setup = {
      options: { from },
      players: from.seats.length,
      seat,
      props: { names: NAMES, eventMs: 0, ...props },
    };
    const own = await openDealt(site, setup, { ...device, ...SMALL, reducedMotion: 'reduce' });
    await look(own);
    expect(own.errors).toEqual([]);
    await own.close();
  }

  test('the map shows every figure where it is, in pictures and in words', async () => {
    await show({
      players: seats({ space: 'deck-3' }, { space: 'brig' }),
      deepOnes: { 'deck-3': 4, deep: 1 },
      passengers: { 'deck-3': 1 },
      monarchs: { dagon: 'water-2' },
      damage: { galley: 'structural-will' },
    });
    const words = (space) => textOf(page, `${spot(`space:${space}`)} .fathom-unseen`);
    expect(await words('deck-3')).toContain('Deck 3: Ada, 4 Deep Ones, 1 passenger');
    expect(await textOf(page, `${spot('space:deck-3')} .uf-crowd b`)).toBe('4');
    expect(await words('brig')).toBe('Brig: Bruno');
    expect(await words('deep')).toBe('The Deep: Mother Hydra, 1 Deep One');
    expect(await page.locator(`${spot('space:water-2')} [data-figure=dagon]`).count()).toBe(1);
    await page.hover(spot('space:galley'));
    expect(await textOf(page, '.uf-reader')).toContain('discard will cards worth 3 or more');
    await page.mouse.move(0, 0);
  });

  test('a check shows its stakes, who added how many cards, and then the pile and the record', async () => {
    const players = seats(
      { hand: ['L2', 'I1'] },
      { hand: ['L4', 'W2'] },
      { character: 'samira', hand: ['O1'] },
    );
    const steps = played(
      inCheck({ players }),
      ['contribute', {}, ['L4', 'W2']],
      ['contribute', {}, []],
      ['contribute', {}, ['L2']],
    );
    await showPosition(page, steps[1].after, '0', { log: steps[1].log });
    expect(await textOf(page, '.uf-mythos')).toMatch(
      /Dead Calm.*Target 5LoreWillPass.*Fail Lose 1 food/,
    );
    expect(await textsOf(page, '.uf-check li')).toEqual(['Ada ?', 'Bruno 2', 'Chen 0', 'Chaos 2']);
    expect(await textsOf(page, '.uf-worth')).toEqual(['−1', '+2']);
    await BY.mouse(page, held('L2'));
    expect(await textOf(page, '[data-confirm]')).toBe('Add 1 card (+2)');

    await showPosition(page, steps[2].after, null, { log: steps[2].log });
    expect((await textsOf(page, '.uf-reveal .uf-chit')).sort()).toEqual([
      '+1',
      '+2',
      '+2',
      '+4',
      '−2',
    ]);
    expect(await textsOf(page, '.uf-verdict')).toEqual(['✓ Passed 7 vs 5', '✓ Passed 7 vs 5']);
    expect(await textsOf(page, '.uf-record .uf-shares li')).toEqual([
      'Ada 1',
      'Bruno 2',
      'Chen 0',
      'Chaos 2',
    ]);
  });

  test('colour is never the only sign', async () => {
    const hand = ['I1', 'L1', 'O1', 'S1', 'T3', 'W1'];
    const characters = ['jamie', 'jeanne', 'keilani', 'arjun', 'samira', 'william'];
    await show({
      players: characters.map((character, n) =>
        n === 0 ? { character, hand, revealed: 'hybrid' } : { character },
      ),
    });
    const shapes = async (selector) =>
      new Set(
        await page.$$eval(selector, (all) =>
          all.map((each) =>
            [...each.querySelectorAll('path')].map((path) => path.getAttribute('d')).join(),
          ),
        ),
      ).size;
    expect(await shapes('.uf-emblem')).toBe(6);
    expect(await shapes('.uf-map .uf-pawn')).toBe(6);
    expect(await textsOf(page, '.uf-member:has(.uf-flag) :is(strong, .uf-flag)')).toEqual([
      'Ada (you)',
      'Deciding',
    ]);

    const signs = await page.$$eval('.uf-space', (all) =>
      all.map((each) => [
        each.hasAttribute('data-target'),
        getComputedStyle(each.querySelector('.uf-place'), '::before').content.includes('◆'),
      ]),
    );
    expect(new Set(signs.map(String))).toEqual(new Set(['true,true', 'false,false']));
    await page.locator(`${held('T3')} .uf-mark`).waitFor();
    expect(await page.locator(`${held('S1')} .uf-mark`).count()).toBe(0);
    await BY.mouse(page, held('T3'));
    expect(await textOf(page, `${held('T3')} .uf-mark`)).toBe('✓');
  });

  test('a card is read before it is played, Escape puts it back, and arrows cross the map', async () => {
    await show({ players: seats({ hand: ['O1'] }) });
    await BY.keyboard(page, held('O1'));
    expect(await textOf(page, '.uf-asking')).toMatch(/Draw 2/);
    expect(await textOf(page, ':focus')).toBe('Play Watch and Learn (observation 1)');
    await page.keyboard.press('Escape');
    expect(await page.locator('[data-move=playCard]').count()).toBe(0);

    await BY.keyboard(page, spot('space:deck-5'));
    await page.keyboard.press('ArrowDown');
    expect(await textOf(page, '.uf-reader > p')).toBe('Water 5: empty');
    expect(await page.evaluate(() => window.sent)).toMatchObject([
      { move: 'move', args: { to: 'deck-5' } },
    ]);
  });

  test('nothing moves for a player who asks for reduced motion', async () => {
    await show(inCheck({ players: seats({ hand: ['L2'] }), reactions: 'fast' }));
    const moving = () =>
      page.$$eval(
        '.fathom *',
        (all) =>
          all
            .map((each) => getComputedStyle(each))
            .filter((style) => style.animationName !== 'none' || style.transitionDuration !== '0s')
            .length,
      );
    expect(await moving()).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await moving()).toBe(0);
  });

  test('the page is the same whatever the other seats hold, add and are', async () => {
    await page.mouse.move(0, 0);
    async function pagesWhen(hand, loyalties) {
      const players = seats(
        { hand: ['L2'], loyalty: ['human'] },
        { hand, loyalty: [loyalties[0]] },
        { hand: ['O1'], loyalty: [loyalties[1]] },
      );
      const [{ after, log }] = played(inCheck({ players }), ['contribute', {}, [hand[0]]]);
      const pages = [];
      for (const seat of ['0', null, '1']) {
        await showPosition(page, after, seat, { log });
        pages.push(await markupOf(page));
      }
      return pages;
    }
    const loyal = await pagesWhen(['L4', 'S3'], ['human', 'hybrid']);
    const disloyal = await pagesWhen(['S4', 'L1'], ['hybrid', 'human']);
    expect(loyal.map((markup, n) => markup === disloyal[n])).toEqual([true, true, false]);
  });

  test('U31, U32: Reveal offers only what the loyalty deck holds, and waits for the first card', async () => {
    await show({ turn: 2, players: seats() });
    await BY.mouse(page, spot('loyalty'));
    expect(await textsOf(page, '[data-reveal]')).toEqual(['Show a Hybrid card']);
    await show({ setup: 'learning', turn: 1, players: seats() });
    expect(await page.getByRole('button', { name: 'Reveal…' }).count()).toBe(0);
  });

  test('a seat’s own loyalty is in the page only while its card is held down', async () => {
    async function pagesOf(card) {
      await show({ turn: 2, players: seats({ loyalty: [card] }) });
      const asked = await markupOf(page);
      await BY.mouse(page, spot('loyalty'));
      await page.mouse.move(0, 0);
      return [asked, await markupOf(page)];
    }
    const human = await pagesOf('human');
    await BY.mouse(page, '[data-reveal=hybrid]');
    expect(await textOf(page, '[role=alert]')).toBe('You hold no such card.');
    await page.mouse.move(0, 0);
    expect(await pagesOf('hybrid')).toEqual(human);

    const secrets = () => textsOf(page, '.uf-secrets strong');
    await page.hover('.uf-loyalty button');
    expect(await secrets()).toEqual([]);
    const { mouse, keyboard } = page;
    for (const [hold, release] of [
      [() => mouse.down(), () => mouse.up()],
      [() => keyboard.down('Space'), () => keyboard.up('Space')],
      [() => mouse.down(), () => mouse.move(0, 0)],
      [() => keyboard.down('Enter'), () => keyboard.press('Tab')],
    ]) {
      await hold();
      await expect.poll(secrets).toEqual(['Your loyalty: Hybrid']);
      await release();
      await expect.poll(secrets).toEqual([]);
    }
    await Promise.all([mouse.up(), keyboard.up('Enter')]);
  });

  test('a loyalty card that a seat is given is named neither in the ticker nor in the history', () => {
    const players = seats({ loyalty: ['hybrid', 'hybrid'] }, { loyalty: ['human', 'human'] });
    const spec = { players: [...players, {}, {}], waypoints: AWAKENED };
    const [, gift] = played(spec, ['reveal'], ['chooseSeat', { seat: '1' }]);
    return inMatch({ from: gift.state, seat: '1', device: PHONE }, async (phone) => {
      await phone.evaluate((option) => window.moveAs('0', option), gift.decision.option);
      await phone.getByRole('button', { name: 'History' }).click();
      const told = phone.locator('[data-event=loyaltyGiven]');
      expect(await told.textContent()).toBe('Ada gives Bruno 1 loyalty card.');

      const { x, y } = await phone.locator('.uf-loyalty button').boundingBox();
      const touch = await phone.context().newCDPSession(phone);
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 20, y: y + 30 }],
      });
      expect(await textOf(phone, '.uf-secrets')).toMatch(
        /Your loyalty: Hybrid.*Ada gives Bruno Hybrid/,
      );
      expect(await outOfSight(phone, '.uf-secrets')).toEqual([]);
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await phone.locator('.uf-secrets').waitFor({ state: 'detached' });
    });
  });

  test('players and home-made cards that are named with markup stay text', async () => {
    const named = (id, rest) => [{ id, name: `${id} ${MARKUP}`, ...rest }];
    const extraCards = {
      items: named('item', { action: { effects: lose('fuel') } }),
      spells: named('spell', { effects: lose('fuel') }),
      waypoints: named('waypoint', { distance: 2, effects: [] }),
    };
    const players = seats({ items: ['item'], hand: ['L2'] });
    const names = [MARKUP, MARKUP, MARKUP];
    const table = {
      players,
      extraCards,
      waypoints: ['waypoint'],
      titles: { keeper: '0' },
      dials: { food: 1 },
      decks: { spells: ['spell'] },
    };
    const spec = { ...inCheck(table, MARKUP), step: 'actions' };
    const [casting] = played(spec, ['use', { id: 'keeper' }]);
    const [checking, ended] = played(spec, ['endActions'], ['contribute', {}, []]);

    for (const [{ after, log }, parts] of [
      [
        casting,
        {
          '.uf-gallery': 'spell',
          '.uf-play-area': 'item',
          '.uf-route': 'waypoint',
          '.uf-crew': '',
        },
      ],
      [checking, { '.uf-mythos': '', '.uf-check': '', '.uf-asking': '' }],
      [ended, { '.uf-ledger tbody': '', '.uf-unmasked': '' }],
    ]) {
      await showPosition(page, after, '0', { log, names });
      for (const [part, card] of Object.entries(parts))
        expect(await textOf(page, part)).toContain(`${card} ${MARKUP}`.trim());
      expect(await outOfSight(page, '[data-prompt], [data-target]')).toEqual([]);
      expect(await page.locator('img').count()).toBe(0);
    }
  });

  test('a window does not show who has yet to answer it', async () => {
    const state = inWindow('O3');
    const rules = unfathomableRulesFor(state);
    expect(rules.waitingOn(state)).toEqual(['1', '2']);
    const pages = [];
    for (const now of [
      state,
      ...['1', '2'].map(
        (seat) => rules.apply(state, seat, { move: 'react', args: { use: 'pass' } }).state,
      ),
    ]) {
      // A pass makes no event, so a match's log reads as it did before.
      await showPosition(page, now, '0', { log: [] });
      pages.push(await markupOf(page));
    }
    expect(new Set(pages).size).toBe(1);
    expect(await textOf(page, '[role=status]')).toBe('A reaction window is open');
    expect(await textOf(page, '.uf-suspense')).toContain('Ada defeats a Deep One in the Galley');
    expect(await page.locator('[data-deciding]').count()).toBe(0);
  });

  test('a spectator sees the table, and nothing to answer', async () => {
    await show({ players: 6, current: '2' }, null);
    expect(await textOf(page, '[role=status]')).toBe('Waiting for Chen');
    expect(await page.locator('[data-target], .uf-held, .uf-loyalty').count()).toBe(0);
    expect(await outOfSight(page, '.uf-prompt, .uf-member, .uf-space, .uf-dial')).toEqual([]);
    expect(await seriousFaults(page)).toEqual([]);
  });

  test('many answers in a wide font fit a phone, and on a lower one stay clear of the hand', () => {
    const from = unfathomablePosition({
      players: seats({ character: 'william', space: 'chapel', feat: true, hand: ['L2', 'W1'] }),
      tracks: { ritual: 2 },
      titles: { keeper: '0' },
    });
    return inMatch({ from, seat: '0', device: PHONE }, async (phone) => {
      await phone.setViewportSize({ width: 390, height: 844 });
      await widenFont(phone);
      expect(await phone.locator('.uf-answers button').count()).toBeGreaterThan(6);
      expect(await outOfSight(phone, '[data-prompt], [data-target]')).toEqual([]);
      await phone.setViewportSize({ width: 360, height: 600 });
      expect(await promptSpill(phone)).toBe(0);
    });
  });

  test('the ticker is up to date at a prompt, and else plays events out until it is skipped', () => {
    const spec = {
      players: seats({ space: 'galley' }),
      deepOnes: { galley: 1 },
      rolls: [8],
      decks: { mythos: ['M07'] },
      reactions: 'fast',
    };
    return inMatch(
      { from: unfathomablePosition(spec), seat: '0', props: { eventMs: 600_000 } },
      async (own) => {
        await BY.mouse(own, '[data-move=attack]');
        await BY.mouse(own, PENDING);
        expect(await textOf(own, '.fathom-ticker p')).toMatch(/attacks.* 8/);
        await BY.mouse(own, '[data-move=endActions]');
        await BY.mouse(own, PENDING);
        const first = await textOf(own, '.fathom-ticker p');
        await own.getByRole('button', { name: /^Skip \d+ more/ }).click();
        expect(await textOf(own, '.fathom-ticker p')).not.toBe(first);
        await own.evaluate(() => window.setProps({ isConnected: false }));
        await own.getByText('Connection lost').waitFor();
      },
    );
  });

  // Last, as the page's clock stays stopped.
  test('the countdown looks and lasts the same whatever the hand holds', async () => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(600_000);
    async function windowWith(card, act) {
      await showPosition(page, inWindow(card), '1');
      const countdown = await page.locator('.fathom-countdown').innerHTML();
      await act?.();
      const sent = [];
      for (const ms of [3999, 1]) {
        await page.clock.runFor(ms);
        await page.clock.runFor(0);
        sent.push(await page.evaluate(() => window.sent.map(({ args }) => args.use)));
      }
      return { countdown, sent };
    }
    const empty = await windowWith('O1');
    expect(empty.sent).toEqual([[], ['pass']]);
    expect(await windowWith('O3')).toEqual(empty);
    const choose = () => BY.mouse(page, '.uf-prompt :nth-child(2 of [data-move=react])');
    expect(await windowWith('O3', choose)).toEqual({ ...empty, sent: [[], ['keenInsight']] });
    const wait = () => BY.mouse(page, '.fathom-countdown button');
    expect(await windowWith('O1', wait)).toEqual({ ...empty, sent: [[], []] });
  });
});
