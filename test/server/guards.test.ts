/** Each fault is provoked twice, to show what the stock server does and what a hardened one does. */
import { setTimeout as sleep } from 'node:timers/promises';
import { createStore, harden } from 'bgio-fathom/server';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../support/loopback';
import { connectPeer, createMatch, eventually, follow, get, post, quiet } from './support/peer';
import { plainGames } from './support/plain-games';

beforeEach(quiet);

function guard(fault, { stock, hardened, options, db }, provoke) {
  const run = async (prepare) => {
    const host = await startServer({ games: plainGames(), db: db?.(), prepare });
    onTestFinished(host.stop);
    // Where the stock server lets a second request overtake the first, ours makes it wait.
    const overtaking = (other) => (prepare ? Promise.race([other, sleep(300)]) : other);
    return provoke({ ...host, overtaking });
  };
  describe(fault, () => {
    test('on the stock server', async () => expect(await run()).toEqual(stock));
    test('not on a hardened one', async () =>
      expect(await run((server) => harden(server, options))).toEqual(hardened));
  });
}

const inSqlite = () => createStore(':memory:');
const cards = ({ played }) => played.map(({ card }) => card);

/** Holds the store's answer to the next fetch of this field, to let `meanwhile` overtake it. */
function fetchLate({ server: { db }, overtaking }, field, meanwhile) {
  const { fetch } = db;
  return new Promise((resolve) => {
    db.fetch = async (matchID, wanted) => {
      if (!wanted[field]) return fetch(matchID, wanted);
      db.fetch = fetch;
      const answer = await fetch(matchID, wanted);
      const other = meanwhile();
      await overtaking(other);
      resolve(other);
      return answer;
    };
  });
}

describe('cheating', () => {
  guard('a client resets the state', { stock: 'forged', hardened: 'ace' }, async ({ url }) => {
    const ann = await (await createMatch(url)).sit('0');
    const [[, { initialState }]] = ann.all('sync');
    const state = { ...initialState, G: { hands: { 0: 'forged' }, played: [] } };
    ann.send({ type: 'RESET', state, payload: { type: 'play', ...ann.key } });
    return (await ann.play('last')).hand;
  });

  guard(
    'a client adds fields to a logged action',
    { stock: true, hardened: undefined },
    async ({ url }) => {
      const ann = await (await createMatch(url)).sit('0');
      ann.send({
        type: 'MAKE_MOVE',
        automatic: true,
        payload: { type: 'play', args: [1], ...ann.key },
      });
      const [, , [entry]] = await ann.next('update');
      return entry.action.automatic;
    },
  );

  guard('a seat moves for another', { stock: ['1', '0'], hardened: ['0'] }, async ({ url }) => {
    const ann = await (await createMatch(url)).sit('0');
    ann.move('play', ['forged'], { playerID: '1' });
    return (await ann.play('last')).played.map(({ playerID }) => playerID);
  });

  guard(
    'a move named toString replaces G',
    { stock: 'string', hardened: 'object' },
    async ({ url, server }) => {
      const { matchID } = await post(url, '/games/counter/create', {});
      const ann = await follow(url, { game: 'counter', matchID, playerID: '0' });
      ann.move('toString', []);
      await ann.next('patch', 'refused');
      return typeof server.db.fetch(matchID, { state: true }).state.G;
    },
  );

  guard(
    'a client chats under a name that is no seat',
    { stock: ['host', '0'], hardened: ['0'] },
    async ({ url }) => {
      const { matchID } = await createMatch(url);
      const ann = await follow(url, { matchID, playerID: '0' });
      for (const sender of ['host', '0'])
        ann.socket.emit('chat', matchID, { id: 'a', sender, payload: 'Hi' });
      await eventually(() => expect(ann.all('chat').at(-1)[1].sender).toBe('0'));
      return ann.all('chat').map(([, { sender }]) => sender);
    },
  );
});

