/** Turns a tally into rates, means and intervals. */
import { sumOf } from '../engine/lists';
import { PILES, type Pile } from '../catalog/cards-met';
import type { CardNames } from '../catalog/games';
import { meanInterval, rateInterval, type Interval } from './intervals';
import type { Settings, Shard } from './job';
import type { Failure } from './play-game';
import { PARTS, type BREAKDOWNS, type TallyRow } from './tally';

export const REPORT_FORMAT = 1;

/** How the seats of one bot, character or the like did. Each game counts once. */
export interface Standing {
  /** The finished games in which it had a seat. */
  games: number;
  /** For one of its seats, from 0 to 1. */
  winRate: number;
  winRateInterval: Interval;
  /** Finspan only. */
  meanScore?: number;
  meanScoreInterval?: Interval | null;
}

/** A mean. With fewer than two values it has no interval. */
export interface Estimate {
  mean: number;
  interval: Interval | null;
}

/** What became of one Finspan card. */
export interface CardReport {
  name: string;
  /** Set if it is not one of ours as it stands. */
  own?: true;
  /** How often it was dealt or drawn. */
  gained: number;
  played: number;
  /** `played` out of `gained`, or `null` if it never turned up. */
  playRate: number | null;
  /** The final score of those who played it, less the mean score of their bot. */
  worth: Estimate | null;
  /** The same for all who gained it, played or not. Chance picks them, so it is the fairer test. */
  worthInHand: Estimate | null;
}

/** What became of one card or character of Unfathomable. */
export interface DeckCardReport {
  name: string;
  /** Set if it is not one of ours as it stands. */
  own?: true;
  /** The games in which it came into play. */
  games: number;
  /** `games` out of all that finished. */
  rate: number;
  /** It may come twice in a game. */
  times: number;
  /** How often each thing happened to it, such as `failed` or `used`. */
  results: Record<string, number>;
  /** In its `games`, or `null` with none. */
  humanWinRate: number | null;
  humanWinRateInterval: Interval | null;
}

/** What `simulate` finds. A breakdown that a game does not have is empty. */
export interface Report extends Record<keyof typeof BREAKDOWNS, Record<string, Standing>> {
  format: typeof REPORT_FORMAT;
  settings: Settings;
  /** How many were played, the failed ones too. */
  games: number;
  /** They count in no rate or mean. */
  failures: Failure[];
  /** By the outcome's `reason`. */
  endings: Record<string, { games: number; rate: number; interval: Interval }>;
  /** `turns` counts those of all players. */
  length: { moves: Estimate | null; turns: Estimate | null; gamesByTurns: Record<string, number> };
  /** By bot: the mean of each line of the score sheet, and how many seats ended on each total. */
  scores: Record<string, { lines: Record<string, number>; seatsByTotal: Record<string, number> }>;
  nautomaScore: Estimate | null;
  cards: Record<string, CardReport>;
  /** Unfathomable's cards and characters, by id. A report of an earlier release has none. */
  decks?: Partial<Record<Pile, Record<string, DeckCardReport>>>;
  /** Of cards that are allowed, but hardly what was meant. */
  warnings?: string[];
  /** Only in a slice. Its `tally` is for `mergeReports` alone. */
  shard?: Shard & { tally: TallyRow[] };
}

type Select = (table: string, key?: string) => TallyRow[];

function selectFrom(rows: TallyRow[]): Select {
  return (table, key) => rows.filter((row) => row[0] === table && (key ?? row[1]) === row[1]);
}

function byKey<Value>(rows: TallyRow[], read: (row: TallyRow) => Value): Record<string, Value> {
  return Object.fromEntries(rows.map((row) => [row[1], read(row)]));
}

const countOf = (row: TallyRow): number => row[3];
const totalOf = (row: TallyRow): number => row[4];

/** Of the values less their bot's baseline, in whole units of `parts`. */
function estimate(rows: TallyRow[], parts = 1, baselines?: Map<string, number>): Estimate | null {
  let [count, sum, squares] = [0, 0, 0];
  for (const [, , bot, n, total, totalSquares] of rows) {
    const base = baselines?.get(bot) ?? 0;
    count += n;
    sum += (total - n * base) / parts;
    squares += (totalSquares - 2 * base * total + n * base * base) / parts ** 2;
  }
  return count === 0 ? null : { mean: sum / count, interval: meanInterval(count, sum, squares) };
}

