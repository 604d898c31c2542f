import { createBot } from 'bgio-fathom/bots';
import { mergeReports, replay, simulate } from 'bgio-fathom/simulator';
import { MYTHOS } from 'bgio-fathom/unfathomable';
import countBy from 'lodash/countBy.js';
import { describe, expect, test } from 'vitest';
import { ODD_CARDS } from '../finspan/odd-cards';
import { botModules } from './bots';

const { diver, flaky, fatal, nameless } = botModules();
const SHORT = { game: 'finspan', table: { divers: 1 }, bots: ['random'], games: 6, workers: 1 };
const SINKING = { game: 'unfathomable', table: { dials: { food: 2, sanity: 2 } }, games: 4 };

async function run(options) {
  const results = [];
  const report = await simulate({
    ...SHORT,
    onGame: (each) => void results.push(each),
    ...options,
  });
  return { report, results };
}

describe('a run', () => {
  test('gives each game once and in order, and counts its progress', async () => {
    const progress = [];
    const { report, results } = await run({ seed: 'a', onProgress: (...at) => progress.push(at) });
    expect(results.map(({ seed }) => seed)).toEqual(['a/1', 'a/2', 'a/3', 'a/4', 'a/5', 'a/6']);
    expect(progress).toEqual(results.map(({ number }) => [number, 6]));
    expect(report).toMatchObject({ games: 6, failures: [], length: { turns: { mean: 8 } } });
  });

  test('goes by its seed', async () => {
    const { report } = await run({ seed: 7 });
    expect((await run({ seed: '7' })).report).toEqual(report);
    expect((await run({ seed: 8 })).report.scores).not.toEqual(report.scores);
  });

  test('rotates the bots through the seats', async () => {
    const seatsSeen = [];
    const spy = (view) => (seatsSeen.push(view.seat), { option: view.prompt.options[0] });
    const bots = [{ name: 'spy', bot: spy }, 'random', 'random'];
    const { results } = await run({ bots });
    const seats = results.map((result) => result.seats.findIndex(({ bot }) => bot === 'spy'));
    expect(countBy(seats)).toEqual({ 0: 2, 1: 2, 2: 2 });
    expect(seatsSeen.filter((seat, n) => seat !== seatsSeen[n - 1]).map(Number)).toEqual(seats);
  });

  test('is the same on three threads as on one, failures, records and all', async () => {
    const options = { bots: ['search:4', flaky], games: 9, cards: ODD_CARDS, record: true };
    const one = await run(options);
    expect(one.report.failures.length).toBeGreaterThan(0);
    expect(JSON.stringify(await run({ ...options, workers: 3 }))).toBe(JSON.stringify(one));
  });

  test('stops with the error of an onGame that fails', async () => {
    const onGame = () => Promise.reject(new Error('The disk is full.'));
    await expect(run({ onGame })).rejects.toThrow('The disk is full.');
  });
});

describe('a user’s bot', () => {
  test('gets its seat’s view and nothing that tells of the deal', async () => {
    const calls = [];
    const random = createBot({ game: 'unfathomable', level: 'random' });
    const bot = (...args) => (calls.push(args), random(...args));
    const options = { bots: [{ name: 'spy', bot }], games: 1, seed: 'the-deal', record: true };
    const [{ record }] = (await run({ ...SINKING, ...options })).results;

    const views = [...replay(record)].slice(0, -1).map(({ view }, n) => view(record.moves[n].seat));
    expect(calls).toEqual(views.map((view) => [view, expect.any(String), undefined, []]));
    expect(JSON.stringify(calls)).not.toContain('the-deal');
    expect(new Set(calls.map(([, seed]) => seed)).size).toBe(calls.length);
  });

  test('cannot change the game through its view', async () => {
    function vandal(view) {
      for (const { hand, ocean } of view.players) hand.length = ocean.blue0.young = 0;
      view.resume.stack.length = 0;
      return { option: view.prompt.options[0] };
    }
    const { report } = await run({ bots: [{ name: 'diver', bot: vandal }], workers: 2 });
    expect(report).toEqual((await run({ bots: [diver] })).report);
  });
});

describe('a game that fails', () => {
  test('is reported with its seed, counts in no rate, and can be played alone', async () => {
    const { report, results } = await run({ bots: [flaky], seed: 'x', record: true });
    const [{ number, seed, error }, ...others] = report.failures;
    expect([seed, error]).toEqual([`x/${number}`, expect.stringMatching(/^Move \d+: =Not/)]);
    expect([report.games, report.bots.flaky.games]).toEqual([6, 5 - others.length]);
    expect([...replay(results[number - 1].record)].at(-1).view(null).week).toBe(2);

    const alone = await run({ bots: [flaky], seed: 'x', shard: { index: number, count: 6 } });
    expect(alone.report).toMatchObject({ games: 1, failures: [{ number, seed, error }] });
  });

  test('with its whole thread takes no other game with it', async () => {
    const numbers = async (options) => {
      const { report } = await run({ games: 2, ...options });
      return [report.games, ...report.failures.map(({ number }) => number)];
    };
    const expected = await numbers({ bots: [flaky] });
    expect(expected).toEqual([2, 1]);
    expect(await numbers({ bots: [fatal], workers: 2 })).toEqual(expected);
  });

  test.each([
    [() => ({ option: { move: 'win', args: {} } }), 'must answer { option }'],
    [({ prompt }) => ({ option: prompt.options[0], ids: ['gold'] }), 'ids will not do'],
  ])('by a wrong answer says what was wrong', async (bot, message) => {
    const { report } = await run({ ...SINKING, games: 1, bots: [{ name: 'wrong', bot }] });
    expect(report.failures[0].error).toContain(message);
  });
});

