/**
 * Many matches on one table server, at a move a second each: latency beside an empty game's, bytes,
 * memory, and whether a move was lost. `npm run bench:server -- --help` lists the sizes.
 */
import { Command, InvalidArgumentError, Option } from 'commander';
import { execFileSync, fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHistogram, type Histogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import type { Usage } from './server-host';
import { LoadMatch, PLAYERS } from './server-match';

const GAMES = ['empty', 'finspan', 'unfathomable'] as const;
type BenchGame = (typeof GAMES)[number];

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const HOST = 'bench/server-host.ts';

/** Where the match whose writes are measured stops, if it has not ended. */
const LONG_MATCH = 600;

interface Flags {
  matches: number;
  seconds: number;
  ahead: number;
  games: BenchGame[];
  database?: string;
  against?: string;
}

type Figures = Record<string, number>;

function count(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 999999.');
}

const flags = new Command('npm run bench:server --')
  .option('--matches <number>', 'how many at once; memory is also read at a tenth', count, 200)
  .option('--seconds <number>', 'how long each game is measured', count, 30)
  .option('--ahead <moves>', 'matches start from 0 to this many moves into the game', count, 200)
  .option('--database <URL>', 'a PostgreSQL database to fill, in place of a SQLite file')
  .addOption(new Option('--games <names...>', 'which games').choices(GAMES).default(GAMES))
  .option('--against <commit>', 'also measures the server of this commit, and gives the ratios')
  .parse()
  .opts<Flags>();

const postgres = flags.database ? new pg.Pool({ connectionString: flags.database }) : undefined;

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

/** PostgreSQL's write-ahead log, or what the server has written to SQLite's files. */
async function storedBytes(host: ChildProcess): Promise<number> {
  if (!postgres) return (await usageOf(host, false)).writtenBytes;
  const { rows } = await postgres.query(`SELECT pg_current_wal_insert_lsn() - '0/0' AS bytes`);
  return Number(rows[0].bytes);
}

/** The median that a move writes, in the first and the last quarter of a match that is alone. */
async function measureWrites(match: LoadMatch, host: ChildProcess): Promise<Figures> {
  const written: number[] = [];
  let before = await storedBytes(host);
  while (written.length < LONG_MATCH && !match.over) {
    await match.move();
    const after = await storedBytes(host);
    written.push(after - before);
    before = after;
  }
  const quarter = Math.ceil(written.length / 4);
  const medianKB = (part: number[]): number =>
    (part.sort((a, b) => a - b)[quarter >> 1] ?? NaN) / 1000;
  return {
    'written KB/move, early': medianKB(written.slice(0, quarter)),
    'written KB/move, late': medianKB(written.slice(-quarter)),
  };
}

async function measure(game: BenchGame, host: ChildProcess, url: string): Promise<Figures> {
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

  const writes = await measureWrites(await open(), host);
  const few = Math.ceil(flags.matches / 10);
  await growTo(few);
  await playFor(Math.min(flags.seconds, 5), live, open);
  const withFew = await usageOf(host, true);
  await growTo(flags.matches);
  const before = await usageOf(host, false);
  const latencies = await playFor(flags.seconds, live, open);
  const after = await usageOf(host, false);
  const withAll = await usageOf(host, true);
  let lost = 0;
  for (const match of all) lost += await match.closeAndCountLost();

  return {
    moves: latencies.count,
    lost,
    'p50 ms': latencies.percentile(50) / 1000,
    'p99 ms': latencies.percentile(99) / 1000,
    'CPU ms/move': (after.cpuMs - before.cpuMs) / latencies.count,
    'sent KB/move': (after.sentBytes - before.sentBytes) / latencies.count / 1000,
    ...writes,
    [`heap MB, ${few}`]: withFew.heapMB,
    [`heap MB, ${flags.matches}`]: withAll.heapMB,
    [`RSS MB, ${few}`]: withFew.rssMB,
    [`RSS MB, ${flags.matches}`]: withAll.rssMB,
    'RSS MB, in play': after.rssMB,
  };
}

/** A commit's files, with today's packages and today's way of reading its usage. */
function unpack(commit: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'fathom-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync('git', ['archive', '--output', join(folder, 'files.tar'), commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'files.tar'], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  // The first release keeps the table server among its examples.
  const tables = existsSync(join(folder, 'src/tables')) ? 'src/tables' : 'examples/server';
  const host = readFileSync(join(ROOT, HOST), 'utf8');
  writeFileSync(join(folder, HOST), host.replace('src/tables', tables));
  return folder;
}

/** A server of its own for each game, so that none inherits another's memory. */
async function benchmark(game: BenchGame, checkout: string): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'fathom-bench-'));
  const database = flags.database ?? join(folder, 'matches.sqlite');
  const host = fork(join(checkout, HOST), [game, database], {
    cwd: checkout,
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
const results: Record<string, Figures> = {};
function record(column: string, figures: Figures): void {
  if (figures.lost) process.exitCode = 1;
  for (const [figure, value] of Object.entries(figures)) {
    results[figure] = { ...results[figure], [column]: Number(value.toFixed(2)) };
  }
}

const other = flags.against === undefined ? undefined : unpack(flags.against);
for (const game of flags.games) {
  const now = await benchmark(game, ROOT);
  record(game, now);
  if (other === undefined) continue;
  const then = await benchmark(game, other);
  record(`${game} then`, then);
  const ratios = Object.entries(now)
    .filter(([figure]) => figure !== 'lost' && figure !== 'moves')
    .map(([figure, value]) => [figure, value / (then[figure] ?? NaN)]);
  record(`${game} ratio`, Object.fromEntries(ratios));
}
console.table(results);
await postgres?.end();
