/** What each of the pool's threads runs. */
import { workerData } from 'node:worker_threads';
import { must } from '../engine/lists';
import type { Job } from './job';
import { prepare, type GameResult, type PlayGame } from './play-game';
import type { Task } from './pool';

/** The pool puts its own data first. */
const [, jobs]: [unknown, Job[]] = workerData;
const ready: Promise<PlayGame>[] = [];

const exit = process.exit.bind(process);
// The pool hears of a thread that throws, but would wait for ever on one that a bot had ended.
process.exit = (code) => {
  throw new Error(`A bot called process.exit(${code ?? ''}).`);
};
// Node ends a thread that has thrown by this same call, and a second throw there can abort the process.
process.once('exit', () => {
  process.exit = exit;
});

export default async function playGame([job, number]: Task): Promise<GameResult> {
  const play = await (ready[job] ??= prepare(must(jobs[job], 'a job')));
  return play(number);
}
