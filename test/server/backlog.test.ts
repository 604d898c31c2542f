/** Clients that ask for more than they read. */
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Finspan } from 'bgio-fathom';
import { harden } from 'bgio-fathom/server';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { startServer } from '../support/loopback';
import { connectPeer, eventually, follow, quiet } from './support/peer';
import { playedOut, startMatch } from './support/players';
import { serve } from './support/processes';

beforeEach(quiet);

const syncPacket = (game, matchID) => `42/${game},${JSON.stringify(['sync', matchID, null])}`;

/** A watcher that has connected, and reads nothing more. */
async function stall(url, game) {
  const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(address, { perMessageDeflate: false });
  onTestFinished(() => socket.terminate());
  socket.on('error', () => undefined);
  await once(socket, 'message');
  socket.send(`40/${game},`);
  await once(socket, 'message');
  socket._socket.pause();
  return socket;
}

/** Does it up to so many times, and says whether the server hung up meanwhile. */
async function isCutOff(socket, times, send) {
  for (let n = 0; n < times && socket.readyState === WebSocket.OPEN; n++) {
    send();
    await sleep(20);
  }
  return socket.readyState !== WebSocket.OPEN;
}

test('under a 256 MB heap the others play on beside a stalled watcher, and SIGTERM does not wait for it', async () => {
  const nodeFlags = ['--max-old-space-size=256'];
  const server = await serve({ database: ':memory:', rate: 1e6 }, { nodeFlags });
  onTestFinished(() => server.kill());
  const match = await startMatch(server.url, Finspan, 4, { limit: 150 });
  onTestFinished(match.stop);
  const breaks = [];
  for (const { transport } of match.clients)
    transport.socket.on('disconnect', (why) => breaks.push(why));
  await eventually(() => expect(match.stateID).toBeGreaterThanOrEqual(150));

  const sync = syncPacket('finspan', match.matchID);
  const watcher = await stall(server.url, 'finspan');
  match.playUpTo(Infinity);
  expect(await isCutOff(watcher, 1000, () => watcher.send(sync))).toBe(true);
  await playedOut([match]);
  expect(breaks).toEqual([]);

  (await stall(server.url, 'finspan')).send(sync);
  const signalled = performance.now();
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(performance.now() - signalled).toBeLessThan(2000);
});

describe('harden', () => {
  /** A sync holds the state twice. */
  async function start(stateBytes, options) {
    const games = [{ name: 'large', setup: () => ({ text: 'x'.repeat(stateBytes) }) }];
    const host = await startServer({ games, prepare: (server) => harden(server, options) });
    onTestFinished(host.stop);
    return { ...host, clients: () => host.server.app._io.engine.clientsCount };
  }

  async function startPolling(url) {
    const path = `${url}/socket.io/?EIO=4&transport=polling`;
    const { sid } = JSON.parse((await (await fetch(path)).text()).slice(1));
    const address = `${path}&sid=${sid}`;
    const send = async (body) => (await fetch(address, { method: 'POST', body })).ok;
    await send('40/large,');
    await fetch(address);
    return { address, sync: () => send(syncPacket('large', 'match')) };
  }

  test('cuts off a client that never polls', async () => {
    const { url, clients } = await start(100_000);
    const { sync } = await startPolling(url);
    for (let n = 0; n < 30 && (await sync()); n++);
    expect(clients()).toBe(0);
  });

  test('cuts off a client that polls, but reads no answer', async () => {
    // More than the kernel takes off the server's hands.
    const { url, clients } = await start(5_000_000);
    const { address, sync } = await startPolling(url);
    for (let n = 0; n < 5 && (await sync()); n++) {
      const poll = get(address, { agent: false });
      onTestFinished(() => poll.destroy());
      await new Promise((resolve) => poll.on('error', resolve).on('response', resolve));
    }
    expect(clients()).toBe(0);
  });

  test('cuts off a client that pings, but reads no pong', async () => {
    const { url } = await start(0, { queuedBytes: 1000 });
    const socket = await stall(url, 'large');
    const ping = () => {
      for (let n = 0; n < 2000; n++) socket.ping(Buffer.alloc(125));
    };
    // Fewer than would last until engine.io's own first ping.
    expect(await isCutOff(socket, 100, ping)).toBe(true);
  });

  test('lets go of a stalled client whose connection has been closed', async () => {
    const { url, server } = await start(0);
    await stall(url, 'large');
    const [connection] = Object.values(server.app._io.engine.clients);
    const closed = once(connection.transport.socket, 'close').then(() => 'closed');
    connection.close();
    expect(await Promise.race([closed, sleep(10_000, 'held', { ref: false })])).toBe('closed');
  });

  test.each(['websocket', 'polling'])(
    'sends a match of more than the limit over %s',
    async (transport) => {
      const { url } = await start(5_000_000, { compress: false });
      const reader = await follow(
        url,
        { game: 'large', matchID: 'match' },
        { transports: [transport] },
      );
      await reader.sync();
      expect([reader.view.text.length, reader.socket.connected]).toEqual([5_000_000, true]);
    },
  );

  test('cuts off a client that opens socket after socket on one connection', async () => {
    const { url, clients } = await start(0);
    const peer = await connectPeer(url, 'large');
    for (let n = 0; n < 10; n++) peer.raw('0/large,');
    await peer.next('disconnect');
    expect(clients()).toBe(0);
  });
});
