import { replay, reportHtml, simulate } from 'bgio-fathom/simulator';
import { parseHTML } from 'linkedom';
import { sumOf } from '../../src/engine/lists';
import { describe, expect, test } from 'vitest';
import { meanInterval, rateInterval } from '../../src/simulator/intervals';
import { reportOf } from '../../src/simulator/report';
import { Tally } from '../../src/simulator/tally';
import { reportText } from '../../src/simulator/text';
import { ODD_CARDS } from '../finspan/odd-cards';

const near = (...values) => values.map((value) => expect.closeTo(value, 5));

describe('intervals agree with SciPy’s', () => {
  test.each([
    [0, 10, 0, 0.308497],
    [7, 10, 0.347547, 0.93326],
    [10, 10, 0.691503, 1],
    [490, 500, 0.963528, 0.990369],
    [5e6, 1e7, 0.49969, 0.50031],
  ])('binomtest for %i wins in %i games', (wins, games, ...ends) => {
    expect(rateInterval(wins, games)).toEqual(near(...ends));
  });

  test('ttest_1samp for 2, 4, 4, 4, 5, 5, 7, 9', () => {
    expect(meanInterval(8, 40, 232)).toEqual(near(3.212512, 6.787488));
    expect(meanInterval(1, 5, 25)).toBeNull();
  });
});

describe('three made-up games', () => {
  const seat = (bot, win, total, gained = [], played = []) => {
    return { bot, win, score: { goals: [1, 2, 0], fish: total - 3, total }, gained, played };
  };
  const tally = new Tally();
  for (const [ending, ...seats] of [
    ['mostPoints', seat('a', 1, 100, ['cod'], ['cod']), seat('b', 0, 50), seat('b', 0, 30)],
    ['sharedWin', seat('b', 0.5, 70, ['cod'], ['cod']), seat('a', 0.5, 70), seat('b', 0, 50)],
    ['mostPoints', seat('b', 1, 60), seat('b', 0, 40), seat('a', 0, 40, ['cod', 'eel'])],
  ]) {
    tally.addGame({ ending, seats, moves: 10, turns: 4 });
  }
  const cards = ['cod', 'eel', 'ray'].map((id) => ({ id, name: id }));
  const report = reportOf({}, tally.sortedRows(), [], cards);

  test('a shared win is split, and a bot’s rate is for one of its seats', () => {
    expect(report.bots).toMatchObject({
      a: { games: 3, winRate: 0.5, meanScore: 70 },
      b: { games: 3, winRate: 0.25, meanScore: 50 },
    });
    expect(report.seats[0].winRate).toBeCloseTo(2.5 / 3);
    expect(report.endings).toMatchObject({ mostPoints: { games: 2 }, sharedWin: { rate: 1 / 3 } });
  });

  test('seats at one table are one observation, as they are not independent', () => {
    // The means of b's two seats are 40, 60 and 50; t is 4.302653 at 2 degrees of freedom.
    const reach = (4.302653 * 10) / Math.sqrt(3);
    expect(report.bots.b.meanScoreInterval).toEqual(near(50 - reach, 50 + reach));
  });

  test('a card’s worth is measured against the mean of the bot that had it', () => {
    const { cod, eel, ray } = report.cards;
    expect(cod).toMatchObject({ gained: 3, played: 2, playRate: 2 / 3 });
    expect(cod.worth.mean).toBe((30 + 20) / 2);
    expect(cod.worthInHand.mean).toBeCloseTo((30 + 20 - 30) / 3);
    expect(eel).toMatchObject({ playRate: 0, worth: null, worthInHand: { mean: -30 } });
    expect(ray).toMatchObject({ gained: 0, playRate: null, worth: null, worthInHand: null });
  });

  test('scores are given by line and by total', () => {
    expect(report.scores.a).toEqual({
      lines: { goals: 3, fish: 67 },
      seatsByTotal: { 40: 1, 70: 1, 100: 1 },
    });
  });
});

async function recorded(options) {
  const ends = [];
  const onGame = ({ record }) => void ends.push([...replay(record)].at(-1));
  const report = await simulate({ bots: ['random'], workers: 1, record: true, onGame, ...options });
  return { report, ends };
}

