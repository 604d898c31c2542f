import { BOT_LEVELS, createBot } from 'bgio-fathom/bots';
import { createFinspanRules, finspanRules } from 'bgio-fathom/finspan';
import { finspanPosition } from 'bgio-fathom/testing';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import groupBy from 'lodash/groupBy.js';
import { describe, expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { ODD_CARDS } from '../finspan/odd-cards';
import { mustApply, randomPlay } from '../support/random-play';

const FINSPAN_PROMPTS = [
  'benefit',
  'draw',
  'eggOnEach',
  'endTurn',
  'gameEnd',
  'pay',
  'playAnother',
  'turn',
];

/** What a worker or a socket would hand a bot, and nothing in it can be changed. */
const frozenCopy = (view) => JSON.parse(JSON.stringify(view), (_, value) => Object.freeze(value));

function promptsOf(rules, starts) {
  return starts.flatMap((start, n) =>
    [...randomPlay(rules, start, n)].map(({ state, seat }) => ({
      state,
      seat,
      view: rules.view(state, seat),
    })),
  );
}

function expectTaken(rules, { state, seat, view }, decision) {
  const move = moveOf(view.prompt, decision);
  expect(move.move).not.toBe('takeBack');
  expect(rules.apply(state, seat, move), JSON.stringify(move)).toMatchObject({ ok: true });
}

/** The first and last prompt of each sort: by kind, moves on offer, and whose turn it is. */
function someOfEach(prompts) {
  const sorts = groupBy(prompts, ({ view: { prompt, seat, currentPlayer, nautoma } }) => {
    const moves = new Set(prompt.options.map(({ move }) => move));
    return [prompt.kind, ...moves, seat === currentPlayer, nautoma === null];
  });
  return Object.values(sorts).flatMap((sort) => [sort[0], sort.at(-1)]);
}

const rules = createFinspanRules({ cards: ODD_CARDS });
/** Random play seldom comes to consume a card, play a second fish or pay a school. Here it does. */
const rich = finspanPosition({
  cards: ODD_CARDS,
  week: 4,
  players: [
    {
      hand: ['odd-0', 'odd-4', 'odd-5'],
      ocean: {
        blue0: { fish: 'odd-9', young: 1, school: true },
        green0: { fish: 'odd-16', young: 1, school: true },
      },
    },
    {},
  ],
});
const prompts = someOfEach(
  promptsOf(rules, [
    ...[
      { move: 'dive', args: { site: 'blue' } },
      { move: 'dive', args: { site: 'green' } },
      { move: 'playFish', args: { card: 'odd-4', space: 'purple0' } },
    ].map((move) => mustApply(rules, rich, '0', move)),
    rules.setup({ players: 3, side: 'B', confirmTurns: true, seed: 'three' }),
    rules.setup({ players: 1, solo: 5, ravel: 3, seed: 'solo' }),
  ]),
);

describe.each(BOT_LEVELS)('Finspan’s %s bot', (level) => {
  const create = () => createBot({ game: 'finspan', level, iterations: 4, cards: ODD_CARDS });

  test('answers every kind of prompt, out of turn too, from a frozen copy of its view', () => {
    const bot = create();
    for (const at of prompts) expectTaken(rules, at, bot(frozenCopy(at.view), 'seed'));

    const kinds = new Set(prompts.map(({ view }) => view.prompt.kind));
    expect([...kinds].sort()).toEqual(FINSPAN_PROMPTS);
    const offered = new Set(prompts.flatMap(({ view }) => view.prompt.options.map((o) => o.move)));
    expect(finspanRules.moves.filter((move) => move !== 'takeBack' && !offered.has(move))).toEqual(
      [],
    );
    expect(prompts.some(({ view }) => view.currentPlayer !== view.seat)).toBe(true);
  });

  test('is a function of the view and the seed, whatever it was asked before', () => {
    const views = prompts.filter((_, n) => n % 6 === 0).map(({ view }) => view);
    const [one, other] = [create(), create()];
    const forward = views.map((view) => one(view, 'same'));
    const backward = views.toReversed().map((view) => other(frozenCopy(view), 'same'));
    expect(backward.toReversed()).toEqual(forward);
    expect(structuredClone(forward)).toEqual(forward);
  });

  test('deals when asked to', () => {
    const view = rules.preview(rules.readTable({ players: 2 }), '0');
    expect(create()(view, 'seed').option.move).toBe('start');
  });

  test('says so if the view has no prompt', () => {
    const view = finspanRules.view(finspanRules.setup({ players: 2, seed: 'a' }), null);
    expect(() => create()(view, 'seed')).toThrow('needs a view with an open prompt');
  });
});

describe('the random bot', () => {
  const bot = createBot({ game: 'unfathomable', level: 'random' });
  const prompts = promptsOf(
    unfathomableRules,
    [3, 6].map((players) => unfathomableRules.setup({ players, seed: 'bots' })),
  );

  test('answers Unfathomable’s prompts, picks and windows too', () => {
    for (const at of prompts) expectTaken(unfathomableRules, at, bot(frozenCopy(at.view), 'seed'));
    const kinds = prompts.map(({ view }) => view.prompt.kind);
    expect(kinds).toEqual(expect.arrayContaining(['action', 'contribute', 'react']));
  });

  test('comes to every option, and to many selections, as the seed changes', () => {
    const answers = (kind) => {
      const { view } = prompts.find((at) => at.view.prompt.kind === kind && at.view.turn > 1);
      return [view.prompt, Array.from({ length: 300 }, (_, n) => bot(view, `seed ${n}`))];
    };
    const [{ options }, actions] = answers('action');
    expect(new Set(actions.map(({ option }) => option))).toEqual(new Set(options));
    const [, contributions] = answers('contribute');
    expect(new Set(contributions.map(({ ids }) => ids.length)).size).toBeGreaterThan(1);
  });
});

test.each([
  [{ game: 'chess' }, /game: .*"finspan"/],
  [{ game: 'finspan', level: 'expert' }, /level: .*"heuristic"/],
  [{ game: 'finspan', level: 'search', iterations: 0 }, /iterations: must be a whole number/],
  [{ game: 'finspan', level: 'search', ms: Infinity }, /ms: must be a whole number/],
  [{ game: 'finspan', depth: 3 }, /"depth"/],
  [{ game: 'finspan', cards: [{ id: 'half-a-card' }] }, /name/],
])('createBot(%j) names what is wrong', (options, message) => {
  expect(() => createBot(options)).toThrow(message);
});
