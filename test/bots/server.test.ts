import { setTimeout as sleep } from 'node:timers/promises';
import { createFinspan, createUnfathomable } from 'bgio-fathom';
import { createBot, seatBot } from 'bgio-fathom/bots';
import { harden } from 'bgio-fathom/server';
import { SocketIO } from 'boardgame.io/multiplayer';
import { expect, onTestFinished, test } from 'vitest';
import { ODD_CARDS } from '../finspan/odd-cards';
import { startServer, until } from '../support/loopback';

async function lobbyOf(game, numPlayers, prepare) {
  const { url, lobby, connect, stop } = await startServer({ games: [game], prepare });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers });
  const errors = [];
  const seated = [];
  onTestFinished(() => {
    for (const bot of seated) bot.stop();
    return stop();
  });

  async function join(playerID, bot, clientGame = game) {
    const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: 'Bot' });
    const socketOpts = { transports: ['websocket'], forceNew: true };
    seated.push(
      seatBot({
        game: clientGame,
        multiplayer: SocketIO({ server: url, socketOpts }),
        credentials: joined.playerCredentials,
        onError: (error) => errors.push(error),
        ...{ matchID, playerID, bot, seed: 'server', pace: 0 },
      }),
    );
  }
  const outcomes = () => Promise.all(seated.map(({ finished }) => finished));
  return { join, outcomes, errors, spectator: await connect({ game, matchID }) };
}

test('on the stock server, bots wait for a full table, and learn its custom cards', async () => {
  const game = createFinspan({ seed: 'server', divers: 1, cards: ODD_CARDS });
  const { join, outcomes, errors, spectator } = await lobbyOf(game, 2);
  const heuristic = createBot({ game: 'finspan' });
  const counts = new Set();
  const bot = (view, seed, cards) => {
    if (view.prompt.kind !== 'start') counts.add(cards.length);
    return heuristic(view, seed, cards);
  };

  await join('0', bot, createFinspan());
  await until(spectator, () => spectator.matchData[0].isConnected);
  await sleep(50);
  expect(spectator.getState()._stateID).toBe(0);

  await join('1', bot, createFinspan());
  const { ctx } = await until(spectator, (state) => state.ctx.gameover);
  expect(await outcomes()).toEqual([ctx.gameover, ctx.gameover]);
  expect([[...counts], errors]).toEqual([[ODD_CARDS.length], []]);
});

test('on a hardened server, bots play Unfathomable, answering its windows all at once', async () => {
  const game = createUnfathomable({ seed: 'server', difficulty: 'harder' });
  const { join, outcomes, errors } = await lobbyOf(game, 4, (server) => harden(server));
  const random = createBot({ game: 'unfathomable', level: 'random' });
  let together = 0;
  const bot = (view, seed) => {
    together = Math.max(together, view.waitingOn.length);
    return random(view, seed);
  };
  for (const seat of ['0', '1', '2', '3']) await join(seat, bot);

  const [outcome, ...others] = await outcomes();
  expect(outcome.loyalties).toHaveLength(4);
  expect(others).toEqual([outcome, outcome, outcome]);
  expect(together).toBeGreaterThan(1);
  expect(errors).toEqual([]);
});