describe('slices', () => {
  async function slicesOf(options, count) {
    const slices = [];
    for (let index = 1; index <= count; index++) {
      const { report } = await run({ ...options, shard: { index, count } });
      slices.push(JSON.parse(JSON.stringify(report)));
    }
    return slices;
  }

  test.each([
    ['Finspan', { bots: ['heuristic', flaky, 'random'], games: 7 }, 3],
    ['a solo game, some of them empty', { table: { solo: 1, divers: 1 }, games: 2 }, 4],
    ['Unfathomable', SINKING, 2],
  ])('of %s merge into the whole run’s report, byte for byte', async (_, options, count) => {
    const merged = mergeReports((await slicesOf(options, count)).toReversed());
    expect(JSON.stringify(merged)).toBe(JSON.stringify((await run(options)).report));
  });

  test('that are not the whole of one run are refused', async () => {
    const [a, b, c] = await slicesOf({ games: 3 }, 3);
    const [, stranger] = await slicesOf({ games: 3, seed: 2 }, 3);
    expect(() => mergeReports([b])).toThrow('of 3 slices, these are missing: 1, 3.');
    expect(() => mergeReports([a, b, b, c])).toThrow('slice 2 is there twice');
    expect(() => mergeReports([a, stranger, c])).toThrow('report 2 is from another run');
    expect(() => mergeReports([mergeReports([a, b, c])])).toThrow('not a slice of a run');
    expect(() => mergeReports([{ ...a, format: 2 }])).toThrow('format: must be 1');
    expect(() => mergeReports([])).toThrow('there are none');
  });
});

describe('Unfathomable', () => {
  test('lets another bot play each seat for as long as it is a traitor', async () => {
    const random = createBot({ game: 'unfathomable', level: 'random' });
    const seen = { crew: new Set(), villain: new Set() };
    const spy = (name) => ({
      name,
      bot: (view, seed) => (seen[name].add(view.loyalty), random(view, seed)),
    });
    const { report } = await run({ ...SINKING, bots: [spy('crew')], traitors: spy('villain') });
    expect([seen.crew.has('hybrid'), [...seen.villain]]).toEqual([false, ['hybrid']]);
    expect(report.bots).toEqual({ crew: report.loyalties.human, villain: report.loyalties.hybrid });
  });

  test('takes home-made decks', async () => {
    const cards = { mythos: MYTHOS.map((card) => ({ ...card, id: `own-${card.id}` })) };
    const { report, results } = await run({ ...SINKING, cards, games: 1, record: true });
    expect(report.settings.cardSet).toMatch(/^custom-/);
    const events = [...replay(results[0].record)].flatMap((step) => step.events);
    expect(events.find(({ type }) => type === 'mythosDrawn').card).toMatch(/^own-/);
  });
});

test.each([
  [{ game: 'chess' }, /game: .*"finspan"/],
  [{ games: 0 }, 'games: must be a whole number from 1'],
  [{ games: 1e9 }, 'games: must be a whole number from 1 to 10000000'],
  [{ players: 6 }, 'players: must be a whole number from 2 to 5'],
  [{ players: 3, bots: ['random', 'random'] }, 'one for each of the 3; you named 2'],
  [{ bots: [] }, 'bots: '],
  [{ bots: ['constructor'] }, 'There is no bot "constructor". Ours are random,'],
  [{ bots: ['search:0'] }, 'iterations: must be a whole number'],
  [{ bots: [() => undefined] }, 'must be a level, { name, module } or { name, bot }'],
  [{ bots: [{ name: 'a', module: './absent.js' }] }, './absent.js cannot be loaded'],
  [{ bots: [nameless] }, /default export of .*nameless.mjs must be a bot/],
  [{ bots: ['random', { ...diver, name: 'random' }] }, 'two different bots are named "random"'],
  [{ traitors: 'random' }, 'only Unfathomable has them'],
  [{ table: { sides: 'B' } }, '"sides"'],
  [{ table: { seed: 'a' } }, 'give seed and players beside it'],
  [{ shard: { index: 3, count: 2 } }, 'its index must not pass its count'],
  [{ workers: 0 }, 'workers: must be a whole number from 1'],
  [{ cards: ODD_CARDS.slice(0, 3) }, 'the deal takes 4 starter cards'],
  [{ game: 'unfathomable', table: {}, cards: ODD_CARDS }, 'Bad Unfathomable cards'],
  [{ gamess: 5 }, '"gamess"'],
])('bad options %# are refused, naming the cause', async (options, message) => {
  await expect(run(options)).rejects.toThrow(message);
});
