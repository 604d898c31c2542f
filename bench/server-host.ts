/** The server that bench/server.ts measures: it sends its URL, and then its usage when asked. */
import type { Game } from 'boardgame.io';
import { subscribe } from 'node:diagnostics_channel';
import { existsSync, readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { startTableServer } from '../src/tables/table-server';

export interface Usage {
  cpuMs: number;
  heapMB: number;
  rssMB: number;
  /** To clients, as TCP carries them. */
  sentBytes: number;
  /** To anything else, which with SQLite is its files. Only Linux tells. */
  writtenBytes: number;
}

const prompt = { options: [{ move: 'pass', args: {} }] };

/** What the framework, the guards and the store cost with no rules. It takes Finspan's place. */
const empty: Game = {
  name: 'finspan',
  disableUndo: true,
  moves: { pass: { client: false, move: () => undefined } },
  playerView: ({ playerID }) => ({ prompt: playerID === '0' ? prompt : null }),
};

const open = new Set<Socket>();
let sentOnClosed = 0;
subscribe('net.server.socket', (message) => {
  const { socket }: { socket?: unknown } = Object(message);
  if (!(socket instanceof Socket)) return;
  open.add(socket);
  socket.once('close', () => {
    open.delete(socket);
    sentOnClosed += socket.bytesWritten;
  });
});

function allWritten(): number {
  const io = existsSync('/proc/self/io') ? readFileSync('/proc/self/io', 'utf8') : '';
  return Number(/wchar: (\d+)/.exec(io)?.[1]);
}

const [game, database = ':memory:'] = process.argv.slice(2);
const { url } = await startTableServer({
  port: 0,
  database,
  games: game === 'empty' ? { finspan: empty } : {},
  // The matches are played ahead at full speed. The limit stays finite so that it is still counted.
  messagesPerSecond: 1e6,
});

process.on('disconnect', () => process.exit());
process.on('message', ({ collect }: { collect: boolean }) => {
  const { user, system } = process.cpuUsage();
  if (collect) globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  const sentBytes = [...open].reduce((sum, socket) => sum + socket.bytesWritten, sentOnClosed);
  const usage: Usage = {
    cpuMs: (user + system) / 1000,
    heapMB: heapUsed / 1e6,
    rssMB: rss / 1e6,
    sentBytes,
    writtenBytes: allWritten() - sentBytes,
  };
  process.send?.(usage);
});
process.send?.(url);
