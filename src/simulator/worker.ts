/** What each of the pool's threads runs. */
import { workerData } from 'node:worker_threads';
import type { Job } from './job';
import { prepare, type GameResult, type PlayGame } from './play-game';

/** The pool puts its own data first. */
const [, job]: [unknown, Job] = workerData;
let ready: Promise<PlayGame> | undefined;

export default async function playGame(number: number): Promise<GameResult> {
  ready ??= prepare(job);
  return (await ready)(number);
}
