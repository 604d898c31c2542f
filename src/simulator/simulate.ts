import { availableParallelism } from 'node:os';
import type { GameName } from '../catalog/create-bot';
import { readJob, type Shard, type SimulateOptions } from './job';
import type { Failure } from './play-game';
import { playAll, type Task } from './pool';
import { reportOf, type Report } from './report';
import { Tally } from './tally';

/** The numbers of a slice's first and last game. A slice is one stretch, so CSV files join in order. */
function stretchOf(games: number, { index, count }: Shard): { first: number; last: number } {
  const upTo = (slices: number): number => Math.floor((games * slices) / count);
  return { first: upTo(index - 1) + 1, last: upTo(index) };
}

function* tasksFor(first: number, last: number): Generator<Task> {
  for (let number = first; number <= last; number++) yield [0, number];
}

/**
 * Lets bots play many games, and reports on them. With budgets of iterations, the same options give
 * the same report for any number of workers. Rejects on a bad option, naming it.
 */
export async function simulate<Name extends GameName>(
  options: SimulateOptions<Name>,
): Promise<Report> {
  const { job, settings, cardNames, warnings } = readJob(options);
  const { shard, workers = availableParallelism(), onGame, onProgress } = options;
  const { first, last } = stretchOf(settings.games, shard ?? { index: 1, count: 1 });
  const total = last - first + 1;

  const tally = new Tally();
  const failures: Failure[] = [];
  for await (const result of playAll([job], tasksFor(first, last), Math.min(workers, total))) {
    const { number, seed } = result;
    if ('error' in result) failures.push({ number, seed, error: result.error });
    else tally.addGame(result);
    await onGame?.(result);
    onProgress?.(number - first + 1, total);
  }

  const rows = tally.sortedRows();
  const report = reportOf(settings, rows, failures, cardNames, warnings);
  return shard ? { ...report, shard: { ...shard, tally: rows } } : report;
}
