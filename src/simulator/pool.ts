/** Plays a job's games on several threads. */
import type { GameName } from '../catalog/create-bot';
import type { Job } from './job';
import { messageOf, seedOf, type PlayGame } from './play-game';

export interface Runner {
  play: PlayGame;
  /** How many games to have under way, so that no thread waits for a slow game before it. */
  ahead: number;
  close(): Promise<void>;
}

const GAMES_AHEAD_A_THREAD = 16;

function workerFile(): string {
  const file = import.meta.url.endsWith('.ts') ? 'worker-from-source.js' : 'worker.js';
  return new URL(file, import.meta.url).href;
}

export async function startPool<Name extends GameName>(
  job: Job<Name>,
  threads: number,
): Promise<Runner> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: workerFile(),
    minThreads: threads,
    maxThreads: threads,
    workerData: job,
  });
  // An error between games belongs to none of them, and the pool replaces the thread.
  pool.on('error', () => undefined);
  return {
    // A thread can die, as when a bot runs out of memory. Its game is then the one that failed.
    play: (number) =>
      pool.run(number).catch((error: unknown) => ({
        number,
        seed: seedOf(job, number),
        error: messageOf(error),
      })),
    ahead: threads * GAMES_AHEAD_A_THREAD,
    close: () => pool.destroy(),
  };
}
