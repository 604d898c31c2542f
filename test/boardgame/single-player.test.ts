import { RandomBot, Step } from 'boardgame.io/ai';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { history, play, toGame } from '../../src/boardgame';
import { toyPosition, toyRules } from '../engine/toy';
import { quietErrors, startClient } from '../support/clients';

const HANDS = [['raid', 'toll'], ['scry', 'raid'], ['toll']];
const clientOf = (options, playerID, rules = toyRules) =>
  startClient({ game: toGame(rules, { seed: 'one', ...options }), numPlayers: 3, playerID });
const refusalOf = (client) => client.getState().plugins.refusal.data;

function dealt(options = { from: toyPosition({ hands: HANDS }) }) {
  const client = clientOf(options, '0');
  client.moves.start();
  return client;
}

let errors;
beforeEach(() => void (errors = quietErrors()));
afterEach(() => errors.mockRestore());

describe('the deal', () => {
  test('is a prompt to seat 0, on a bare table', () => {
    const { G, ctx } = clientOf({}, '0').getState();
    expect(Object.keys(G)[0]).toBe('hint');
    expect(G).toMatchObject({ hand: [], waitingOn: ['0'], prompt: { id: 0, kind: 'start' } });
    expect(G.hint).toContain('choose(0) Deal');
    expect(ctx).toMatchObject({ phase: 'setup', activePlayers: { 0: 'start' } });
    expect(clientOf({}, '1').getState().G.hint).toContain('click 0');
  });

  test('is that of the factory’s seed, and without one differs from match to match', () => {
    const stateOf = (seed) => dealt({ seed }).store.getState().G.state;
    expect(stateOf('fixed')).toEqual(toyRules.setup({ players: 3, seed: 'fixed' }));
    expect(stateOf(undefined).chance.key).not.toBe(stateOf(undefined).chance.key);
  });

  test('happens once', () => {
    const client = dealt();
    client.moves.start({ prompt: 0 });
    expect(refusalOf(client).code).toBe('stalePrompt');
  });

  test.each([
    ['pace', [], 'notOffered'],
    ['start', [{ seed: 'mine' }], 'badArguments'],
    ['start', [{ prompt: 3 }], 'stalePrompt'],
    ['start', [{}, 'more'], 'badArguments'],
    ['choose', [1], 'badArguments'],
  ])('before it, %s %j is refused: %s', (move, args, code) => {
    const client = clientOf({}, '0');
    client.moves[move](...args);
    expect([refusalOf(client).code, client.getState().ctx.phase]).toEqual([code, 'setup']);
  });

  test('sets out the factory’s position, for as many players as it has', () => {
    const game = toGame(toyRules, { from: toyPosition({ hands: HANDS }) });
    expect([game.minPlayers, game.maxPlayers]).toEqual([3, 3]);
    expect(dealt().getState().G.hand).toEqual(['raid', 'toll']);
    expect(() => startClient({ game, numPlayers: 2 })).toThrow('for 3 players, not 2');
    expect(game.validateSetupData({ goal: 2 }, 3)).toContain('starts from a position');
  });
});

describe('bad settings', () => {
  test('a wrong player count throws, naming the range', () => {
    expect(() => startClient({ game: toGame(toyRules), numPlayers: 5 })).toThrow('from 2 to 4');
  });

  test.each([
    [{ seed: 7 }, /seed: .*expected string/],
    [{ hotseat: 'yes' }, /hotseat: .*expected boolean/],
    [{ name: 'two words' }, /name: use letters/],
    [{ hotSeat: true }, /"hotSeat"/],
    [{ from: toyPosition({ format: 9 }) }, /from: .*format 9/],
  ])('bad options throw at once (%#)', (options, message) => {
    expect(() => toGame(toyRules, options)).toThrow(message);
  });

  test('validateSetupData takes table options, and names what is wrong', () => {
    const { validateSetupData } = toGame(toyRules);
    for (const fine of [undefined, null, {}, { goal: 2 }]) {
      expect(validateSetupData(fine, 2)).toBeUndefined();
    }
    for (const key of ['players', 'seed', 'cards', 'hotseat', 'from', 'name', 'luck']) {
      expect(validateSetupData({ [key]: 2 }, 2)).toContain(`may not set ${key}`);
    }
    expect(validateSetupData({ goal: 0 }, 2)).toContain('from 1 to 9');
    expect(validateSetupData({}, 1)).toContain('from 2 to 4');
    expect(validateSetupData([], 2)).toContain('must be an object');
  });
});