function standings(select: Select, breakdown: keyof typeof BREAKDOWNS): Record<string, Standing> {
  return byKey(select(`${breakdown} wins`), ([, key, , games, parts]) => {
    const wins = parts / PARTS ** 2;
    const score = estimate(select(`${breakdown} score`, key), PARTS);
    return {
      games,
      winRate: wins / games,
      winRateInterval: rateInterval(wins, games),
      ...(score && { meanScore: score.mean, meanScoreInterval: score.interval }),
    };
  });
}

function rowsByBot(rows: TallyRow[]): [bot: string, rows: TallyRow[]][] {
  const bots = [...new Set(rows.map((row) => row[2]))].sort();
  return bots.map((bot) => [bot, rows.filter((row) => row[2] === bot)]);
}

function scores(select: Select): Report['scores'] {
  const entries = rowsByBot(select('seatsByScore')).map(([bot, totals]) => {
    const lines = select('scoreLines').filter((row) => row[2] === bot);
    const means = byKey(lines, (row) => totalOf(row) / countOf(row));
    return [bot, { lines: means, seatsByTotal: byKey(totals, countOf) }];
  });
  return Object.fromEntries(entries);
}

function cardReports(select: Select, cards: CardNames): Report['cards'] {
  const baselines = new Map(
    rowsByBot(select('seatsByScore')).map(([bot, rows]) => [bot, estimate(rows)?.mean ?? 0]),
  );
  const entries = cards
    .filter(({ pile }) => !pile)
    .map(({ id, name, own }): [string, CardReport] => {
      const [gains, plays] = [select('gained', id), select('played', id)];
      const [gained, played] = [sumOf(gains, countOf), sumOf(plays, countOf)];
      const playRate = gained === 0 ? null : played / gained;
      const [worth, worthInHand] = [estimate(plays, 1, baselines), estimate(gains, 1, baselines)];
      return [id, { name, ...(own && { own }), gained, played, playRate, worth, worthInHand }];
    });
  return Object.fromEntries(entries);
}

function deckReports(select: Select, cards: CardNames, finished: number): Report['decks'] {
  const reportOn = ({ pile, id, name, own }: CardNames[number]): [string, DeckCardReport] => {
    const came = select(`${pile} came`, id);
    const [games, wins] = [sumOf(came, countOf), sumOf(came, totalOf)];
    const report = {
      name,
      ...(own && { own }),
      games,
      rate: games && games / finished,
      times: sumOf(select(`${pile} times`, id), totalOf),
      results: Object.fromEntries(select(`${pile} went`, id).map((row) => [row[2], totalOf(row)])),
      humanWinRate: games === 0 ? null : wins / games,
      humanWinRateInterval: games === 0 ? null : rateInterval(wins, games),
    };
    return [id, report];
  };
  const piles = PILES.map((pile) => ({ pile, named: cards.filter((card) => card.pile === pile) }));
  return Object.fromEntries(
    piles
      .filter(({ named }) => named.length > 0)
      .map(({ pile, named }) => [pile, Object.fromEntries(named.map(reportOn))]),
  );
}

export function reportOf(
  settings: Settings,
  tally: TallyRow[],
  failures: Failure[],
  cards: CardNames,
  warnings: string[] = [],
): Report {
  const select = selectFrom(tally);
  const finished = sumOf(select('endings'), countOf);
  return {
    format: REPORT_FORMAT,
    settings,
    games: finished + failures.length,
    failures,
    bots: standings(select, 'bots'),
    seats: standings(select, 'seats'),
    turnOrder: standings(select, 'turnOrder'),
    characters: standings(select, 'characters'),
    loyalties: standings(select, 'loyalties'),
    endings: byKey(select('endings'), ([, , , games]) => {
      return { games, rate: games / finished, interval: rateInterval(games, finished) };
    }),
    length: {
      moves: estimate(select('moves')),
      turns: estimate(select('turns')),
      gamesByTurns: byKey(select('gamesByTurns'), countOf),
    },
    scores: scores(select),
    nautomaScore: estimate(select('nautomaScore')),
    cards: cardReports(select, cards),
    decks: deckReports(select, cards, finished),
    warnings,
  };
}