const HOSTILE = '</td><script>alert(1)</script>\u001b[2J';
const finspan = await recorded({
  game: 'finspan',
  games: 8,
  table: { divers: 2 },
  cards: ODD_CARDS.map((card) => ({ ...card, name: `<img src=x> ${card.id}` })),
  bots: ['random', { name: HOSTILE, bot: ({ prompt }) => ({ option: prompt.options[0] }) }],
  seed: HOSTILE,
});
const unfathomable = await recorded({
  game: 'unfathomable',
  games: 5,
  players: 4,
  table: { difficulty: 'harder' },
});

test('Finspan’s figures are those of the games’ last positions', () => {
  const { report, ends } = finspan;
  expect(report.seats[1].meanScore).toBe(sumOf(ends, (end) => end.outcome.scores[1].total) / 8);
  expect(sumOf(Object.values(report.bots), (bot) => bot.winRate)).toBeCloseTo(1);
  expect(Object.keys(report.turnOrder)).toEqual(['1', '2']);

  const players = ends.flatMap((end) => end.view(null).players);
  const spaces = players.flatMap(({ ocean }) => Object.values(ocean));
  const held = players.flatMap(({ hand, discards }) => [...hand, ...discards]);
  for (const [id, { gained, played }] of Object.entries(report.cards)) {
    const onTop = spaces.filter(({ fish }) => fish === id).length;
    const under = spaces.filter(({ consumed }) => consumed.includes(id)).length;
    expect(played, id).toBeGreaterThanOrEqual(onTop);
    expect(played, id).toBeLessThanOrEqual(onTop + under);
    expect(gained, id).toBeGreaterThanOrEqual(onTop + under + held.filter((c) => c === id).length);
  }
});

test('Unfathomable’s figures are by character, loyalty and ending', () => {
  const { report, ends } = unfathomable;
  const count = (holds) => ends.filter(holds).length;
  for (const [id, { games, winRate }] of Object.entries(report.characters)) {
    const seatIn = (end) => end.view(null).players.find((each) => each.character === id)?.seat;
    expect(games).toBe(count(seatIn));
    expect(winRate).toBe(count((end) => end.outcome.winners.includes(seatIn(end))) / games);
  }
  expect(sumOf(Object.values(report.characters), (each) => each.games)).toBe(20);
  expect(report.loyalties.human.winRate).toBe(count((end) => end.outcome.reason === 'arrival') / 5);
  expect(report.loyalties.hybrid.winRate).toBe(1);
  for (const [reason, { games }] of Object.entries(report.endings)) {
    expect(games).toBe(count((end) => end.outcome.reason === reason));
  }
  expect(report.length.turns.mean).toBe(sumOf(ends, (end) => end.view(null).turn) / 5);
  expect(report.bots.random).not.toHaveProperty('meanScore');
});

describe('the page', () => {
  const pageOf = async (report) => parseHTML(await reportHtml(report)).document;
  const charted = (page) =>
    [...page.querySelectorAll('section')]
      .filter((section) => section.querySelector('svg[role=img] :is(rect, circle)'))
      .map((section) => section.querySelector('h2').textContent);

  test('of Finspan charts wins, scores and cards, and names stay text', async () => {
    const page = await pageOf(finspan.report);
    expect(charted(page)).toEqual([
      ...['Wins by bot', 'Wins by turn order', 'Wins by seat'],
      ...['Scores', 'Endings', 'Cards'],
    ]);
    expect(page.querySelectorAll('script, img')).toHaveLength(0);
    expect(page.querySelector('tbody th').textContent).toBe(HOSTILE);
  });

  test('of Unfathomable charts loyalties, characters and length', async () => {
    expect(charted(await pageOf(unfathomable.report))).toEqual([
      ...['Wins by bot', 'Wins by loyalty', 'Wins by character', 'Wins by seat'],
      ...['Endings', 'Game length'],
    ]);
  });

  test('of a run in which every game failed lists the failures', async () => {
    const bots = [{ name: 'broken', bot: () => undefined }];
    const page = await pageOf(await simulate({ game: 'finspan', games: 2, bots }));
    expect(page.querySelector('h2').textContent).toBe('Failed games');
    expect(page.querySelectorAll('.failed tbody tr')).toHaveLength(2);
  });
});

test('no name can steer the terminal', () => {
  expect(reportText(finspan.report)).toContain('alert(1)</script> [2J');
  expect(reportText(finspan.report)).not.toContain('\u001b');
});
