/** On `Local()`, with the clock in the test's hands. */
import { createFinspan, createUnfathomable, play } from 'bgio-fathom';
import { createBot, seatBot } from 'bgio-fathom/bots';
import { unfathomablePosition } from 'bgio-fathom/testing';
import { MYTHOS } from 'bgio-fathom/unfathomable';
import { Local } from 'boardgame.io/multiplayer';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ODD_CARDS } from '../finspan/odd-cards';
import { quietErrors, startClient } from '../support/clients';

const random = createBot({ game: 'finspan', level: 'random' });
const firstOption = (view) => ({ option: view.prompt.options[0] });
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function tableOf(game, numPlayers) {
  const match = { game, numPlayers, multiplayer: Local() };
  const errors = [];
  const onError = ({ message }) => errors.push(message);
  return {
    errors,
    person: (playerID) => startClient({ ...match, playerID }),
    seat: (playerID, options) =>
      seatBot({ ...match, playerID, bot: random, seed: 'seat', onError, ...options }),
  };
}

const shortFinspan = (options) => createFinspan({ seed: 'seated', divers: 1, ...options });

async function outcomeOf(game, bots, options) {
  const { seat, errors } = tableOf(game, bots.length);
  const seated = bots.map((bot, n) => seat(String(n), { bot, pace: 0, ...options }));
  await wait(10_000);
  const outcomes = await Promise.all(seated.map(({ finished }) => finished));
  for (const outcome of outcomes) expect(outcome).toEqual(outcomes[0]);
  expect(vi.getTimerCount()).toBe(0);
  return { outcome: outcomes[0], errors };
}

describe('a table of bots', () => {
  test('deals and plays Finspan to its end, with ours of each level and one of a user’s', async () => {
    const ours = ['heuristic', 'search'].map((level) =>
      createBot({ game: 'finspan', level, iterations: 4 }),
    );
    const own = async (view) => firstOption(view);
    const { outcome, errors } = await outcomeOf(shortFinspan(), [random, ...ours, own]);
    expect(outcome.scores).toHaveLength(4);
    expect(errors).toEqual([]);
  });

  test('plays Unfathomable to its end', async () => {
    const game = createUnfathomable({ seed: 'seated', difficulty: 'harder' });
    const { outcome, errors } = await outcomeOf(game, [random, random, random]);
    expect(outcome.loyalties).toHaveLength(3);
    expect(errors).toEqual([]);
  });

  test('plays the same game with the same seed, and another with none', async () => {
    const movesWith = async (seed) => {
      const labels = [];
      const onDecision = ({ option }) => labels.push(option.label);
      await outcomeOf(shortFinspan(), [random, random], { seed, onDecision });
      return labels;
    };
    expect(await movesWith('a')).toEqual(await movesWith('a'));
    expect(await movesWith(undefined)).not.toEqual(await movesWith(undefined));
  });
});

describe('what a bot is handed', () => {
  async function firstCall(game, players) {
    const { seat, person } = tableOf(game, players);
    const bot = vi.fn(() => new Promise(() => undefined));
    const people = Array.from({ length: players }, (_, n) => person(String(n)));
    people[0].moves.start();
    await wait(0);
    const asked = people.find((client) => client.getState().G.prompt);
    seat(asked.playerID, { bot });
    await wait(10);
    return { args: bot.mock.calls[0], seen: asked.getState().G };
  }

  test('is the view of a person in that seat, a seed and the talk', async () => {
    const { args, seen } = await firstCall(createUnfathomable({ seed: 'secret' }), 3);
    expect(args).toEqual([seen, expect.any(String), undefined, []]);
    expect(JSON.stringify(args)).not.toContain('secret"');
  });

  test('includes the custom cards of either game', async () => {
    expect((await firstCall(shortFinspan({ cards: ODD_CARDS }), 2)).args[2]).toEqual(ODD_CARDS);
    const cards = { mythos: MYTHOS.slice(1) };
    expect((await firstCall(createUnfathomable({ cards }), 3)).args[2]).toEqual(cards);
  });
});

