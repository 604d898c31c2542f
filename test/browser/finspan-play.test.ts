import { createBot } from 'bgio-fathom/bots';
import { createFinspanRules, FINSPAN_CARDS, isFinal } from 'bgio-fathom/finspan';
import { finspanPosition, finspanRulesFor } from 'bgio-fathom/testing';
import isMatch from 'lodash/isMatch.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { lacksChromium } from '../support/needs';
import { fish } from './finspan-games';
import { answer } from './finspan-player';
import { DESKTOP, PHONE, seriousFaults, servePage, shoot, THRIFTY } from './harness';
import { BY, reached } from './player';

const PAGE = new URL('./finspan-page.ts', import.meta.url);
const STILL = { ...THRIFTY, reducedMotion: 'reduce' };

const cards = [
  ...FINSPAN_CARDS,
  fish('glutton', {
    cost: { cards: 1, eggs: 1, young: 1, schools: 1 },
    gain: { type: 'icons', icons: ['recover', 'egg', 'hatch', 'young', 'move', 'move', 'consume'] },
  }),
  fish('scout', { when: 'gameEnd', gain: { type: 'playFish', area: 'sunlight' } }),
  fish('layer', { gain: { type: 'eggOnEach', match: 'sunlight' } }),
  fish('diver', { when: 'ifActivated' }),
  ...['spare-1', 'spare-2', 'spare-3'].map((id) => fish(id, { lengthCm: 5 })),
];

const lastTurns = {
  cards,
  confirmTurns: true,
  week: 4,
  turn: 6,
  players: [
    { ocean: { blue0: { fish: 'diver' } } },
    {
      hand: ['glutton', 'layer', 'spare-1', 'spare-2', 'spare-3'],
      ocean: {
        blue0: { fish: 'scout', eggs: 1 },
        green1: { eggs: 1 },
        blue2: { young: 2 },
        purple2: { young: 1, school: true },
        green5: { school: true },
      },
    },
  ],
};

/** The prompt's kind, the move, its arguments, and what to pick. It ends the game. */
const EVERY_ANSWER = [
  ['start', 'start'],
  ['turn', 'dive', { site: 'blue' }],
  ['draw', 'draw'],
  ['draw', 'skip'],
  ['draw', 'skip'],
  ['draw', 'skip'],
  ['endTurn', 'endTurn'],
  ['turn', 'playFish', { card: 'layer', space: 'purple0' }],
  ['eggOnEach', 'takeBack'],
  ['turn', 'playFish', { card: 'glutton', space: 'purple1' }],
  ['pay', 'payCards', {}, ['spare-2']],
  ['pay', 'payEggs', {}, ['green1']],
  ['pay', 'payYoung', {}, ['purple2']],
  ['pay', 'paySchools', {}, ['green5']],
  ['benefit', 'hatch', { space: 'blue0' }],
  ['benefit', 'recover', { card: 'spare-2' }],
  ['benefit', 'layEgg', { space: 'purple1' }],
  ['benefit', 'addYoung', { space: 'green4' }],
  ['benefit', 'moveSchool', { from: 'purple2', to: 'purple3' }],
  ['benefit', 'moveYoung', { from: 'blue2', to: 'blue1' }],
  ['benefit', 'consume', { card: 'spare-3' }],
  ['endTurn', 'endTurn'],
  ['gameEnd', 'useAbility', { card: 'scout' }],
  ['playAnother', 'playFish', { card: 'layer', space: 'green0' }],
  ['eggOnEach', 'layEggs', {}, ['green0', 'blue0']],
];

const tableOf = (page) => page.evaluate(() => window.board.G.players);
const lastLine = (page) => page.locator('.fs-sheet tfoot td').allTextContents();

