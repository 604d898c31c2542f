import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Finspan, Unfathomable } from 'bgio-fathom';
import { harden } from 'bgio-fathom/server';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { startServer } from '../support/loopback';
import { asInProduction, connectPeer, eventually, quiet } from './support/peer';
import { plainGames } from './support/plain-games';
import { startMatch } from './support/players';

beforeEach(quiet);
beforeEach(asInProduction);

async function start(games, options) {
  const prepare = (server) => harden(server, { messagesPerSecond: Infinity, ...options });
  const host = await startServer({ games, prepare });
  onTestFinished(host.stop);
  return host;
}

/** Clients that begin by polling and then upgrade, as in a browser. */
async function bytesAMove(game, options) {
  const { url } = await start([game], options);
  const match = await startMatch(url, game, 4, { limit: 0 });
  const transports = () =>
    match.clients.map(({ transport }) => transport.socket.io.engine.transport);
  await eventually(() => expect(transports().every(({ ws }) => ws)).toBe(true));
  match.playUpTo(60);
  await eventually(() => expect(match.stateID).toBeGreaterThanOrEqual(60));
  const bytes = transports().reduce((sum, { ws }) => sum + ws._socket.bytesRead, 0);
  match.stop();
  return bytes / match.stateID;
}

test.each([Finspan, Unfathomable])('a move of $name sends four seats under 8 KB', async (game) => {
  expect(await bytesAMove(game)).toBeLessThan(8000);
  expect(await bytesAMove(game, { compress: false })).toBeGreaterThan(16_000);
});

test.each([{}, { serverMaxWindowBits: 9 }, { serverNoContextTakeover: true }])(
  'messages of any size arrive whole at a client that offers %j',
  async (offer) => {
    const { url, server } = await start(plainGames());
    const peer = await connectPeer(url, 'secrets', {
      perMessageDeflate: { threshold: 0, ...offer },
    });
    expect(peer.socket.io.engine.transport.ws.extensions).toBe('permessage-deflate');
    // Pieces of one text, so that each refers to those before it.
    const text = randomBytes(40_000).toString('hex').replaceAll('00', '🐟');
    const sizes = fc.oneof(...[300, 3000, 70_000].map((max) => fc.nat(max)));
    const pieces = fc
      .sample(fc.tuple(fc.nat(3000), sizes), { numRuns: 200, seed: 1 })
      .map(([start, size]) => text.slice(start, start + size));
    for (const piece of pieces) {
      server.app._io.of('secrets').emit('piece', piece);
      expect(await peer.next('piece', 'disconnect').then(([got]) => got === piece)).toBe(true);
      peer.socket.off('disconnect');
    }
  },
);

/** A bare WebSocket that has joined the game's namespace, and compresses all that it sends. */
async function openBare(url) {
  const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(address, { perMessageDeflate: { threshold: 0 } });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send('40/secrets,');
  await once(socket, 'message');
  return socket;
}

const SYNC = `42/secrets,${JSON.stringify(['sync', 'm'.repeat(40), null])}`;

test("a client's compressed messages are read, also in fragments and when they repeat", async () => {
  const socket = await openBare((await start(plainGames())).url);
  const syncs = [];
  socket.on('message', (data) => String(data).includes('"sync"') && syncs.push(data));
  socket.send(SYNC);
  [...SYNC].forEach((letter, n) => socket.send(letter, { fin: n === SYNC.length - 1 }));
  socket.send(SYNC);
  await eventually(() => expect(syncs).toHaveLength(3));
});

test.each([
  ['unpacks to more than a message may hold', (socket) => socket.send('4'.repeat(50_000_000))],
  // A masked text frame that says it is compressed, with a block type that deflate lacks.
  ['is no deflate', ({ _socket }) => _socket.write(Buffer.from([0xc1, 0x81, 0, 0, 0, 0, 0xff]))],
])('a compressed message that %s ends its own connection alone', async (_, send) => {
  const { url } = await start(plainGames());
  const [socket, other] = [await openBare(url), await openBare(url)];
  send(socket);
  await once(socket, 'close');
  other.send(SYNC);
  expect(String(await once(other, 'message'))).toContain('m'.repeat(40));
});
