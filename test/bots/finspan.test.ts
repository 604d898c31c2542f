import { createBot } from 'bgio-fathom/bots';
import { createFinspanRules, finspanRules } from 'bgio-fathom/finspan';
import { simulate } from 'bgio-fathom/simulator';
import { finspanPosition, finspanRulesFor } from 'bgio-fathom/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { rivalsStanding } from '../../src/games/finspan/bot/evaluate';
import { ODD_CARDS } from '../finspan/odd-cards';
import { eggOnEach, fish, whenPlayed } from '../finspan/table';
import { mustApply } from '../support/random-play';

afterEach(() => vi.restoreAllMocks());

/** Seat 0's view when the game's last turn but one is its own. */
function lastTurn(player, extraCards) {
  const state = finspanPosition({ week: 4, turn: 6, players: [player, {}], extraCards });
  return { state, rules: finspanRulesFor(state) };
}

describe.each(['heuristic', 'search'])('the %s bot', (level) => {
  const bot = createBot({ game: 'finspan', level, iterations: 12 });

  test('plays its best fish on its last turn, and says why', () => {
    const cards = [
      fish('prize', { points: 9, cost: { cards: 1 } }),
      fish('minnow', { points: 1, cost: { cards: 1 } }),
    ];
    const { state, rules } = lastTurn({ hand: ['minnow', 'prize'] }, cards);
    const { option, why } = bot(rules.view(state, '0'), 'seed');
    expect(option).toMatchObject({ move: 'playFish', args: { card: 'prize' } });
    expect(why).toMatch(/^prize is worth 9 points\. Game end: /);
  });

  test('F48: puts a fish where its own ability gives it an egg, though two places look alike', () => {
    const layer = whenPlayed(eggOnEach('deepWater'), { zones: ['midnight'], band: 'green' });
    const cards = [fish('layer', { ...layer, points: 9 })];
    const { state, rules } = lastTurn({ hand: ['layer'] }, cards);
    expect(bot(rules.view(state, '0'), 'seed').option.args.space).toBe('green5');
  });

  test('F25: pays with a fine card that has nowhere to go, and keeps a plainer one', () => {
    const extraCards = [
      fish('costly', { cost: { cards: 1 } }),
      // No fish is shorter, so it can consume none.
      fish('stranded', { points: 8, lengthCm: 1, cost: { consume: true } }),
      fish('plain', { points: 6 }),
    ];
    const players = [{ hand: ['costly', 'stranded', 'plain'] }, {}];
    const start = finspanPosition({ week: 4, turn: 4, players, extraCards });
    const rules = finspanRulesFor(start);
    const { options } = rules.view(start, '0').prompt;
    const play = options.find(({ args }) => args.card === 'costly');
    const state = mustApply(rules, start, '0', play);
    expect(bot(rules.view(state, '0'), 'seed').ids).toEqual(['stranded']);
  });

  test('makes a school with its last move, as nothing scores more', () => {
    const ocean = { blue1: { young: 2 }, purple1: { young: 1 } };
    const { state: start, rules } = lastTurn({ hand: [], ocean });
    let state = start;
    while (rules.waitingOn(state)[0] === '0') {
      const view = rules.view(state, '0');
      state = mustApply(rules, state, '0', moveOf(view.prompt, bot(view, 'seed')));
    }
    expect(rules.view(state, '0').players[0].score.schools).toBe(6);
  });

  test('takes a custom set with the view, in a process that has not met it', async () => {
    const rules = createFinspanRules({ cards: ODD_CARDS });
    const view = rules.view(rules.setup({ players: 1, solo: 1, seed: 'a' }), '0');
    vi.resetModules();
    const { createBot: createFresh } = await import('../../src/catalog/create-bot');
    const fresh = createFresh({ game: 'finspan', level, iterations: 12 });
    expect(() => fresh(view, 'seed')).toThrow(/card set custom-/);
    expect(fresh(view, 'seed', ODD_CARDS)).toEqual(bot(view, 'seed'));
  });
});

describe('the search’s budget', () => {
  const view = finspanRules.view(finspanRules.setup({ players: 1, solo: 3, seed: 'budget' }), '0');
  const think = (budget) => createBot({ game: 'finspan', level: 'search', ...budget })(view, 'a');

  test('of iterations is shared among the options, whatever the clock says', () => {
    const usual = think({ iterations: 60 });
    expect(usual.playouts).toBeGreaterThanOrEqual(10);
    expect(usual.playouts).toBeLessThanOrEqual(30);
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000));
    expect(think({ iterations: 60 })).toEqual(usual);
  });

  test('of time is spent, and not overspent', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 1));
    expect(think({ ms: 50 }).playouts).toBeGreaterThan(3);
    expect(now).toBeGreaterThanOrEqual(50);
    expect(now).toBeLessThan(60);
  });

  test('may be gone before the first playout, and the heuristic’s choice stands', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
    expect(think({ ms: 1 }).playouts).toBe(0);
  });
});

test('the heuristic bot scores as a practised player does, far above the random one', async () => {
  const bots = ['heuristic', 'random'];
  const report = await simulate({ game: 'finspan', bots, games: 6, seed: 'test', workers: 1 });
  expect(report.bots.heuristic.winRate).toBe(1);
  expect(report.bots.heuristic.meanScore).toBeGreaterThan(100);
});

test('the heuristic bot does not hoard, in a deal whose blue dives could draw it 50 cards', () => {
  const bot = createBot({ game: 'finspan' });
  let state = finspanRules.setup({ players: 3, seed: 'tide' });
  for (let n = 0; !finspanRules.outcome(state); n++) {
    const [seat] = finspanRules.waitingOn(state);
    const view = finspanRules.view(state, seat);
    expect(view.players[seat].hand.length).toBeLessThan(25);
    state = mustApply(finspanRules, state, seat, moveOf(view.prompt, bot(view, `tide ${n}`)));
  }
});

test('F94, F96, F102: the Nautoma is expected to score what its last card can bring, on average', () => {
  const standing = (young) =>
    rivalsStanding(
      finspanPosition({ solo: 3, week: 4, turn: 6, players: [{}], nautoma: { eggs: 0, young } }),
      '0',
    );
  // A third young scores 1, and 3 more with each of the three cards in seven that form a school.
  expect(standing(3) - standing(2)).toBeCloseTo(1 + (3 * 3) / 7);
});
