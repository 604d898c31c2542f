/** Faults that end or corrupt the stock server's process, so each server here is a child process. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { connectPeer, createMatch, eventually } from './support/peer';
import { startNode } from './support/processes';

const PROGRAM = 'test/server/support/plain-server.js';
const UNPRINTABLE = { toString: 1, valueOf: 1 };
const DEEP = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;

/** A packet whose text `"DEEP"` is nested further than a client could serialise. */
const deeply = (...event) => `2/secrets,${JSON.stringify(event).replace('"DEEP"', DEEP)}`;

async function upgradeWithManyHeaders(url) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => undefined);
  // Node keeps the first 1,000 headers, so the one that ws reads is missing.
  const filler = Array.from({ length: 2100 }, (_, n) => `${n.toString(36)}:x\r\n`).join('');
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n';
  socket.end(
    `GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: a\r\n${filler}${upgrade}`,
  );
  await once(socket.resume(), 'close').catch(() => undefined);
}

/** What is sent, by the seated peer `ann`, and the code that a hardened server answers with. */
const CRASHES = [
  ['a move that throws', 'serverError', (ann) => ann.move('explode', [])],
  ['a move name that is an object', 'badMessage', (ann) => ann.move(UNPRINTABLE, [])],
  ['a match id that is an object', 'badMessage', (ann) => ann.socket.emit('sync', UNPRINTABLE)],
  [
    'a chat in such a match',
    'badMessage',
    (ann) => ann.socket.emit('chat', UNPRINTABLE, { sender: '0' }),
  ],
  [
    'arguments nested 20,000 deep',
    'badMessage',
    ({ raw, key }) => {
      const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: ['DEEP'], ...key } };
      raw(deeply('update', action, 0, key.matchID, '0'));
    },
  ],
  [
    'a chat message nested as deep',
    'badMessage',
    ({ raw, key }) =>
      raw(deeply('chat', key.matchID, { id: 'a', sender: '0', payload: 'DEEP' }, key.credentials)),
  ],
  ['an event named error', 'badMessage', (ann) => ann.raw('2/secrets,["error"]')],
  ['an event named by an object', 'badMessage', (ann) => ann.raw('2/secrets,[{"toString":1}]')],
  ['a packet that only a server sends', 'badMessage', (ann) => ann.raw('4/secrets,{"toString":1}')],
  [
    'an event named error in the namespace /',
    null,
    async (_, url) => (await connectPeer(url, '')).raw('2["error"]'),
  ],
  ['a WebSocket request with 2,100 headers', null, (_, url) => upgradeWithManyHeaders(url)],
];

async function startStock() {
  const stock = await startNode([PROGRAM]);
  onTestFinished(() => stock.kill());
  return stock;
}

let hardened;
beforeAll(async () => void (hardened = await startNode(['--import', 'tsx', PROGRAM, '--harden'])));
afterAll(() => hardened?.kill());

describe.each(CRASHES)('%s', (_what, code, send) => {
  test('ends the stock server', async () => {
    const stock = await startStock();
    await send(await (await createMatch(stock.url)).sit('0'), stock.url);
    const [exitCode] = await stock.exited;
    expect(exitCode).toBe(1);
  });

  test('is refused by a hardened one, where the match goes on', async () => {
    const ann = await (await createMatch(hardened.url)).sit('0');
    await send(ann, hardened.url);
    if (code) await eventually(() => expect(ann.refusals()).toEqual([code]));
    expect((await ann.play('next')).played).toEqual([{ playerID: '0', card: 'next' }]);
  });
});

describe('a join as the seat __proto__', () => {
  async function joinAfterwards(url) {
    await (await createMatch(url)).post('join', { playerID: '__proto__', playerName: 'Everyone' });
    const match = await createMatch(url);
    return (await match.post('join', { playerID: '0', playerName: 'Ann' })).status;
  }

  test('takes every seat of the stock server', async () => {
    expect(await joinAfterwards((await startStock()).url)).not.toBe(200);
  });

  test('takes none of a hardened one', async () => {
    expect(await joinAfterwards(hardened.url)).toBe(200);
  });
});
