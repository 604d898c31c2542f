/** Two set-ups on the same deals. */
import { availableParallelism } from 'node:os';
import type { GameName } from '../../catalog/create-bot';
import { must } from '../../engine/lists';
import type { Plan, Settings } from '../job';
import { botAt } from '../lineup';
import type { Failure, Finished, GameResult } from '../play-game';
import { playAll, type Task } from '../pool';
import { reportOf, type Estimate, type Report } from '../report';
import { Tally } from '../tally';
import { MEASURES, type MeasureName } from './measures';
import { readTrial, type CompareOptions, type Trial } from './options';
import { DEALS_A_LOOK, Paired, type Contrast } from './paired';

export const COMPARISON_FORMAT = 1;

/** One set-up, and what became of its cards in all its finished deals. */
export interface Side extends Pick<Report, 'cards' | 'decks' | 'warnings'> {
  /** Its `table` is that of the first number of players. */
  settings: Settings;
  /** A deal counts only if both of its games finish. */
  failures: Failure[];
}

/** What `compare` finds. Its own `a`, `b` and `difference` are those of the leading `measure`. */
export interface Comparison extends Contrast {
  format: typeof COMPARISON_FORMAT;
  game: GameName;
  players: number[];
  measure: MeasureName;
  /** What was asked for, and whether the deals were enough for it. */
  until: { points: number; reached: boolean } | null;
  measures: Partial<Record<MeasureName, Contrast>>;
  /** The leading measure, by the number of players. */
  byPlayers: Record<string, Contrast>;
  /** The leading difference, as it stood after more and more deals. */
  course: ({ deals: number } & Estimate)[];
  setUps: { a: Side; b: Side };
}

/** The course gets a point each time the deals have grown by this factor. */
const COURSE_GROWTH = 1.05;
const COURSE_START = 10;

function* tasksFor(deals: number, tables: number): Generator<Task> {
  for (let number = 1; number <= deals; number++) {
    const table = (number - 1) % tables;
    yield [2 * table, number];
    yield [2 * table + 1, number];
  }
}

async function* inPairs(
  results: AsyncIterable<GameResult>,
): AsyncGenerator<[GameResult, GameResult]> {
  let first: GameResult | undefined;
  for await (const result of results) {
    if (first) yield [first, result];
    first = first ? undefined : result;
  }
}

class Findings<Name extends GameName> {
  readonly lead: Paired;
  private readonly measures: Map<MeasureName, Paired>;
  private readonly byPlayers: Map<number, Paired>;
  private readonly course: Comparison['course'] = [];
  private readonly tallies = { a: new Tally(), b: new Tally() };
  private readonly failures: Record<'a' | 'b', Failure[]> = { a: [], b: [] };
  private readonly trial: Trial<Name>;
  private deals = 0;

  constructor(trial: Trial<Name>) {
    const paired = (name: MeasureName): Paired => new Paired(MEASURES[name].isRate);
    this.trial = trial;
    this.measures = new Map(trial.measures.map((name) => [name, paired(name)]));
    this.byPlayers = new Map(trial.tables.map(({ players }) => [players, paired(trial.measure)]));
    this.lead = must(this.measures.get(trial.measure), 'the leading measure');
  }

  add(a: GameResult, b: GameResult): void {
    if ('error' in a) this.failures.a.push(a);
    if ('error' in b) this.failures.b.push(b);
    if ('error' in a || 'error' in b) return;
    this.tallies.a.addGame(a);
    this.tallies.b.addGame(b);
    for (const [name, paired] of this.measures) paired.add(this.read(name, a), this.read(name, b));
    const { measure } = this.trial;
    this.byPlayers.get(a.seats.length)?.add(this.read(measure, a), this.read(measure, b));
    this.deals += 1;
    if (
      this.deals >= (this.course.at(-1)?.deals ?? 0) * COURSE_GROWTH &&
      this.deals >= COURSE_START
    )
      this.mark();
  }

  comparison(game: GameName, points: number | undefined): Comparison {
    const { tables, measure } = this.trial;
    const first = must(tables[0], 'a table');
    const contrasts = <Key>(all: Map<Key, Paired>): Record<string, Contrast> =>
      Object.fromEntries([...all].map(([key, paired]) => [key, paired.contrast()]));
    if (this.course.at(-1)?.deals !== this.deals) this.mark();
    return {
      format: COMPARISON_FORMAT,
      game,
      players: tables.map(({ players }) => players),
      measure,
      ...this.lead.contrast(),
      until: points === undefined ? null : { points, reached: this.lead.isWithin(points) },
      measures: contrasts(this.measures),
      byPlayers: contrasts(this.byPlayers),
      course: this.course,
      setUps: { a: this.side('a', first.a), b: this.side('b', first.b) },
    };
  }

  private read(name: MeasureName, game: Finished): number {
    const places = Array.from({ length: this.trial.lineup }, (_, place) => place);
    const first = game.seats.filter((_, seat) => botAt(places, seat, game.number) === 0);
    return MEASURES[name].of(game, first);
  }

  private mark(): void {
    const { deals, difference } = this.lead.contrast();
    if (difference) this.course.push({ deals, ...difference });
  }

  private side(side: 'a' | 'b', { settings, cardNames, warnings }: Plan<Name>): Side {
    const { cards, decks } = reportOf(settings, this.tallies[side].sortedRows(), [], cardNames);
    return { settings, failures: this.failures[side], warnings, cards, decks };
  }
}

/**
 * Plays two set-ups on the same deals, and finds how far B differs from A. With budgets of iterations,
 * the result is the same for any number of workers. Rejects on a bad option, naming it.
 */
export async function compare<Name extends GameName>(
  options: CompareOptions<Name>,
): Promise<Comparison> {
  const trial = readTrial(options);
  const { tables, deals } = trial;
  const { game, until, workers = availableParallelism(), onDeal, onProgress } = options;
  const jobs = tables.flatMap(({ a, b }) => [a.job, b.job]);
  const results = playAll(jobs, tasksFor(deals, tables.length), Math.min(workers, 2 * deals));

  const findings = new Findings(trial);
  for await (const [a, b] of inPairs(results)) {
    findings.add(a, b);
    await onDeal?.(a, b);
    onProgress?.(a.number, deals);
    if (until !== undefined && a.number % DEALS_A_LOOK === 0 && findings.lead.isWithin(until))
      break;
  }
  return findings.comparison(game, until);
}
