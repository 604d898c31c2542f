/**
 * Many matches on one table server, at a move a second each: latency beside an empty game's, bytes,
 * memory, and whether a move was lost. `npm run bench:server -- --help` lists the sizes.
 */
import { Command, InvalidArgumentError } from 'commander';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHistogram, type Histogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Usage } from './server-host';
import { LoadMatch, PLAYERS } from './server-match';

const GAMES = ['empty', 'finspan', 'unfathomable'] as const;
type BenchGame = (typeof GAMES)[number];

function count(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 999999.');
}

const flags = new Command('npm run bench:server --')
  .option('--matches <number>', 'how many at once; memory is also read at a tenth', count, 200)
  .option('--seconds <number>', 'how long each game is measured', count, 30)
  .option('--ahead <moves>', 'matches start from 0 to this many moves into the game', count, 200)
  .option('--database <URL>', 'a PostgreSQL database to fill, in place of a SQLite file')
  .parse()
  .opts<{ matches: number; seconds: number; ahead: number; database?: string }>();

async function usageOf(host: ChildProcess, collect: boolean): Promise<Usage> {
  host.send({ collect });
  return (await once(host, 'message'))[0];
}

/**
 * Gives each move's latency in microseconds. Each match moves on its own beat, spread over the
 * second, and one that ends is replaced.
 */
async function playFor(
  seconds: number,
  live: LoadMatch[],
  open: () => Promise<LoadMatch>,
): Promise<Histogram> {
  const latencies = createHistogram();
  const start = performance.now();
  const end = start + seconds * 1000;
  await Promise.all(
    live.map(async (first, n) => {
      let match = first;
      for (let due = start + (1000 * n) / live.length; due < end; due += 1000) {
        if (match.over) match = live[n] = await open();
        await sleep(Math.max(0, due - performance.now()));
        // From when the move was due, so that a slow server cannot hide by slowing the load.
        const sent = Math.min(due, performance.now());
        latencies.record(Math.ceil(1000 * ((await match.move()) - sent)));
      }
    }),
  );
  return latencies;
}

async function measure(
  game: BenchGame,
  host: ChildProcess,
  url: string,
): Promise<Record<string, number>> {
  const all: LoadMatch[] = [];
  const live: LoadMatch[] = [];
  async function open(): Promise<LoadMatch> {
    const match = await LoadMatch.open(url, game === 'empty' ? 'finspan' : game, `${all.length}`);
    all.push(match);
    return match;
  }
  async function growTo(size: number): Promise<void> {
    while (live.length < size) {
      const match = await open();
      // The golden ratio spreads any number of matches evenly over the range.
      const ahead = Math.floor(((live.length * 0.618) % 1) * flags.ahead);
      for (let n = 0; n < ahead && !match.over; n++) await match.move();
      live.push(match.over ? await open() : match);
    }
  }
  const bytes = (): number => all.reduce((sum, match) => sum + match.bytes, 0);

  const few = Math.ceil(flags.matches / 10);
  await growTo(few);
  await playFor(Math.min(flags.seconds, 5), live, open);
  const withFew = await usageOf(host, true);
  await growTo(flags.matches);
  const [before, bytesBefore] = [await usageOf(host, false), bytes()];
  const latencies = await playFor(flags.seconds, live, open);
  const [after, sent] = [await usageOf(host, false), bytes() - bytesBefore];
  const withAll = await usageOf(host, true);
  let lost = 0;
  for (const match of all) lost += await match.closeAndCountLost();

  return {
    moves: latencies.count,
    lost,
    'p50 ms': latencies.percentile(50) / 1000,
    'p99 ms': latencies.percentile(99) / 1000,
    'CPU ms/move': (after.cpuMs - before.cpuMs) / latencies.count,
    'bytes/move': Math.round(sent / latencies.count),
    [`heap MB, ${few}`]: withFew.heapMB,
    [`heap MB, ${flags.matches}`]: withAll.heapMB,
    [`RSS MB, ${few}`]: withFew.rssMB,
    [`RSS MB, ${flags.matches}`]: withAll.rssMB,
  };
}

/** A server of its own for each game, so that none inherits another's memory. */
async function benchmark(game: BenchGame): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'fathom-bench-'));
  const database = flags.database ?? join(folder, 'matches.sqlite');
  const host = fork(new URL('./server-host.ts', import.meta.url), [game, database], {
    execArgv: [...process.execArgv, '--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const died = once(host, 'exit').then(() => Promise.reject(new Error('The server ended.')));
  try {
    const measured = once(host, 'message').then(([url]) => measure(game, host, url));
    return await Promise.race([measured, died]);
  } finally {
    host.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

const store = flags.database ? 'PostgreSQL' : 'SQLite';
console.log(
  `${flags.matches} matches of ${PLAYERS} players on ${store}, ${flags.seconds} s for each game.`,
);
console.log(
  `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, load ${loadavg()[0]}`,
);
const results: Record<string, Record<string, number>> = {};
for (const game of GAMES) {
  for (const [figure, value] of Object.entries(await benchmark(game))) {
    results[figure] = { ...results[figure], [game]: Number(value.toFixed(1)) };
  }
}
console.table(results);
if (Object.values(results.lost ?? {}).some((lost) => lost !== 0)) process.exitCode = 1;
