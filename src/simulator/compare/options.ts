/** What `compare` is asked for, checked once. */
import * as z from 'zod/mini';
import { GAME_NAMES, type GameName } from '../../catalog/create-bot';
import { must } from '../../engine/lists';
import { parseOrThrow, wholeNumber } from '../../engine/parse';
import { MOST_GAMES, readJob, type Plan, type SetUp } from '../job';
import { messageOf, type GameResult } from '../play-game';
import { measuresFor, type MeasureName } from './measures';

/** What `compare` takes. Its own `bots`, `cards`, `table` and so on hold for both set-ups. */
export interface CompareOptions<Name extends GameName = GameName> extends SetUp<Name> {
  game: Name;
  /** What set-up A changes. Its `table` is laid over the common one. */
  a?: SetUp<Name>;
  b: SetUp<Name>;
  /** With a list, the deals take each number in turn, and the result is pooled. */
  players?: number | readonly number[];
  /** The deals, each played by both: 300 if left out. With `until` it is the limit, and 30,000. */
  games?: number;
  /** Stops once the interval reaches no further than so many points, or percentage points, each way. */
  until?: number;
  /** The figure that leads the report, and that `until` watches. */
  measure?: MeasureName;
  seed?: string | number;
  workers?: number;
  /** Gets both games of every deal, in order. */
  onDeal?: (a: GameResult, b: GameResult) => void | Promise<void>;
  onProgress?: (done: number, total: number) => void;
}

export interface Trial<Name extends GameName> {
  /** For each number of players. */
  tables: { players: number; a: Plan<Name>; b: Plan<Name> }[];
  deals: number;
  measure: MeasureName;
  measures: MeasureName[];
  /** The length of the longer list of bots. */
  lineup: number;
}

const WHAT = 'This comparison cannot be run';
const DEFAULT_DEALS = 300;
const DEFAULT_LIMIT = 30_000;
const MOST_PLAYERS = 6;

function checkShape(options: unknown): void {
  const callback = z.optional(z.custom((it) => typeof it === 'function', 'must be a function'));
  const setUp = z.looseObject({
    table: z.optional(z.looseObject({})),
    bots: z.optional(z.array(z.unknown())),
  });
  const notHere = z.optional(z.never('belongs beside a and b, as both play the same deals'));
  const side = z.extend(setUp, {
    game: notHere,
    players: notHere,
    games: notHere,
    seed: notHere,
    workers: notHere,
  });
  const forSimulate = z.optional(z.never('is only for simulate'));
  const schema = z.extend(setUp, {
    game: z.enum(GAME_NAMES),
    a: z.optional(side),
    b: side,
    players: z.optional(
      z.union(
        [z.number(), z.array(z.number()).check(z.minLength(1), z.maxLength(MOST_PLAYERS))],
        'must be a number, or a list of up to 6',
      ),
    ),
    games: z.optional(wholeNumber(1, MOST_GAMES)),
    until: z.optional(z.number().check(z.positive('must be above 0'))),
    workers: z.optional(wholeNumber(1, 256)),
    onDeal: callback,
    onProgress: callback,
    shard: forSimulate,
    record: forSimulate,
    onGame: forSimulate,
  });
  parseOrThrow(schema, options, WHAT);
}

export function readTrial<Name extends GameName>(options: CompareOptions<Name>): Trial<Name> {
  checkShape(options);
  const {
    a = {},
    b,
    players,
    games,
    until,
    measure,
    onDeal: _,
    onProgress: __,
    ...common
  } = options;
  const deals = games ?? (until === undefined ? DEFAULT_DEALS : DEFAULT_LIMIT);
  const planOf = (side: 'A' | 'B', count: number | undefined): Plan<Name> => {
    const own: SetUp<Name> = side === 'A' ? a : b;
    const table: SetUp<Name>['table'] = Object.assign({}, common.table, own.table);
    try {
      return readJob({ ...common, ...own, table, players: count, games: deals });
    } catch (cause) {
      throw new Error(`Set-up ${side}: ${messageOf(cause)}`, { cause });
    }
  };
  const fewest = (side: 'A' | 'B'): number => planOf(side, undefined).job.table.players;
  const counts = new Set([players ?? Math.max(fewest('A'), fewest('B'))].flat());
  const tables = [...counts].map((count) => ({
    players: count,
    a: planOf('A', count),
    b: planOf('B', count),
  }));

  const first = must(tables[0], 'a table');
  const lineup = Math.max(first.a.job.bots.length, first.b.job.bots.length);
  const measures = measuresFor(options.game, first.players === 1, lineup > 1);
  if (measure !== undefined && !measures.includes(measure)) {
    throw new Error(`${WHAT}: measure: at this table it must be one of ${measures.join(', ')}`);
  }
  return { tables, deals, measure: measure ?? must(measures[0], 'a measure'), measures, lineup };
}
