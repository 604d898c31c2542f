/** What a hardened server still does, and how it recovers. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { Finspan } from 'bgio-fathom';
import { createStore, harden } from 'bgio-fathom/server';
import { Server } from 'boardgame.io/server';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { allAt, startServer, until } from '../support/loopback';
import { connectPeer, createMatch, eventually, follow, post, quiet } from './support/peer';
import { Counter, plainGames } from './support/plain-games';

beforeEach(quiet);

async function start({ options, extend = () => undefined, ...rest } = {}) {
  const prepare = (server) => extend(harden(server, options));
  const host = await startServer({ games: [...plainGames(), Finspan], prepare, ...rest });
  onTestFinished(host.stop);
  return host;
}

const stockServer = () => Server({ games: plainGames(), origins: false });

describe('other games', () => {
  test('moves, undo, redo, events, plugin actions, patches and chat all work', async () => {
    const { openMatch, server } = await start();
    const { seats, spectator, matchID } = await openMatch({ ...Counter }, 2);
    const [ann, bob] = seats;
    const steps = [
      [() => ann.moves.add(5), 5],
      [() => ann.undo(), 0],
      [() => ann.redo(), 5],
      [() => ann.events.endTurn(), 5],
      [() => bob.moves.add(2), 7],
    ];
    for (const [n, [step, count]] of steps.entries()) {
      step();
      await allAt([...seats, spectator], n + 1);
      expect(spectator.getState().G).toEqual({ count });
    }
    bob.plugins.flag('up');
    bob.sendChatMessage({ text: 'Hello' });
    await eventually(() =>
      expect(ann.chatMessages).toMatchObject([{ sender: '1', payload: { text: 'Hello' } }]),
    );
    expect(server.db.fetch(matchID, { state: true }).state.plugins.flag.data).toEqual({
      set: 'up',
    });
  });

  test('a match with no lobby is made by its first client', async () => {
    const { connect } = await start();
    const game = { ...Counter };
    const ann = await connect({ game, matchID: 'default', playerID: '0' });
    const bob = await connect({ game, matchID: 'default', playerID: '1' });
    ann.moves.add(3);
    await until(bob, ({ G }) => G.count === 3);
    expect(bob.matchData).toMatchObject([{ isConnected: true }, { isConnected: true }]);
  });

  test('a host’s own events, routes and credentials work', async () => {
    const { url } = await start({
      generateCredentials: (ctx) => `for ${ctx.request.body.playerName}`,
      authenticateCredentials: async (given, seat) => given === seat.credentials,
      extend({ app, router }) {
        app._io
          .of('secrets')
          .on('connection', (socket) => socket.on('echo', (text, reply) => reply(text)));
        router.post('/games/:name/:id/join', (ctx, next) => (ctx.set('x-seen', 'yes'), next()));
      },
    });
    const ann = await (await createMatch(url)).sit('0');
    expect(ann.key.credentials).toBe('for Player 0');
    expect(await ann.socket.emitWithAck('echo', 'hello')).toBe('hello');
    expect((await ann.play('first')).hand).toBe('ace');
  });
});

describe('our games', () => {
  test.each([undefined, ':memory:'])(
    'a refusal reaches its sender, in the store %s',
    async (file) => {
      const { openMatch } = await start({ db: file && createStore(file) });
      const { seats } = await openMatch(Finspan, 2);
      seats[0].moves.dive({ site: 'blue' });
      await until(seats[0], ({ plugins }) => plugins.refusal.data?.code === 'notOffered');
      seats[0].moves.start();
      await allAt(seats, 1);
      expect(seats[1].getState().plugins.refusal.data).toBeNull();
    },
  );
});

describe('a client', () => {
  test('is told why it is shut out, and can sync again', async () => {
    const { url } = await start();
    const match = await createMatch(url);
    const early = await follow(url, { matchID: match.matchID, playerID: '0' });
    const { credentials } = await match.join('0');
    await early.sync();
    await eventually(() => expect(early.refusals()).toEqual(['unauthorized', 'unauthorized']));
    early.socket.emit('sync', match.matchID, '0', credentials);
    expect((await early.next('sync'))[1].state.G.hand).toBe('ace');
  });

  test('hears of a join and a new name at once, with no credentials', async () => {
    const { url } = await start();
    const match = await createMatch(url);
    const watcher = await follow(url, { matchID: match.matchID });
    await match.post('update', { ...(await match.join('1')), newName: 'Bob' });
    await eventually(() =>
      expect(watcher.all('matchData').at(-1)[1]).toEqual([{ id: 0 }, { id: 1, name: 'Bob' }]),
    );
  });

  test('that moves to another match shows as gone from the first', async () => {
    const { url } = await start();
    const [first, second] = [await createMatch(url), await createMatch(url)];
    const ann = await first.sit('0');
    ann.socket.emit('sync', second.matchID, null);
    await ann.next('sync');
    expect((await first.players())[0].isConnected).toBe(false);
  });

  test('is told when its match is deleted', async () => {
    const { url } = await start();
    const match = await createMatch(url);
    const watcher = await follow(url, { matchID: match.matchID });
    await match.post('leave', await match.join('0'));
    await eventually(() => expect(watcher.refusals()).toEqual(['noSuchMatch']));
  });

  test('gets the true state back after a flood, and can play on', async () => {
    const { url } = await start({ options: { messagesPerSecond: 5 } });
    const ann = await (await createMatch(url)).sit('0');
    for (let n = 0; n < 50; n++) ann.move('play', [n]);
    await ann.next('sync');
    expect(ann.all('refused')[0]).toEqual([
      { code: 'tooFast', message: expect.stringContaining('5 a second') },
    ]);
    expect((await ann.play('later')).played.length).toBeLessThan(50);
  });

  test('cannot fake its own disconnection, nor send binary data', async () => {
    const { url } = await start();
    const ann = await (await createMatch(url)).sit('0');
    ann.raw('2/secrets,["disconnect"]');
    ann.move('play', [Buffer.from('card')]);
    expect((await ann.play('last')).played).toHaveLength(1);
    expect(new Set(ann.refusals())).toEqual(new Set(['badMessage']));
  });

  test('that never finishes a lobby request holds up nobody', async () => {
    const { url, server } = await start();
    const ann = await (await createMatch(url)).sit('0');
    const slow = connect(new URL(url).port, '127.0.0.1').on('error', () => undefined);
    onTestFinished(() => void slow.destroy());
    const headers = 'Host: a\r\nContent-Type: application/json\r\nContent-Length: 99';
    slow.write(`POST /games/secrets/${ann.key.matchID}/join HTTP/1.1\r\n${headers}\r\n\r\n{`);
    await once(server.app.server, 'request');
    expect((await ann.play('first')).played).toHaveLength(1);
  });
});

describe('when the store fails', () => {
  async function failOnce(method) {
    const onError = vi.fn();
    const { url, server } = await start({ db: createStore(':memory:'), options: { onError } });
    const match = await createMatch(url);
    const [ann, bob] = [await match.sit('0'), await match.sit('1')];
    await bob.play('first');
    vi.spyOn(server.db, method).mockRejectedValueOnce(new Error('disk full'));
    ann.move('play', ['second']);
    await Promise.all([ann.next('sync'), bob.next('sync')]);
    expect(onError.mock.calls).toEqual([[new Error('disk full')]]);
    expect(ann.refusals()).toEqual(['serverError']);
    return bob;
  }

  test('nobody sees a move that was not stored', async () => {
    const bob = await failOnce('setState');
    expect(JSON.stringify(bob.all('update'))).not.toContain('second');
    expect(bob.view.played).toHaveLength(1);
  });

  test('everybody gets a move that was stored before the failure', async () => {
    expect((await failOnce('setMetadata')).view.played).toHaveLength(2);
  });

  test('messages do not pile up behind it', async () => {
    const { url, server } = await start({
      db: createStore(':memory:'),
      options: { messagesPerSecond: 5 },
    });
    const ann = await (await createMatch(url)).sit('0');
    vi.spyOn(server.db, 'setState').mockReturnValue(new Promise(() => undefined));
    // Four a second is within the flood limit.
    const sending = setInterval(() => ann.move('play', [1]), 250);
    onTestFinished(() => clearInterval(sending));
    expect(await ann.next('refused')).toMatchObject([{ code: 'tooFast' }]);
  });
});

describe('harden', () => {
  test('tells the host of each change, and a throw there loses no seat', async () => {
    const [onError, onMatchChange] = [vi.fn(), vi.fn().mockRejectedValue(new Error('a bug'))];
    const { url } = await start({ options: { onError, onMatchChange } });
    const { matchID } = await createMatch(url);
    const joined = await post(url, `/games/secrets/${matchID}/join`, { playerName: 'Ann' });
    expect(joined.status).toBe(200);
    expect(onMatchChange.mock.calls).toMatchObject([
      [matchID, { players: { 0: { name: 'Ann' } } }],
    ]);
    expect(onError).toHaveBeenCalledOnce();
  });

  test('leaves the namespace / open', async () => {
    const { url } = await start();
    expect((await connectPeer(url, '')).socket.connected).toBe(true);
  });

  const changes = {
    'app._io': (server) => delete server.app._io,
    _nsps: (server) => delete server.app._io._nsps,
    pubSub: (server) => delete server.transport.pubSub,
    'no namespace serves a game': (server) =>
      server.app._io._nsps.forEach((each) => each.removeAllListeners()),
    'listens for chat, disconnect, onUpdate, sync, update'(server) {
      const namespace = server.app._io.of('secrets');
      const [stock] = namespace.listeners('connection');
      namespace.prependListener('connection', (socket) => stock(socket.on('onUpdate', stock)));
    },
  };
  test.each(Object.entries(changes))(
    'fails at once on insides that differ: %s',
    (named, change) => {
      const server = stockServer();
      change(server);
      expect(() => harden(server)).toThrow(
        new RegExp(`does not recognise this server: .*${named}`),
      );
    },
  );

  test('refuses what is no server, a second call, a late call and bad options', async () => {
    expect(() => harden(undefined)).toThrow(/does not recognise/);
    expect(() => harden(harden(stockServer()))).toThrow(/hardened already/);
    expect(() => harden(stockServer(), { messagesPerSecond: 0 })).toThrow(
      /messagesPerSecond: .*above 0/,
    );
    expect(() => harden(stockServer(), { rate: 5 })).toThrow(/"rate"/);
    const running = await startServer({ games: plainGames() });
    onTestFinished(running.stop);
    expect(() => harden(running.server)).toThrow('Call harden before server.run.');
  });
});