describe.skipIf(lacksChromium())('playing on FinspanBoard', () => {
  let site, checked;
  beforeAll(async () => {
    [site, checked] = [await servePage(PAGE, { mode: 'production' }), await servePage(PAGE)];
  });
  afterAll(() => Promise.all([site?.stop(), checked?.stop()]));

  /**
   * A bot plays a match in Node, and each of its moves is made on the board too, but for those that
   * the board takes by itself. The page is loaded again as week 3 begins.
   */
  async function playWholeGame({ players, ...options }, device, press, props) {
    const page = await site.open({ options, players, props }, device);
    const { seed, ...table } = options;
    const rules = createFinspanRules(table);
    const bot = createBot({ game: 'finspan', level: 'random' });
    let state = rules.setup({ players, seed });
    await answer(page, press, { move: 'start', args: {} });

    const count = { moves: 1, taken: 0, reloads: 0 };
    for (; !rules.outcome(state); count.moves++) {
      const [seat] = rules.waitingOn(state);
      const view = rules.view(state, seat);
      const { kind, options: offered } = view.prompt;
      if (view.week === 3 && kind === 'turn' && count.reloads === 0) {
        const told = await page.locator('.fathom-history').textContent();
        await page.reload();
        await reached(page, count.moves);
        expect(await page.locator('.fathom-history').textContent()).toBe(told);
        count.reloads++;
      }
      const isChore = ['draw', 'eggOnEach', 'endTurn'].includes(kind);
      const costsTakeBack = offered.at(-1).move === 'takeBack' && isFinal(offered[0], view);
      const taken = isChore && !costsTakeBack;
      const decision = isChore ? { option: offered[0] } : bot(view, `${seed} ${count.moves}`);
      if (taken) await reached(page, count.moves + 1);
      else await answer(page, press, decision.option, decision.ids);
      count.taken += Number(taken);
      state = rules.apply(state, seat, moveOf(view.prompt, decision)).state;
      await shoot(page, `finspan-${seed}`, count.moves);
    }

    expect(await tableOf(page)).toEqual(rules.view(state, null).players);
    expect(count.reloads).toBe(1);
    expect(count.taken).toBeGreaterThan(0);
    expect(page.errors).toEqual([]);
    expect(page.requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
    return { page, outcome: rules.outcome(state) };
  }

  test('a whole game for two is played by clicks at 1440x900, with a reload', async () => {
    const props = { names: ['Ada', 'Bruno'], eventMs: 0 };
    const game = { players: 2, seed: 'clicks' };
    const { page, outcome } = await playWholeGame(game, { ...DESKTOP, ...STILL }, BY.mouse, props);

    expect(await lastLine(page)).toEqual(outcome.scores.map(({ total }) => String(total)));
    expect(await page.locator('.fs-sheet h2').textContent()).toContain(
      props.names[outcome.winners[0]],
    );
    expect(await seriousFaults(page)).toEqual([]);
    await page.close();
  });

  test('a whole solo game is played by touch at 390 px, with a reload', async () => {
    const game = { players: 1, seed: 'taps', solo: 3, ravel: 2, confirmTurns: true };
    const { page, outcome } = await playWholeGame(game, { ...PHONE, ...STILL }, BY.touch, {
      eventMs: 0,
    });

    expect(await page.locator('.fs-sheet thead th span').allTextContents()).toEqual([
      'Player 0',
      'Nautoma',
    ]);
    expect(await lastLine(page)).toEqual(
      [outcome.scores[0].total, outcome.nautoma.total].map(String),
    );
    expect(await page.getByRole('row', { name: 'Ravel' }).textContent()).toContain(
      `–${outcome.nautoma.ravel}`,
    );
    expect(await seriousFaults(page)).toEqual([]);
    await page.close();
  });

  test('a whole game is played by keyboard alone', async () => {
    const game = { players: 2, seed: 'keys', divers: 3, confirmTurns: true };
    const { page, outcome } = await playWholeGame(game, { ...DESKTOP, ...STILL }, BY.keyboard, {
      eventMs: 0,
    });
    expect(await lastLine(page)).toEqual(outcome.scores.map(({ total }) => String(total)));
    await page.close();
  });

  test('the answers below are of every kind, and make every move', () => {
    const rules = createFinspanRules();
    const used = (column) => [...new Set(EVERY_ANSWER.map((row) => row[column]))].sort();
    expect(used(1)).toEqual([...new Set(['start', 'takeBack', ...rules.moves])].sort());
    expect(used(0).join(' ')).toBe(
      'benefit draw eggOnEach endTurn gameEnd pay playAnother start turn',
    );
  });

  test.each([
    ['mouse', DESKTOP, 'payCards'],
    ['keyboard', DESKTOP, 'hatch'],
    ['touch', PHONE, 'recover'],
  ])('every kind of prompt is answered by %s alone', async (way, device, audited) => {
    let state = finspanPosition(lastTurns);
    const rules = finspanRulesFor(state);
    const options = { from: state, cards };
    const props = { autoTake: false, eventMs: 0 };
    // One pass is enough for the warnings of React's development build, which is slow.
    const served = way === 'mouse' ? checked : site;
    const page = await served.open({ options, players: 2, props }, { ...device, ...STILL });

    for (const [kind, move, args = {}, ids] of EVERY_ANSWER) {
      const { seat, prompt } = await page.evaluate(() => window.board.G);
      const option = prompt.options.find((each) => isMatch(each, { move, args }));
      expect([prompt.kind, option?.move]).toEqual([kind, move]);
      if (move === audited) expect(await seriousFaults(page)).toEqual([]);
      await answer(page, BY[way], option, ids);
      if (move === 'start') continue;
      const picked = ids ? { [option.pick.key]: ids } : {};
      state = rules.apply(state, seat, { move, args: { ...args, ...picked } }).state;
      expect(await tableOf(page)).toEqual(rules.view(state, null).players);
    }
    await BY[way](page, '.fs-sheet button');
    expect(await page.locator('.fs-sheet').count()).toBe(0);
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
