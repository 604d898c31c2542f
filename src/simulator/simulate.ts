import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameName } from '../catalog/create-bot';
import { readJob, type Job, type Shard, type SimulateOptions } from './job';
import { prepare, type Failure, type GameResult } from './play-game';
import { startPool, type Runner } from './pool';
import { reportOf, type Report } from './report';
import { Tally } from './tally';

/** The numbers of a slice's first and last game. A slice is one stretch, so CSV files join in order. */
function stretchOf(games: number, { index, count }: Shard): { first: number; last: number } {
  const upTo = (slices: number): number => Math.floor((games * slices) / count);
  return { first: upTo(index - 1) + 1, last: upTo(index) };
}

async function startRunner<Name extends GameName>(
  job: Job<Name>,
  threads: number,
): Promise<Runner> {
  // Here too, so that a bot that cannot be loaded is one error and not a failure of every game.
  const play = await prepare(job);
  const local = [...job.bots, job.traitors].some((it) => typeof it === 'object' && 'bot' in it);
  if (threads > 1 && !local) return startPool(job, threads);
  // The pause lets timers and streams run between games.
  return { play: (number) => nextTurn(number).then(play), ahead: 1, close: async () => undefined };
}

async function* inOrder(runner: Runner, first: number, last: number): AsyncGenerator<GameResult> {
  const running: Promise<GameResult>[] = [];
  try {
    for (let number = first; number <= last; number++) {
      running.push(runner.play(number));
      if (running.length >= runner.ahead) yield* running.splice(0, 1);
    }
    yield* running;
  } finally {
    await runner.close();
  }
}

/**
 * Lets bots play many games, and reports on them. With budgets of iterations, the same options give
 * the same report for any number of workers. Rejects on a bad option, naming it.
 */
export async function simulate<Name extends GameName>(
  options: SimulateOptions<Name>,
): Promise<Report> {
  const { job, settings, cardNames } = readJob(options);
  const { shard, workers = availableParallelism(), onGame, onProgress } = options;
  const { first, last } = stretchOf(settings.games, shard ?? { index: 1, count: 1 });
  const total = last - first + 1;
  const runner = await startRunner(job, Math.min(workers, total));

  const tally = new Tally();
  const failures: Failure[] = [];
  for await (const result of inOrder(runner, first, last)) {
    const { number, seed } = result;
    if ('error' in result) failures.push({ number, seed, error: result.error });
    else tally.addGame(result);
    await onGame?.(result);
    onProgress?.(number - first + 1, total);
  }

  const rows = tally.sortedRows();
  const report = reportOf(settings, rows, failures, cardNames);
  return shard ? { ...report, shard: { ...shard, tally: rows } } : report;
}