describe('moves', () => {
  test('choose plays an option by its number, with a selection if one is given', () => {
    const client = dealt();
    client.moves.choose(1);
    expect(client.getState().G.hint).toContain('choose(0, [])');
    client.moves.choose(0, ['raid']);
    expect(client.store.getState().G.state.sealed[0].choice.args.cards).toEqual(['raid']);
  });

  test.each([[[]], [[9]], [[-1]], [[0.5]], [['0']], [['length']], [[0, ['raid']]], [[0, null, 1]]])(
    'choose with %j is refused',
    (args) => {
      const client = dealt();
      client.moves.choose(...args);
      expect([refusalOf(client).code, client.getState()._stateID]).toEqual(['badArguments', 1]);
    },
  );

  test('play sends an option once, however often it is clicked', () => {
    const client = dealt();
    const pace = client.getState().G.prompt.options.at(-1);
    play(client.moves, pace);
    play(client.moves, pace);
    expect([client.getState().G.paces, refusalOf(client).code]).toEqual([1, 'stalePrompt']);
  });

  test('play puts a selection in place of the ready-made one', () => {
    const client = dealt();
    client.moves.playCard({ card: 'toll' });
    play(client.moves, client.getState().G.prompt.options[0], ['toll']);
    expect(refusalOf(client).code).toBe('notInPick');
    expect(() => play(client, { move: 'bid', args: {} })).toThrow("client's moves");
  });

  test('a refusal is its sender’s alone, and lasts until the next accepted move', () => {
    const client = dealt();
    client.moves.playCard({ card: 'scry' });
    expect(refusalOf(client)).toEqual({ code: 'notOffered', message: expect.any(String) });
    for (const other of ['1', undefined]) {
      client.updatePlayerID(other);
      expect(refusalOf(client)).toBeNull();
    }
    client.updatePlayerID('0');
    client.moves.pace();
    expect(refusalOf(client)).toBeNull();
  });

  test('the framework’s events and undo are hidden, and do nothing when sent', () => {
    const client = dealt();
    client.moves.pace();
    const { G, ctx } = client.getState();
    for (const type of ['endTurn', 'endPhase', 'endGame', 'endStage']) {
      client.store.dispatch({ type: 'GAME_EVENT', payload: { type, args: [], playerID: '0' } });
    }
    client.undo();
    expect(client.events).toEqual({});
    expect(client.getState()).toMatchObject({ G, ctx, _stateID: 2 });
  });

  test('a house rule that wraps apply is honoured, by choose too', () => {
    const apply = (state, seat, move) =>
      move.move === 'pace'
        ? { ok: false, code: 'noPacing', message: 'Sit down.' }
        : toyRules.apply(state, seat, move);
    const client = clientOf({ from: toyPosition({ hands: HANDS }) }, '0', { ...toyRules, apply });
    client.moves.start();
    client.moves.choose(2);
    expect(refusalOf(client)).toEqual({ code: 'noPacing', message: 'Sit down.' });
  });

  test('history holds each open event once, and no private one', () => {
    const client = dealt({ from: toyPosition({ hands: HANDS, luck: [0, 0, 0] }) });
    client.moves.pace();
    client.moves.bid();
    client.moves.takeBack();
    client.moves.playCard({ card: 'raid' });
    const events = history(client.log);
    expect(events.slice(0, 3).map(({ type }) => type)).toEqual(['paced', 'tookBack', 'played']);
    expect(events.at(-1)).toEqual({ type: 'drew', seat: '1', text: 'drew 1' });
  });
});

describe('one screen', () => {
  test('a client without a seat is a spectator', () => {
    const client = dealt();
    client.updatePlayerID(undefined);
    expect(client.getState().G).toMatchObject({ seat: null, hand: null, prompt: null });
  });

  test('with hotseat it answers for whoever must decide, out of turn too', () => {
    const client = clientOf({ hotseat: true });
    let outOfTurn = 0;
    while (!client.getState().ctx.gameover) {
      const { G, ctx } = client.getState();
      expect([G.seat, ctx.currentPlayer]).toEqual([G.waitingOn[0], G.waitingOn[0]]);
      if (G.seat !== G.current) outOfTurn++;
      play(client.moves, G.prompt.options[0]);
    }
    expect(outOfTurn).toBeGreaterThan(0);
    expect(client.getState().ctx).toMatchObject({ phase: null, activePlayers: null });
  });

  test('with hotseat it sees its refusals', () => {
    const client = clientOf({ hotseat: true });
    client.moves.pace();
    expect(refusalOf(client).code).toBe('notOffered');
  });

  test('boardgame.io’s random bot plays to the end, and takes nothing back', async () => {
    const client = clientOf({});
    const bot = new RandomBot({ enumerate: client.game.ai.enumerate, seed: 'bot' });
    for (let n = 0; n < 1000 && !client.getState().ctx.gameover; n++) await Step(client, bot);
    expect(client.getState().ctx.gameover.reason).toBe('goal');
    expect(history(client.log).map(({ type }) => type)).not.toContain('tookBack');
    expect(errors).not.toHaveBeenCalled();
  });

  test('ai.enumerate takes a view as well as the stored G', () => {
    const client = dealt();
    const { G, ctx } = client.getState();
    expect(client.game.ai.enumerate(G, ctx, '0')).toEqual([
      { move: 'playCard', args: [{ card: 'raid', prompt: 3 }] },
      { move: 'playCard', args: [{ card: 'toll', prompt: 3 }] },
      { move: 'pace', args: [{ prompt: 3 }] },
    ]);
  });
});

describe('a stored match', () => {
  function reopen(rules, change) {
    const stored = JSON.parse(JSON.stringify(dealt().store.getState()));
    change(stored.G.state);
    const client = clientOf({}, '0', rules);
    client.store.dispatch({ type: 'RESET', state: stored });
    return client;
  }

  test('in an unknown format shows a view and gives a refusal that name it', () => {
    const client = reopen(toyRules, (state) => (state.format = 2));
    client.moves.choose(0);
    expect(client.getState().G.hint).toContain('format 2');
    expect(refusalOf(client).code).toBe('unknownFormat');
  });

  test('goes through migrate, for views and moves alike', () => {
    const migrate = (state) => ({ ok: true, state: { ...state, format: 1 } });
    const client = reopen({ ...toyRules, migrate }, (state) => (state.format = 0));
    expect(client.getState().G.hand).toEqual(['raid', 'toll']);
    client.moves.pace();
    expect(client.store.getState().G.state).toMatchObject({ format: 1, paces: 1 });
  });
});
