import { Local } from 'boardgame.io/multiplayer';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { history, play, toGame } from '../../src/boardgame';
import { createChance } from '../../src/engine/chance';
import { toyPosition, toyRules } from '../engine/toy';
import { quietErrors } from '../support/clients';
import { allAt, recordingClient, startServer, until } from '../support/loopback';
import { randomMove } from '../support/random-play';

const HANDS = [['raid', 'toll'], ['scry', 'raid'], ['toll']];
const position = toyPosition({ hands: HANDS });
const seeded = toGame(toyRules, { seed: 'a secret seed' });
const fixed = toGame(toyRules, { name: 'fixed', from: position });
const hotseat = toGame(toyRules, { name: 'hotseat', hotseat: true });
/** The same as `fixed` for seat 0 and spectators, and different in all that they may not know. */
const twin = toGame(toyRules, {
  name: 'twin',
  from: {
    ...position,
    hands: [HANDS[0], ['toll', 'toll'], ['scry']],
    deck: position.deck.toReversed(),
    chance: createChance('another key'),
  },
});

let loopback, errors;
beforeAll(async () => {
  errors = quietErrors();
  loopback = await startServer({ games: [seeded, fixed, twin, hotseat] });
});
afterAll(async () => {
  await loopback.stop();
  errors.mockRestore();
});

let localMatches = 0;
async function openLocal(game) {
  const matchID = `match ${localMatches++}`;
  const connect = async (playerID) =>
    recordingClient({ game, matchID, playerID, numPlayers: 3, multiplayer: Local() });
  const seats = await Promise.all(['0', '1', '2'].map(connect));
  return { matchID, seats, spectator: await connect(undefined), connect };
}

/** Sends a move, and waits until every client has seen it. */
async function send({ seats, spectator }, seat, move, args) {
  const next = seats[seat].getState()._stateID + 1;
  seats[seat].moves[move](args ?? {});
  await allAt([...seats, spectator], next);
}

describe.each([
  ['Local()', openLocal],
  ['the stock Server', (game) => loopback.openMatch(game, 3)],
])('%s', (_, open) => {
  test('plays a whole game as the rules do, and gives a late client its history', async () => {
    const match = await open(seeded);
    const { seats, spectator } = match;
    const chance = createChance('whole game');
    let state = toyRules.setup({ players: 3, seed: 'a secret seed' });
    const events = [...toyRules.openEvents(state)];
    await send(match, 0, 'start');
    while (!toyRules.outcome(state)) {
      const seat = toyRules.waitingOn(state).at(-1);
      const move = randomMove(chance, seats[seat].getState().G.prompt.options);
      await send(match, seat, move.move, move.args);
      state = toyRules.apply(state, seat, move).state;
      events.push(...toyRules.openEvents(state));
      for (const client of [...seats, spectator]) {
        expect(client.getState().G).toEqual(toyRules.view(state, client.playerID ?? null));
      }
    }

    const late = await match.connect('1');
    expect(late.getState().ctx.gameover).toEqual(toyRules.outcome(state));
    for (const client of [late, seats[0], spectator]) expect(history(client.log)).toEqual(events);
    for (const { received } of [...seats, spectator, late]) {
      const all = received.map(({ text }) => text).join();
      for (const secret of ['a secret seed', state.chance.key, '"deck"', '"hands"']) {
        expect(all).not.toContain(secret);
      }
    }
  });

  test('answers sent in the same instant all count, and a repeat counts once', async () => {
    const match = await open(fixed);
    await send(match, 0, 'start');
    await send(match, 0, 'playCard', { card: 'toll' });
    const options = match.seats.map((client) => client.getState().G.prompt.options[0]);
    for (const seat of [2, 2, 0, 1, 1]) play(match.seats[seat].moves, options[seat]);
    await allAt([...match.seats, match.spectator], 5);
    await send(match, 1, 'pace');

    const types = history(match.spectator.log).map(({ type }) => type);
    expect(types).toEqual(['played', 'bid', 'bid', 'bid', 'drew', 'paced']);
  });

  test('a refusal reaches its sender alone, also after a reload', async () => {
    const match = await open(fixed);
    await send(match, 0, 'start');
    match.seats[0].moves.playCard({ card: 'scry' });
    await until(match.seats[0], ({ plugins }) => plugins.refusal.data);
    const [, other] = match.seats;
    match.seats = [await match.connect('0'), await match.connect('1')];
    expect(match.seats[0].getState().plugins.refusal.data.code).toBe('notOffered');
    await send(match, 0, 'pace');

    for (const { received } of [other, match.seats[1], match.spectator]) {
      expect(received.map(({ text }) => text).join()).not.toContain('notOffered');
    }
  });

  test('two matches that differ only in secrets send the same bytes', async () => {
    async function heardIn(game, bid) {
      const match = await open(game);
      await send(match, 0, 'start');
      await send(match, 0, 'playCard', { card: 'toll' });
      await send(match, 1, 'bid', { cards: bid });
      const clients = [match.seats[0], match.spectator, await match.connect('0')];
      return clients.map(({ received }) =>
        received
          .filter(({ type }) => type !== 'matchData')
          .map(({ text }) => text.replaceAll(match.matchID, '')),
      );
    }
    const heard = await heardIn(fixed, ['scry']);
    expect(heard.map((messages) => messages.length)).toEqual([4, 4, 1]);
    expect(await heardIn(twin, ['toll', 'toll'])).toEqual(heard);
  });
});

describe('the lobby', () => {
  const refusalOf = (name, body) =>
    loopback.lobby.createMatch(name, body).then(
      () => 'created',
      (error) => `${error.message} ${error.details}`,
    );

  test('takes table options from setupData', async () => {
    const match = await loopback.openMatch(seeded, 3, { goal: 7 });
    expect(match.spectator.getState().G.goal).toBe(7);
    await send(match, 0, 'start');
    expect((await match.stored()).goal).toBe(7);
  });

  test('refuses a bad table with the reason', async () => {
    expect(await refusalOf('raid', { numPlayers: 5 })).toContain('400');
    expect(await refusalOf('raid', { numPlayers: 2, setupData: { seed: 'x' } })).toMatch(
      /400.*may not set seed/,
    );
  });

  test('never creates a hotseat match, and nor does Local()', async () => {
    expect(await refusalOf('hotseat', { numPlayers: 2 })).toMatch(/400.*hotseat/);
    expect((await openLocal(hotseat)).spectator.getState()).toBeNull();
  });
});