describe('in a reaction window', () => {
  const reacts = (view) => ({ option: view.prompt.options.at(-1) });
  const after = (ms, bot) => (view) =>
    new Promise((resolve) => setTimeout(() => resolve(bot(view)), ms));

  /** A person in seat 0 attacks. All three seats could hold the card that changes the roll. */
  async function openWindow(hand, bots) {
    const from = unfathomablePosition({
      players: [
        { character: 'arjun', space: 'deck-1', hand: ['S3'], items: [] },
        { character: 'jamie', space: 'deck-1', hand, items: [] },
        { character: 'samira', space: 'deck-1', hand: ['S3'], items: [] },
      ],
      deepOnes: { 'deck-1': 1 },
      rolls: [1],
    });
    const { seat, person, errors } = tableOf(createUnfathomable({ from }), 3);
    const idler = person('0');
    idler.moves.start();
    await wait(0);
    const answers = [];
    const opened = Date.now();
    bots.forEach((bot, n) => {
      const onDecision = ({ option }) =>
        answers.push([n + 1, Date.now() - opened, option.args.use]);
      seat(String(n + 1), { bot, pace: 500, onDecision });
    });
    idler.moves.attack({ space: 'deck-1', target: 'deepOne' });
    await wait(0);
    expect(idler.getState().ctx.activePlayers).toEqual({ 0: 'react', 1: 'react', 2: 'react' });
    return { idler, answers, errors };
  }

  test('bots answer while a person sits idle, and only once', async () => {
    const { idler, answers, errors } = await openWindow(['S3'], [firstOption, firstOption]);
    await wait(600_000);
    expect(idler.getState().G.waitingOn).toEqual(['0']);
    expect(answers.map(([seat]) => seat)).toEqual([1, 2]);
    expect(errors).toEqual([]);

    play(idler.moves, idler.getState().G.prompt.options[0]);
    await wait(0);
    expect(idler.getState().G.prompt.kind).toBe('action');
  });

  test.each([
    ['can only pass', ['S3'], reacts, 'pass'],
    ['holds the card', ['S1'], reacts, 'combatTraining'],
    ['thinks long about it', ['S1'], after(450, reacts), 'combatTraining'],
    ['thinks too long', ['S1'], after(5000, reacts), 'pass'],
    ['fails', ['S1'], () => Promise.reject(new Error('Oops')), 'pass'],
  ])('a bot that %s answers at its pace exactly', async (_, hand, bot, use) => {
    const { answers } = await openWindow(hand, [bot, firstOption]);
    await wait(10_000);
    expect(answers).toEqual([
      [1, 500, use],
      [2, 500, 'pass'],
    ]);
  });

  test('no bot thinks before its neighbour’s clock runs, which it would else hold up', async () => {
    const setTimer = vi.spyOn(globalThis, 'setTimeout');
    let clocks;
    const counts = (view) => {
      clocks = setTimer.mock.calls.filter(([, ms]) => ms === 500).length;
      return firstOption(view);
    };
    await openWindow(['S1'], [counts, firstOption]);
    await wait(10);
    expect(clocks).toBe(2);
  });
});

describe('a seated bot', () => {
  const stateID = (client) => client.getState()._stateID;

  test('moves every 700 ms by default, and no more once stopped', async () => {
    const { seat, person } = tableOf(shortFinspan({ solo: 1 }), 1);
    const watcher = person(undefined);
    const seated = seat('0');
    await wait(699);
    expect(stateID(watcher)).toBe(0);
    await wait(711);
    expect(stateID(watcher)).toBe(2);
    seated.stop();
    seated.stop();
    await wait(60_000);
    expect([stateID(watcher), await seated.finished, vi.getTimerCount()]).toEqual([
      2,
      undefined,
      0,
    ]);
  });

  test('outside a window, takes as long as its thinking needs', async () => {
    const { seat, person } = tableOf(shortFinspan({ solo: 1 }), 1);
    const watcher = person(undefined);
    seat('0', { bot: (view) => new Promise((done) => setTimeout(done, 5000, firstOption(view))) });
    await wait(4900);
    expect(stateID(watcher)).toBe(0);
    await wait(200);
    expect(stateID(watcher)).toBe(1);
  });

  test('leaves the deal to someone else if told to', async () => {
    const { seat, person } = tableOf(shortFinspan(), 2);
    seat('0', { deals: false });
    await wait(60_000);
    expect(stateID(person('1'))).toBe(0);
  });

  test.each([
    ['throws', () => JSON.parse('{'), /JSON/],
    ['answers nothing', () => undefined, /must answer \{ option \}/],
    ['makes up a move', () => ({ option: { move: 'win', args: {} } }), /must answer \{ option \}/],
  ])('that %s is reported, and the game goes on', async (_, bot, message) => {
    const { outcome, errors } = await outcomeOf(shortFinspan({ solo: 1 }), [bot]);
    expect(outcome.reason).toBe('nautomaWon');
    expect(errors[0]).toMatch(message);
  });

  test('sends a move again that was lost on the way', async () => {
    let sent = 0;
    const lossy = (options) => {
      const transport = Local()(options);
      const send = transport.sendAction.bind(transport);
      transport.sendAction = (...args) => ++sent !== 3 && send(...args);
      return transport;
    };
    const decisions = [];
    const options = { multiplayer: lossy, onDecision: (each) => decisions.push(each) };
    const { errors } = await outcomeOf(shortFinspan({ solo: 1 }), [random], options);
    expect([sent, errors]).toEqual([decisions.length + 1, []]);
  });

  test('says so, and leaves, if the match has no such seat', async () => {
    const { seat, errors } = tableOf(shortFinspan(), 2);
    const { finished } = seat('2');
    await wait(0);
    expect([await finished, errors]).toEqual([undefined, ['This match has no seat "2".']]);
  });

  test('says so, once, if the match does not answer', async () => {
    quietErrors();
    const mute = (options) => Object.assign(Local()(options), { requestSync: () => undefined });
    const { seat, errors } = tableOf(shortFinspan(), 2);
    seat('0', { multiplayer: mute });
    await wait(600_000);
    expect(errors).toEqual([expect.stringContaining('Check the server, matchID and credentials')]);
  });
});

test.each([
  [{ playerID: 1 }, "playerID: must be a seat, such as '1'"],
  [{ bot: 'heuristic' }, 'bot: must be a function'],
  [{ multiplayer: undefined }, 'multiplayer: must be Local() or SocketIO'],
  [{ pace: -1 }, 'pace: '],
])('seatBot with %j names what is wrong', (options, message) => {
  expect(() => tableOf(shortFinspan(), 2).seat('0', options)).toThrow(message);
});
