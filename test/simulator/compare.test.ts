import { compare, comparisonHtml, simulate } from 'bgio-fathom/simulator';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { botModules } from './bots';

const { flaky } = botModules();
const SHORT = { game: 'finspan', table: { divers: 1 }, bots: ['random'], workers: 1 };
const DOOMED = {
  game: 'unfathomable',
  table: { dials: { fuel: 1, food: 1 } },
  bots: ['random'],
  workers: 1,
};

test('each side is what simulate finds on the same seeds, and the difference is B less A', async () => {
  const table = { divers: 2 };
  const result = await compare({ ...SHORT, games: 8, b: { table } });
  const [a, b] = [
    await simulate({ ...SHORT, games: 8 }),
    await simulate({ ...SHORT, games: 8, table }),
  ];
  expect(result).toMatchObject({ measure: 'score', deals: 8, until: null });
  expect(result.a.mean).toBeCloseTo(a.bots.random.meanScore);
  expect(result.b.mean).toBeCloseTo(b.bots.random.meanScore);
  expect(result.difference.mean).toBeCloseTo(result.b.mean - result.a.mean);
  expect(result.difference.interval[0]).toBeGreaterThan(0);
});

test('the same set-up twice differs in no deal', async () => {
  const onDeal = (a, b) => expect(a).toEqual(b);
  const { difference } = await compare({ ...SHORT, games: 3, b: {}, onDeal });
  expect(difference).toEqual({ mean: 0, interval: [0, 0] });
});

test('a list of bots is read at the seat of its first, on both sides', async () => {
  const bots = ['heuristic', 'random', 'random'];
  const result = await compare({ ...SHORT, games: 6, b: { bots } });
  const alone = await simulate({ ...SHORT, games: 6, bots });
  expect(result).toMatchObject({ measure: 'wins', players: [3] });
  expect(result.b.mean).toBeCloseTo(alone.bots.heuristic.winRate);
  expect(result.measures.score.b.mean).toBeCloseTo(alone.bots.heuristic.meanScore);
});

test('numbers of players take turns, and two workers find what one does', async () => {
  const options = {
    ...DOOMED,
    players: [3, 6],
    games: 5,
    measure: 'turns',
    b: { table: { dials: {} } },
  };
  const result = await compare(options);
  expect(result.byPlayers).toMatchObject({ 3: { deals: 3 }, 6: { deals: 2 } });
  expect(result.difference.mean).toBeGreaterThan(0);
  expect(await compare({ ...options, workers: 2 })).toEqual(result);

  const { document } = parseHTML(await comparisonHtml(result));
  expect(document.querySelectorAll('svg')).toHaveLength(2);
  expect(document.querySelector('svg').textContent).toContain('6 players');
});

test('until stops at the first look that is narrow enough, and says if none was', async () => {
  const options = { ...SHORT, b: { table: { cardsDealt: 1 } } };
  const wide = await compare({ ...options, until: 5 });
  expect(wide).toMatchObject({ deals: 60, until: { points: 5, reached: true } });
  const narrow = await compare({ ...options, until: 0.01, games: 70 });
  expect(narrow).toMatchObject({ deals: 70, until: { reached: false } });
});

test('a house rule that wraps the rules is played', async () => {
  const wrap = (rules) => ({ ...rules, setup: (table) => rules.setup({ ...table, divers: 2 }) });
  const run = (b) => compare({ ...SHORT, games: 2, b });
  const wrapped = await run({ rules: { name: 'longer', wrap } });
  expect(wrapped.b).toEqual((await run({ table: { divers: 2 } })).b);
  expect(wrapped.setUps.b.settings.rules).toBe('longer');
});

test('a deal that fails on one side counts for neither', async () => {
  const { deals, setUps } = await compare({ ...SHORT, games: 6, b: { bots: [flaky] } });
  expect(setUps.a.failures).toEqual([]);
  expect(setUps.b.failures.length).toBeGreaterThan(0);
  expect(deals).toBe(6 - setUps.b.failures.length);
});

test.each([
  [{}, 'b: '],
  [{ b: { seed: 2 } }, 'b.seed: belongs beside a and b'],
  [{ b: { table: { side: 'C' } } }, /^Set-up B: .*side/],
  [{ b: { bot: 'search' } }, /^Set-up B: .*"bot"/],
  [{ b: {}, until: 0 }, 'until: must be above 0'],
  [{ b: {}, players: [2, 9] }, 'players: must be a whole number from 2 to 5'],
  [{ b: {}, measure: 'humanWins' }, 'must be one of score, starterWins'],
  [
    { b: { rules: { name: 'odd', wrap: () => ({}) } } },
    'The house rule odd must return whole rules',
  ],
])('a bad option is named: %#', async (options, message) => {
  await expect(compare({ ...SHORT, ...options })).rejects.toThrow(message);
});
