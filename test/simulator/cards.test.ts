import { FINSPAN_CARDS, createFinspanRules, finspanRules } from 'bgio-fathom/finspan';
import { mergeReports, reportHtml, simulate } from 'bgio-fathom/simulator';
import { MYTHOS } from 'bgio-fathom/unfathomable';
import { describe, expect, test } from 'vitest';
import { cardsMet } from '../../src/catalog/cards-met';
import { reportText } from '../../src/simulator/text';
import { SQUALL } from '../unfathomable/squall';

describe('a mythos card that is added and forced', async () => {
  const hopeless = { ...SQUALL, name: '<Squall>', crisis: { ...SQUALL.crisis, target: 40 } };
  const unseen = {
    ...MYTHOS.find(({ crisis }) => crisis.chooser === 'jeanne'),
    id: 'absent',
    name: 'Absent',
  };
  const options = {
    game: 'unfathomable',
    cards: { add: { mythos: [hopeless, unseen] } },
    table: { force: ['squall'], characters: ['beatrice', 'samira', 'svetlana'] },
    games: 6,
    workers: 1,
  };
  const games = [];
  const report = await simulate({ ...options, record: true, onGame: (game) => games.push(game) });
  const { mythos, items, characters } = report.decks;

  test('is reported with how often it came, how it went, and the humans’ wins', () => {
    const arrivals = report.endings.arrival?.rate ?? 0;
    expect(mythos.squall).toMatchObject({
      own: true,
      games: 6,
      rate: 1,
      results: { failed: 6 },
      humanWinRate: arrivals,
    });
    expect(mythos.absent).toMatchObject({ own: true, games: 0, humanWinRate: null });
    expect(characters.samira).toMatchObject({ games: 6, humanWinRate: arrivals });
    expect(Object.values(items).filter(({ rate }) => rate === 1).length).toBeGreaterThanOrEqual(3);
  });

  test('every card’s games and wins are those of the records', () => {
    for (const { id } of MYTHOS) {
      const drew = ({ events }) =>
        events.some(({ type, card }) => type === 'mythosDrawn' && card === id);
      const met = games.filter(({ record }) => record.moves.some(drew));
      const won = met.filter(({ ending }) => ending === 'arrival');
      expect(mythos[id]).toMatchObject({
        games: met.length,
        humanWinRate: met.length ? won.length / met.length : null,
      });
      expect(mythos[id].own).toBeUndefined();
    }
  });

  test('the terminal and the page show it, even if it never came', async () => {
    expect(reportText(report)).toMatch(
      /Your mythos cards.*\n<Squall> +6 +100\.0% .*failed 6\nAbsent +0 /,
    );
    expect(await reportHtml(report)).toMatch(/Your mythos cards[^]*&lt;Squall&gt;/);
  });

  test('slices merge to the same', async () => {
    const slice = (index) => simulate({ ...options, shard: { index, count: 2 } });
    expect(mergeReports([await slice(2), await slice(1)])).toEqual(report);
  });
});

test('a spell backfires only by its own roll, and a feat can cancel a mythos card', () => {
  const rolled = { type: 'rolled', cause: { type: 'spell', id: 'hex' } };
  const lost = { type: 'dialChanged', from: 5, to: 4 };
  const met = cardsMet([
    { type: 'spellCast', card: 'hex' },
    rolled,
    lost,
    rolled,
    { type: 'mythosDrawn', card: 'fog' },
    lost,
    { type: 'reacted', seat: '0', reaction: { use: 'uncannyFortune' } },
  ]);
  expect(met).toEqual([
    { pile: 'spells', id: 'hex', times: 1, results: { backfired: 1 } },
    { pile: 'mythos', id: 'fog', times: 1, results: { cancelled: 1 } },
  ]);
});

describe('a fish', () => {
  const main = FINSPAN_CARDS.find(({ starter }) => !starter);
  const sprat = { ...main, id: 'my-sprat', name: 'My Sprat' };
  const hands = (rules, force) =>
    rules.view(rules.setup({ players: 3, seed: 'a', force }), null).players.map(({ hand }) => hand);

  test('that is added and forced is dealt in every game, and the terminal shows it', async () => {
    const table = { divers: 1, force: [sprat.id] };
    const report = await simulate({
      game: 'finspan',
      cards: { add: [sprat] },
      table,
      games: 3,
      workers: 1,
    });
    expect(Object.keys(report.cards)).toHaveLength(FINSPAN_CARDS.length + 1);
    expect(report).toMatchObject({
      failures: [],
      warnings: [],
      cards: { [sprat.id]: { own: true, gained: 3 } },
    });
    expect(reportText(report)).toMatch(/Your cards .*\nMy Sprat +3 [^\n]*$/);
  });

  test('that is forced takes one place in the first hand, and leaves the other hands', () => {
    const usual = hands(finspanRules);
    const [starter, other] = [true, false].map(
      (is) =>
        FINSPAN_CARDS.find((card) => !!card.starter === is && !usual.flat().includes(card.id)).id,
    );
    const [first, ...rest] = hands(finspanRules, [starter, other]);
    expect(first.filter((id) => !usual[0].includes(id))).toEqual([starter, other]);
    expect(rest).toEqual(usual.slice(1));
  });

  test.each([
    [{ cards: { add: [main] } }, 'list it under "remove"'],
    [{ cards: { add: [{ ...sprat, points: 'many' }] } }, 'cards.add[0]'],
    [{ cards: { remove: ['kraken'] } }, 'cards.remove: "kraken" is not the id'],
    [{ cards: { remove: [main.id] }, force: [main.id] }, 'is not the id of a card'],
  ])('a mistake is named: %#', (options, message) => {
    expect(() => createFinspanRules(options)).toThrow(message);
  });
});
