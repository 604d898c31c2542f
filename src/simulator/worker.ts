/** What each of the pool's threads runs. */
import { workerData } from 'node:worker_threads';
import type { Job } from './job';
import { prepare, type GameResult, type PlayGame } from './play-game';

/** The pool puts its own data first. */
const [, job]: [unknown, Job] = workerData;
let ready: Promise<PlayGame> | undefined;

const exit = process.exit.bind(process);
// The pool hears of a thread that throws, but would wait for ever on one that a bot had ended.
process.exit = (code) => {
  throw new Error(`A bot called process.exit(${code ?? ''}).`);
};
// Node ends a thread that has thrown by this same call, and a second throw there can abort the process.
process.once('exit', () => {
  process.exit = exit;
});

export default async function playGame(number: number): Promise<GameResult> {
  ready ??= prepare(job);
  return (await ready)(number);
}