describe('secrets', () => {
  const hands = { 0: 'ace', 1: 'king' };

  guard(
    'a match shows through another game',
    { stock: hands, hardened: undefined },
    async ({ url }) => {
      const ann = await (await createMatch(url)).sit('0');
      await ann.play('first');
      return (await follow(url, { game: 'counter', matchID: ann.key.matchID })).view?.hands;
    },
  );

  guard(
    'another game lies in wait for a match id',
    { stock: hands, hardened: undefined },
    async ({ url, server }) => {
      const spy = await connectPeer(url, 'picky');
      const asked = vi.spyOn(server.db, 'fetch');
      spy.socket.emit('sync', 'later', null);
      await eventually(() => expect(asked).toHaveBeenCalled());
      await (await follow(url, { matchID: 'later', playerID: '0' })).play('first');
      spy.socket.emit('sync', 'other', null);
      await eventually(() => expect(asked).toHaveBeenCalledWith('other', expect.anything()));
      return spy.all('update').at(-1)?.[1].G.hands;
    },
  );

  /** What a peer that should be shut out sees of a move, with a barrier that it may pass. */
  async function overheard(url, spy, mover) {
    await mover.play('secret');
    const { matchID } = await createMatch(url);
    spy.socket.emit('sync', matchID, null);
    await spy.next('sync');
    return spy.all('update').map(([, { G }]) => G.hand);
  }

  guard(
    'a client that came before the join keeps the hand',
    { stock: ['ace'], hardened: [] },
    async ({ url }) => {
      const match = await createMatch(url);
      const spy = await follow(url, { matchID: match.matchID, playerID: '0' });
      return overheard(url, spy, await match.sit('0'));
    },
  );

  guard(
    'a client that has left keeps the hand',
    { stock: ['king'], hardened: [] },
    async ({ url }) => {
      const match = await createMatch(url);
      const [ann, spy] = [await match.sit('0'), await match.sit('1')];
      await match.post('leave', spy.key);
      await match.join('1');
      return overheard(url, spy, ann);
    },
  );

  guard('the rematch of a private table is listed', { stock: 1, hardened: 0 }, async ({ url }) => {
    const match = await createMatch(url, { unlisted: true });
    expect(await match.post('playAgain', await match.join('0'))).toMatchObject({ status: 200 });
    return (await get(url, '/games/secrets')).matches.length;
  });
});

describe('losses', () => {
  guard(
    'joins at the same time lose a seat',
    { db: inSqlite, stock: 1, hardened: 2 },
    async ({ url, server, overtaking }) => {
      const match = await createMatch(url);
      const { generateCredentials } = server.auth;
      let second;
      server.auth.generateCredentials = async () => {
        server.auth.generateCredentials = generateCredentials;
        await overtaking((second = match.join('1')));
        return 'made slowly';
      };
      await match.join('0');
      await second;
      return (await match.players()).filter(({ name }) => name).length;
    },
  );

  guard(
    'a join during a move is lost',
    { db: inSqlite, stock: undefined, hardened: 'Player 1' },
    async ({ url, server, overtaking }) => {
      const match = await createMatch(url);
      const ann = await match.sit('0');
      const joined = fetchLate({ server, overtaking }, 'state', () => match.join('1'));
      await Promise.all([ann.play('first'), joined]);
      return (await match.players())[1].name;
    },
  );

  guard(
    'a client that syncs during a move stays behind',
    { db: inSqlite, stock: [], hardened: ['first'] },
    async ({ url, server, overtaking }) => {
      const match = await createMatch(url);
      const ann = await match.sit('0');
      const key = await match.join('1');
      const moved = fetchLate({ server, overtaking }, 'log', () => ann.play('first'));
      const [bob] = await Promise.all([follow(url, key), moved]);
      bob.socket.emit('chat', key.matchID, { id: 'a', sender: '1' }, key.credentials);
      await bob.next('chat');
      return cards(bob.view);
    },
  );

  guard(
    'a move is shown before it is stored',
    { db: inSqlite, stock: ['first'], hardened: [] },
    async ({ url, server, overtaking }) => {
      const ann = await (await createMatch(url)).sit('0');
      const { setState } = server.db;
      const seenBefore = new Promise((resolve) => {
        server.db.setState = async (...args) => {
          await overtaking(ann.next('update'));
          resolve(cards(ann.view));
          return setState(...args);
        };
      });
      await ann.play('first');
      return seenBefore;
    },
  );
});

