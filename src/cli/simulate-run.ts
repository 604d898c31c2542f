/** Runs the simulator for the command line: its files, its progress bar and its output. */
import progress from 'cli-progress';
import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CustomCards } from '../bots/bot';
import type { GameName } from '../catalog/create-bot';
import { fieldOf } from '../engine/fields';
import { readCards } from '../games/unfathomable/cards/schema';
import { csvHead, csvRow } from '../simulator/csv';
import { reportHtml } from '../simulator/html';
import type { Shard, SimulateOptions } from '../simulator/job';
import { readJob } from '../simulator/job';
import { mergeReports } from '../simulator/merge';
import { messageOf, prepare } from '../simulator/play-game';
import type { Report } from '../simulator/report';
import { simulate } from '../simulator/simulate';
import { failuresText, reportText } from '../simulator/text';
import { loadCardFile } from './cards-file';
import type { BotFlag } from './simulate-flags';

interface ReportFlags {
  json?: true;
  html?: string;
}

/** Whatever else it holds is a table option. */
interface SimulateFlags extends ReportFlags {
  players?: number;
  games?: number;
  bots?: BotFlag[];
  traitors?: BotFlag;
  seed?: string;
  workers?: number;
  shard?: Shard;
  csv?: string;
  record?: string;
  cards?: string;
  table?: object;
}

/** A report grows with its games. Decks are a few hundred cards, as in the app. */
const MOST_MB = { report: 100, decks: 5 };

function readJson(path: string, what: string, mostMb = MOST_MB.report): unknown {
  try {
    if (statSync(path).size > mostMb * 2 ** 20) throw new Error(`over the limit of ${mostMb} MB`);
    const bytes = readFileSync(path);
    // PowerShell's `>` writes UTF-16. The decoder drops a byte order mark.
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new Error(`Cannot read ${path} as ${what}: ${messageOf(cause)}`, { cause });
  }
}

async function loadCards(game: GameName, path: string, table: object): Promise<CustomCards> {
  return game === 'finspan'
    ? loadCardFile(path, fieldOf(table, 'expansions'))
    : readCards(readJson(path, 'decks in JSON', MOST_MB.decks));
}

/** Before the first game, so that a long run is not lost to a bad path. Nothing is emptied yet. */
function checkOutputs(outputs: (string | undefined)[], inputs: (string | undefined)[]): void {
  const taken = new Set(inputs.map((path) => path && resolve(path)));
  for (const path of outputs) {
    if (path === undefined) continue;
    if (taken.has(resolve(path))) {
      throw new Error(`${path} is named twice: it would be overwritten.`);
    }
    taken.add(resolve(path));
    try {
      appendFileSync(path, '');
    } catch (cause) {
      throw new Error(`Cannot write ${path}: ${messageOf(cause)}`, { cause });
    }
  }
}

async function show(report: Report, { json, html }: ReportFlags): Promise<void> {
  console.log(json ? JSON.stringify(report, null, 2) : reportText(report));
  if (html !== undefined) writeFileSync(html, await reportHtml(report));
  if (report.failures.length === 0) return;
  console.error(failuresText(report));
  process.exitCode = 1;
}

/** The bar draws only on a terminal. */
async function withProgress(options: SimulateOptions): Promise<Report> {
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const bar = new progress.SingleBar(
    { format, clearOnComplete: true, etaBuffer: 200, linewrap: true },
    progress.Presets.shades_classic,
  );
  const onProgress = (done: number, total: number): void =>
    done === 1 ? bar.start(total, done) : bar.update(done);
  return simulate({ ...options, onProgress }).finally(() => bar.stop());
}

export async function runSimulation(game: GameName, flags: SimulateFlags): Promise<void> {
  const { json, html, csv, record, cards: cardFile, table, ...others } = flags;
  const { players, games, bots, traitors, seed, workers, shard, ...tableFlags } = others;
  const whole = { ...table, ...tableFlags };
  const options: SimulateOptions = {
    ...{ game, players, games, bots, traitors, seed, workers, shard },
    table: whole,
    cards: cardFile === undefined ? undefined : await loadCards(game, cardFile, whole),
    record: record !== undefined,
  };
  // A bad option or bot must fail before an earlier run's files are emptied.
  const { job, settings } = readJob(options);
  await prepare(job);
  const modules = [...(bots ?? []), traitors].filter((bot) => typeof bot === 'object');
  checkOutputs([html, csv, record], [cardFile, ...modules.map(({ module }) => module)]);
  if (csv !== undefined) writeFileSync(csv, csvHead(settings));
  if (record !== undefined) writeFileSync(record, '');

  const report = await withProgress({
    ...options,
    onGame(result) {
      if (csv !== undefined) appendFileSync(csv, csvRow(settings, result));
      if (record && result.record) appendFileSync(record, `${JSON.stringify(result.record)}\n`);
    },
  });
  await show(report, { json, html });
}

export async function runMerge(paths: string[], flags: ReportFlags): Promise<void> {
  const report = mergeReports(paths.map((path) => readJson(path, 'the output of --json')));
  checkOutputs([flags.html], paths);
  await show(report, flags);
}
