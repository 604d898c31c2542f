/** Plays the games of some jobs, on several threads if they can be sent to one. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameName } from '../catalog/create-bot';
import { must } from '../engine/lists';
import type { Job } from './job';
import { messageOf, prepare, seedOf, type GameResult } from './play-game';

/** A job's place in the list, and the number of its game. */
export type Task = [job: number, number: number];

interface Runner {
  play(task: Task): Promise<GameResult>;
  /** How many games to have under way, so that no thread waits for a slow game before it. */
  ahead: number;
  close(): Promise<void>;
}

const GAMES_AHEAD_A_THREAD = 16;

function workerFile(): string {
  const file = import.meta.url.endsWith('.ts') ? 'worker-from-source.js' : 'worker.js';
  return new URL(file, import.meta.url).href;
}

async function startPool<Name extends GameName>(
  jobs: readonly Job<Name>[],
  threads: number,
): Promise<Runner> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: workerFile(),
    minThreads: threads,
    maxThreads: threads,
    workerData: jobs,
  });
  // An error between games belongs to none of them, and the pool replaces the thread.
  pool.on('error', () => undefined);
  return {
    // A thread can die, as when a bot runs out of memory. Its game is then the one that failed.
    play: ([job, number]) =>
      pool.run([job, number]).catch((error: unknown) => ({
        number,
        seed: seedOf(must(jobs[job], 'a job'), number),
        error: messageOf(error),
      })),
    ahead: threads * GAMES_AHEAD_A_THREAD,
    close: () => pool.destroy(),
  };
}

function holdsFunction<Name extends GameName>({ bots, traitors, rules }: Job<Name>): boolean {
  return [...bots, traitors, rules].some((it) => typeof it === 'object' && !('module' in it));
}

async function startRunner<Name extends GameName>(
  jobs: readonly Job<Name>[],
  threads: number,
): Promise<Runner> {
  // Here too, so that a bot that cannot be loaded is one error and not a failure of every game.
  const players = await Promise.all(jobs.map(prepare));
  if (threads > 1 && !jobs.some(holdsFunction)) return startPool(jobs, threads);
  return {
    // The pause lets timers and streams run between games.
    play: ([job, number]) => nextTurn(number).then(must(players[job], 'a job')),
    ahead: 1,
    close: async () => undefined,
  };
}

/** The results in the order of the tasks. The threads end when the caller stops reading. */
export async function* playAll<Name extends GameName>(
  jobs: readonly Job<Name>[],
  tasks: Iterable<Task>,
  threads: number,
): AsyncGenerator<GameResult> {
  const runner = await startRunner(jobs, threads);
  const running: Promise<GameResult>[] = [];
  try {
    for (const task of tasks) {
      running.push(runner.play(task));
      if (running.length >= runner.ahead) yield* running.splice(0, 1);
    }
    yield* running;
  } finally {
    await runner.close();
  }
}
