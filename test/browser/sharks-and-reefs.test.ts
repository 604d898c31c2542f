import { finspanPosition, finspanRulesFor } from 'bgio-fathom/testing';
import isMatch from 'lodash/isMatch.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import { answer } from './finspan-player';
import { DESKTOP, openDealt, PHONE, seriousFaults, servePage, shoot, THRIFTY } from './harness';
import { BY } from './player';

const state = finspanPosition({
  expansions: ['sharksAndReefs'],
  week: 2,
  goals: [null, 'coral', null],
  players: [
    {
      hand: [
        'bluestreak-cleaner-wrasse',
        'reef-stonefish',
        'trumpetfish',
        'neon-goby',
        'mandarinfish',
        'greenland-shark',
      ],
      reefs: { blue: 2, purple: 6, green: 1 },
      ocean: {
        green0: { fish: 'angelshark', eggs: 1 },
        blue4: { eggs: 1 },
        purple1: { school: true },
        blue2: { young: 2 },
      },
    },
    { hand: [] },
  ],
});

/** The move, its arguments, and what to pick. The rival spends each turn on an empty column. */
const RIVAL = [['dive', { site: 'green' }], ['skip'], ['skip']];
const ANSWERS = [
  ['playFish', { card: 'bluestreak-cleaner-wrasse', space: 'blue0' }],
  ['playFish', { card: 'reef-stonefish', space: 'blue1' }],
  ['addCoral', { reef: 'green' }],
  ['feed', { card: 'neon-goby', space: 'green0' }],
  ...RIVAL,
  ['playFish', { card: 'trumpetfish', space: 'purple0' }],
  ['payEggs', {}, ['blue4']],
  ['scatter', { from: 'purple1' }, ['blue2', 'green2', 'blue5', 'green5']],
  ['addCoral', { reef: 'blue' }],
  ...RIVAL.slice(0, 2),
  ['dive', { site: 'green' }],
  ['skip'],
  ['skip'],
  ['buyCoral', { card: 'greenland-shark' }],
];

describe.skipIf(lacksChromium())('Sharks & Reefs on FinspanBoard', () => {
  let site;
  beforeAll(
    async () => void (site = await servePage(new URL('./finspan-page.ts', import.meta.url))),
  );
  afterAll(() => site?.stop());

  const open = (device, props) =>
    openDealt(
      site,
      { options: { from: state }, players: 2, props: { eventMs: 0, ...props } },
      { ...device, ...THRIFTY, reducedMotion: 'reduce' },
    );

  test.each([
    ['mouse', DESKTOP],
    ['touch', PHONE],
    ['keyboard', DESKTOP],
  ])('its prompts are answered by %s', async (way, device) => {
    const page = await open(device);
    const rules = finspanRulesFor(state);
    let now = state;
    for (const [n, [move, args = {}, ids]] of ANSWERS.entries()) {
      const { seat, prompt } = await page.evaluate(() => window.board.G);
      const option = prompt.options.find((each) => isMatch(each, { move, args }));
      expect(option, `${move} at "${prompt.text}"`).toBeDefined();
      await shoot(page, `reefs-${way}`, n * 12);
      if (move === 'feed') expect(await seriousFaults(page)).toEqual([]);
      await answer(page, BY[way], option, ids);
      now = rules.apply(now, seat, { move, args: { ...args, ...(ids && { spaces: ids }) } }).state;
    }
    const { players, expansions } = rules.view(now, null);
    expect(await page.evaluate(() => window.board.G)).toMatchObject({ players, expansions });
    expect(await page.locator('.fs-reef-coral > :not([data-empty])').count()).toBe(3 + 6 + 3);
    await page.getByRole('button', { name: 'Scores', exact: true }).click();
    expect(
      await page.getByRole('row', { name: 'Full reefs' }).locator('td').allTextContents(),
    ).toEqual(['8', '0']);
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('a tap on a reef or a dive bonus says what it is', async () => {
    const page = await open(PHONE);
    const reading = () => page.locator('.fs-reading').innerText();
    await page.tap('.fs-reef[data-reef=blue]');
    expect(await reading()).toMatch(/^The blue reef: 2 of 6 coral\. On a dive, one costs 1 egg/);
    await shoot(page, 'reefs-read', 0);
    await page.locator('.fs-bonus[data-site=blue]').first().tap();
    expect(await reading()).toMatch(/^The blue sunlight bonus: draw/);
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('a match that begins from a later state still has its cards', async () => {
    const dived = finspanRulesFor(state).apply(state, '0', {
      move: 'dive',
      args: { site: 'blue' },
    });
    const page = await openDealt(site, { options: { from: dived.state }, players: 2 }, DESKTOP);
    expect(await page.locator('.fs-held .fs-name').allTextContents()).toContain('Neon Goby');
    await page.close();
  });

  test('a board that was not handed it offers buttons, and keeps the English', async () => {
    const page = await open(DESKTOP, { expansions: [], confirm: false });
    await BY.mouse(page, '.fs-site[data-site=blue]');
    await page.getByRole('button', { name: 'Buy a coral, paying from blue 4' }).click();
    await page.getByText('adds a coral to the blue reef, which now has 3').first().waitFor();
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
