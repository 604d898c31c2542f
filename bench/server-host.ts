/** The server that bench/server.ts measures: it sends its URL, and then its usage when asked. */
import type { Game } from 'boardgame.io';
import { startTableServer } from '../examples/server/table-server';

export interface Usage {
  cpuMs: number;
  heapMB: number;
  rssMB: number;
}

const prompt = { options: [{ move: 'pass', args: {} }] };

/** What the framework, the guards and the store cost with no rules. It takes Finspan's place. */
const empty: Game = {
  name: 'finspan',
  disableUndo: true,
  moves: { pass: { client: false, move: () => undefined } },
  playerView: ({ playerID }) => ({ prompt: playerID === '0' ? prompt : null }),
};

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
  const usage: Usage = { cpuMs: (user + system) / 1000, heapMB: heapUsed / 1e6, rssMB: rss / 1e6 };
  process.send?.(usage);
});
process.send?.(url);
