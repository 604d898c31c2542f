/** Runs the simulator for the command line: its files, its progress bar and its output. */
import progress from 'cli-progress';
import { dequal } from 'dequal/lite';
import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { UNFATHOMABLE_EXPANSIONS } from '../catalog/expansions';
import type { GameName } from '../catalog/create-bot';
import { fieldOf } from '../engine/fields';
import { isPlainObject } from '../engine/match-move';
import type { FishCard } from '../games/finspan/cards/card';
import { readCards } from '../games/unfathomable/cards/schema';
import { compare } from '../simulator/compare/compare';
import type { MeasureName } from '../simulator/compare/measures';
import { readTrial } from '../simulator/compare/options';
import { comparisonHtml, comparisonText, failedDeals } from '../simulator/compare/show';
import { csvHead, csvRow } from '../simulator/csv';
import { reportHtml } from '../simulator/html';
import type { SetUp, Shard, SimulateOptions } from '../simulator/job';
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
interface SetUpFlags {
  bots?: BotFlag[];
  traitors?: BotFlag;
  cards?: string;
  addCards?: string;
  rules?: string;
  table?: object;
}

interface RunFlags extends ReportFlags, SetUpFlags {
  games?: number;
  seed?: string;
  workers?: number;
}

interface SimulateFlags extends RunFlags {
  players?: number;
  shard?: Shard;
  csv?: string;
  record?: string;
}

interface CompareFlags extends RunFlags {
  vs?: true;
  players?: number[];
  until?: number;
  measure?: MeasureName;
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

async function loadFish({ cards, addCards }: SetUpFlags, table: object): Promise<SetUp['cards']> {
  const load = (path: string | undefined): Promise<FishCard[]> | undefined =>
    path === undefined ? undefined : loadCardFile(path, fieldOf(table, 'expansions'));
  const [whole, add = []] = [await load(cards), await load(addCards)];
  return whole ? [...whole, ...add] : { add };
}

function loadDecks({ cards, addCards }: SetUpFlags, table: object): SetUp['cards'] {
  const named = [fieldOf(table, 'expansions')].flat();
  const expansions = UNFATHOMABLE_EXPANSIONS.filter(({ name }) => named.includes(name));
  const load = (path: string): unknown => readJson(path, 'decks in JSON', MOST_MB.decks);
  const decks = cards === undefined ? {} : readCards(load(cards), expansions);
  if (addCards === undefined) return decks;
  const more = load(addCards);
  const saysHow = isPlainObject(more) && ('add' in more || 'remove' in more);
  return readCards(saysHow ? { ...decks, ...more } : { ...decks, add: more }, expansions);
}

/** A set-up, and the files that it reads. */
async function readSetUp(
  game: GameName,
  flags: SetUpFlags,
): Promise<[SetUp, (string | undefined)[]]> {
  const { bots, traitors, cards, addCards, rules, table, ...tableFlags } = flags;
  const setUp: SetUp = { bots, traitors, table: { ...table, ...tableFlags } };
  if (rules !== undefined) setUp.rules = { name: rules, module: rules };
  if (cards !== undefined || addCards !== undefined) {
    setUp.cards =
      game === 'finspan'
        ? await loadFish(flags, setUp.table ?? {})
        : loadDecks(flags, setUp.table ?? {});
  }
  const modules = [...(bots ?? []), traitors].filter((bot) => typeof bot === 'object');
  return [setUp, [cards, addCards, rules, ...modules.map(({ module }) => module)]];
}

function warn(warnings: string[]): void {
  for (const warning of new Set(warnings))
    console.error(`Warning: ${warning} Or use --add-cards in place of --cards.`);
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
async function withProgress<Result>(
  format: string,
  run: (onProgress: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new progress.SingleBar(
    { format, clearOnComplete: true, etaBuffer: 200, linewrap: true },
    progress.Presets.shades_classic,
  );
  return run((done, total) => (done === 1 ? bar.start(total, done) : bar.update(done))).finally(
    () => bar.stop(),
  );
}

const barOf = (things: string): string => `{bar} {value}/{total} ${things}, {eta_formatted} left`;

export async function runSimulation(game: GameName, flags: SimulateFlags): Promise<void> {
  const { json, html, csv, record, players, games, seed, workers, shard, ...setUpFlags } = flags;
  const [setUp, inputs] = await readSetUp(game, setUpFlags);
  const options: SimulateOptions = {
    game,
    players,
    games,
    seed,
    workers,
    shard,
    ...setUp,
    record: record !== undefined,
  };
  // A bad option or bot must fail before an earlier run's files are emptied.
  const { job, settings, warnings } = readJob(options);
  await prepare(job);
  checkOutputs([html, csv, record], inputs);
  warn(warnings);
  if (csv !== undefined) writeFileSync(csv, csvHead(settings));
  if (record !== undefined) writeFileSync(record, '');

  const report = await withProgress(barOf('games'), (onProgress) =>
    simulate({
      ...options,
      onProgress,
      onGame(result) {
        if (csv !== undefined) appendFileSync(csv, csvRow(settings, result));
        if (record && result.record) appendFileSync(record, `${JSON.stringify(result.record)}\n`);
      },
    }),
  );
  await show(report, { json, html });
}

function splitFlags(flags: CompareFlags): [Omit<CompareFlags, keyof SetUpFlags>, SetUpFlags] {
  const { vs: _, json, html, players, games, until, measure, seed, workers, ...setUp } = flags;
  return [{ json, html, players, games, until, measure, seed, workers }, setUp];
}

/** `before` are the flags that stood before --vs, and `all` are those and the rest. */
export async function runComparison(
  game: GameName,
  before: CompareFlags,
  all: CompareFlags,
): Promise<void> {
  const [{ json, html, ...run }, flagsOfB] = splitFlags(all);
  const [, flagsOfA] = splitFlags(before);
  const [a, inputsOfA] = await readSetUp(game, flagsOfA);
  const [b, inputsOfB] = await readSetUp(game, {
    ...flagsOfB,
    table: { ...flagsOfA.table, ...flagsOfB.table },
  });
  const options = { game, ...run, a, b };
  const plans = readTrial(options).tables.flatMap((table) => [table.a, table.b]);
  await Promise.all(plans.map(({ job }) => prepare(job)));
  checkOutputs([html], [...inputsOfA, ...inputsOfB]);
  warn(plans.flatMap(({ warnings }) => warnings));
  if (dequal(a, b))
    console.error('Warning: both set-ups are the same. What B changes goes after --vs.');

  const format = run.until === undefined ? barOf('deals') : '{value} deals, of {total} at most';
  const comparison = await withProgress(format, (onProgress) =>
    compare({ ...options, onProgress }),
  );
  console.log(json ? JSON.stringify(comparison, null, 2) : comparisonText(comparison));
  if (html !== undefined) writeFileSync(html, await comparisonHtml(comparison));
  for (const line of failedDeals(comparison)) {
    console.error(line);
    process.exitCode = 1;
  }
}

export async function runMerge(paths: string[], flags: ReportFlags): Promise<void> {
  const report = mergeReports(paths.map((path) => readJson(path, 'the output of --json')));
  checkOutputs([flags.html], paths);
  await show(report, flags);
}
