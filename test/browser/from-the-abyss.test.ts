import { unfathomablePosition } from 'bgio-fathom/testing';
import { createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss';
import isMatch from 'lodash/isMatch.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/needs';
import {
  DESKTOP,
  NAMES,
  openDealt,
  PHONE,
  seriousFaults,
  servePage,
  shoot,
  THRIFTY,
} from './harness';
import { BY } from './player';
import { answer } from './unfathomable-player';

const expansions = [fromTheAbyss];
const rules = createUnfathomableRules({ expansions });
const state = unfathomablePosition({
  expansions,
  reactions: 'fast',
  players: [
    { character: 'jamie', feat: false, space: 'boiler-room', items: [], hand: ['L3', 'W1', 'B4'] },
    { character: 'sardaana', feat: false, hand: ['I1', 'O2'] },
    { character: 'guillaume', hand: ['L3', 'W2'] },
  ],
  horrors: { shoggoth: 'boiler-room', spirit: 'deck-3', tendril: 'water-2' },
  allies: { soldier: 'galley' },
  passengers: { 'water-5': 1, 'deck-4': 1 },
  rolls: [7],
});

/** The Shoggoth is repelled, and then once more for cards. */
const ANSWERS = [
  ['attack', { target: 'shoggoth' }],
  ['chooseSpace', { space: 'deck-8' }],
  ['chooseCards', {}, ['L3', 'W1']],
  ['chooseSpace', { space: 'water-8' }],
];

describe.skipIf(lacksChromium())('From the Abyss on UnfathomableBoard', () => {
  let site;
  beforeAll(async () => void (site = await servePage(new URL('./abyss-page.ts', import.meta.url))));
  afterAll(() => site?.stop());

  test.each([
    ['mouse', DESKTOP],
    ['touch', PHONE],
  ])('a horror is repelled by %s', async (way, device) => {
    const page = await openDealt(
      site,
      { options: { from: state }, players: 3, props: { names: NAMES, eventMs: 0 } },
      { ...device, ...THRIFTY, reducedMotion: 'reduce' },
    );
    await shoot(page, `abyss-${way}`, 0);
    expect(await seriousFaults(page)).toEqual([]);
    let now = state;
    for (const [move, args, ids] of ANSWERS) {
      await page.waitForFunction(
        (wanted) => window.board.G.prompt?.options.some((each) => each.move === wanted),
        move,
      );
      const { prompt } = rules.view(now, '0');
      const option = prompt.options.find((each) => isMatch(each, { move, args }));
      await answer(page, BY[way], prompt, { option, ids });
      const made = { move, args: { ...option.args, ...(ids && { cards: ids }) } };
      now = rules.apply(now, '0', made).state;
      await page.waitForFunction(
        (text) => window.board.G.prompt?.text === text,
        rules.view(now, '0').prompt.text,
      );
    }
    const { horrors } = await page.evaluate(() => window.board.G.expansions.fromTheAbyss);
    expect(horrors.shoggoth).toBe('water-8');
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