describe('presence', () => {
  guard(
    'closing one of two tabs shows the seat as gone',
    { stock: false, hardened: true },
    async ({ url }) => {
      const match = await createMatch(url);
      const ann = await match.sit('0');
      const tab = await follow(url, ann.key);
      await ann.play('first');
      tab.socket.close();
      const [, players] = await ann.next('matchData');
      return players[0].isConnected;
    },
  );

  guard(
    'a seat shows as connected after a crash',
    { stock: true, hardened: false },
    async ({ url, server }) => {
      const match = await createMatch(url);
      await match.join('0');
      server.db.fetch(match.matchID, { metadata: true }).metadata.players[0].isConnected = true;
      const watcher = await follow(url, { matchID: match.matchID });
      return watcher.all('sync')[0][1].filteredMetadata[0].isConnected;
    },
  );
});

describe('limits', () => {
  const told = (ann) => ({ played: ann.view.played.length, told: ann.refusals() });

  guard(
    'a message over 64 KB is taken',
    { stock: { played: 3, told: [] }, hardened: { played: 2, told: ['tooLarge'] } },
    async ({ url }) => {
      const ann = await (await createMatch(url)).sit('0');
      ann.move('play', ['x'.repeat(65_000)]);
      // 33,000 characters, but 66,000 bytes.
      ann.move('play', ['é'.repeat(33_000)]);
      await ann.play('last');
      return told(ann);
    },
  );

  guard(
    'a flood is taken',
    { options: { messagesPerSecond: 5 }, stock: 'all', hardened: 'tooFast' },
    async ({ url }) => {
      const match = await createMatch(url);
      const [ann, bob] = [await match.sit('0'), await match.sit('1')];
      for (let n = 0; n < 100; n++) ann.move('play', [n]);
      await eventually(() =>
        expect(ann.refusals().length > 0 || ann.view.played.length === 100).toBe(true),
      );
      const { played } = await bob.play('unhindered');
      return played.length > 100 ? 'all' : ann.refusals().join();
    },
  );

  guard(
    'a sync makes a match of any size',
    { stock: 5000, hardened: undefined },
    async ({ url }) => {
      const peer = await follow(url, { game: 'counter', matchID: 'huge', numPlayers: 5000 });
      return peer.all('sync')[0]?.[1].state.ctx.numPlayers;
    },
  );

  guard(
    'a sync makes a match that no lobby made',
    { options: { lobbyOnly: true }, stock: ['made-up'], hardened: [] },
    async ({ url, server }) => {
      await follow(url, { matchID: 'made-up' });
      return server.db.listMatches();
    },
  );
});

describe('the lobby', () => {
  const nested = `${'['.repeat(100)}${']'.repeat(100)}`;
  const requests = [
    ['5,000 players', 400, 'create', { numPlayers: 5000 }],
    ['setupData over 64 KB', 413, 'create', { setupData: 'x'.repeat(66_000) }],
    ['a rematch for 5,000', 400, 'playAgain', { numPlayers: 5000 }],
    ['a name that is an object', 400, 'join', { playerID: '1', playerName: { a: 1 } }],
    ['a name of 101 characters', 400, 'update', { newName: 'x'.repeat(101) }],
    ['data nested 100 deep', 400, 'update', { data: JSON.parse(nested) }],
  ];
  for (const [what, status, route, body] of requests) {
    guard(`takes ${what}`, { stock: 200, hardened: status }, async ({ url }) => {
      const match = await createMatch(url);
      const sent = { ...(await match.join('0')), ...body };
      const answer = await (route === 'create'
        ? post(url, '/games/secrets/create', sent)
        : match.post(route, sent));
      return answer.status;
    });
  }

  guard(
    'serves a match under another game’s name',
    { stock: 200, hardened: 404 },
    async ({ url }) => {
      const { matchID } = await createMatch(url);
      return (await post(url, `/games/counter/${matchID}/join`, { playerName: 'Ann' })).status;
    },
  );
});
