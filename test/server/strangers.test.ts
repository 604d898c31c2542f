/** Limits on an address, and origins. The test poses as a proxy, as this machine is never limited. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { harden } from 'bgio-fathom/server';
import { Server, SocketIO } from 'boardgame.io/server';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAddressReader } from '../../src/server/addresses';
import { startServer } from '../support/loopback';
import { connectPeer, eventually, follow, post, quiet } from './support/peer';
import { plainGames } from './support/plain-games';

beforeEach(quiet);

const from = (address) => ({ 'x-forwarded-for': address });
const [ANN, BOB] = [from('203.0.113.1'), from('203.0.113.2')];
const POLLING = '/socket.io/?EIO=4&transport=polling';

async function start(options, rest) {
  const prepare = (server) => harden(server, { trustedProxies: ['127.0.0.0/8'], ...options });
  const host = await startServer({ games: plainGames(), prepare, ...rest });
  onTestFinished(host.stop);
  return host;
}

const create = (url, headers, path = 'create') =>
  post(url, `/games/secrets/${path}`, { numPlayers: 2 }, headers);

describe('connections', () => {
  test('an address holds so many, and another once one has closed', async () => {
    const { url } = await start({ connectionsPerAddress: 2 });
    const open = (extraHeaders) => connectPeer(url, 'secrets', { extraHeaders });
    const [first] = [await open(ANN), await open(ANN)];
    await expect(open(ANN)).rejects.toThrow();
    const refused = await fetch(url + POLLING, { headers: ANN });
    expect([refused.status, (await refused.json()).message]).toEqual([
      403,
      'Too many connections from your address: the limit is 2.',
    ]);
    for (const other of [BOB, {}, {}, {}]) await open(other);
    first.socket.close();
    await eventually(() => open(ANN));
  });

  test('handshakes that come together are counted too', async () => {
    const { url, server } = await start({ connectionsPerAddress: 2 });
    const { engine } = server.app._io;
    let handshakes = 0;
    server.app.server.on('request', () => (handshakes += 1));
    const socket = connect(new URL(url).port, '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    socket.write(
      `GET ${POLLING} HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 203.0.113.1\r\n\r\n`.repeat(9),
    );
    await once(socket, 'data');
    expect([handshakes, engine.clientsCount]).toEqual([9, 2]);
  });

  test('a host’s own allowRequest still decides', async () => {
    const allowRequest = ({ headers }, answer) => answer('Members only', 'x-member' in headers);
    const transport = new SocketIO({ socketOpts: { allowRequest } });
    const { url } = await start({ connectionsPerAddress: 2 }, { transport });
    expect((await fetch(url + POLLING)).status).toBe(403);
    expect((await fetch(url + POLLING, { headers: { 'x-member': 'yes' } })).status).toBe(200);
  });
});

describe('new matches', () => {
  test('an address makes so many in an hour, by whatever way', async () => {
    const { url, server } = await start({ matchesPerHour: 2 });
    const { matchID } = await create(url, ANN);
    const joined = await post(url, `/games/secrets/${matchID}/join`, { playerName: 'Ann' });
    const key = { playerID: '0', credentials: joined.playerCredentials };
    const playAgain = (headers) => post(url, `/games/secrets/${matchID}/playAgain`, key, headers);
    const bySync = (id) => follow(url, { matchID: id }, { extraHeaders: ANN });
    expect((await bySync('second')).refusals()).toEqual([]);

    expect(await create(url, ANN)).toMatchObject({
      status: 429,
      text: 'Too many new matches from your address: the limit is 2 an hour. Try again in 60 min.',
    });
    expect((await create(url, ANN, 'CREATE/')).status).toBe(429);
    expect((await playAgain(ANN)).status).toBe(429);
    expect((await bySync('third')).refusals()).toEqual(['tooFast']);
    expect(server.db.listMatches()).toHaveLength(2);

    // Following another's rematch makes no match.
    expect([(await playAgain(BOB)).status, (await playAgain(ANN)).status]).toEqual([200, 200]);
    const now = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000);
    expect((await create(url, ANN)).status).toBe(200);
  });

  test('there is no limit by default', async () => {
    const { url } = await start();
    for (let n = 0; n < 60; n++) {
      expect((await create(url, ANN)).status).toBe(200);
      expect((await fetch(url + POLLING, { headers: ANN })).status).toBe(200);
    }
  });
});

describe('an address', () => {
  const read = createAddressReader(['10.0.0.0/8', '::1']);
  const keyOf = (remoteAddress, forwarded) =>
    read({ socket: { remoteAddress, localAddress: '192.0.2.1' }, headers: from(forwarded) });

  test.each([
    ['a stranger’s header is not believed', '203.0.113.1', '127.0.0.1', '203.0.113.1'],
    ['nor what it sent through a proxy', '10.0.0.1', '127.0.0.1, 203.0.113.1', '203.0.113.1'],
    ['trusted proxies may be chained', '::1', '203.0.113.1, 10.1.1.1', '203.0.113.1'],
    ['a proxy that names nobody counts itself', '10.0.0.1', undefined, '10.0.0.1'],
    [
      'IPv4 may come in IPv6’s form, or with a port',
      '::ffff:10.0.0.1',
      '203.0.113.1:80',
      '203.0.113.1',
    ],
    ['what is no address is still counted', '10.0.0.1', 'unknown', 'unknown'],
    ['loopback is not counted', '::ffff:127.0.0.1', '203.0.113.1', undefined],
    ['nor the server’s own address, which its bots use', '192.0.2.1', undefined, undefined],
  ])('%s', (_, remote, forwarded, key) => expect(keyOf(remote, forwarded)).toBe(key));

  test('IPv6 counts by its /64', () => {
    const same = ['2001:db8::1', '2001:DB8:0:0:1:2:3:4', '[2001:db8::5:6]:443', '2001:0db8::'];
    const keys = [...same, '2001:db8:0:1::1', '2001:db8::1:1:2:3:4'].map((each) =>
      keyOf('::1', each),
    );
    expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 0, 0, 4, 4]);
  });

  test.each(['proxy.example.com', '10.0.0.0/33', '10.0.0.0/', 5])('%j is no proxy', (proxy) => {
    const server = Server({ games: plainGames(), origins: false });
    expect(() => harden(server, { trustedProxies: [proxy] })).toThrow(
      /trustedProxies.*expected an IP address/,
    );
  });
});

describe('origins', () => {
  async function allowed({ url }, origin) {
    const { headers } = await fetch(url + POLLING, { headers: { origin } });
    return headers.get('access-control-allow-origin');
  }

  test('govern long polling, which on the stock server answers every page', async () => {
    const origins = ['https://example.com', /^http:\/\/localhost:\d+$/, false];
    const [stock, hardened] = [
      await start({}, { origins, prepare: undefined }),
      await start({}, { origins }),
    ];
    expect(await allowed(stock, 'https://example.org')).toBe('*');
    expect(await allowed(hardened, 'https://example.org')).toBeNull();
    expect(await allowed(await start({}, { origins: false }), 'https://example.com')).toBeNull();
    for (const origin of ['https://example.com', 'http://localhost:5173']) {
      expect(await allowed(hardened, origin)).toBe(origin);
    }
  });
});
