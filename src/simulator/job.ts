/** What `simulate` is asked for, checked once. */
import * as z from 'zod/mini';
import { GAME_NAMES, type GameName, type ViewByGame } from '../bots/create-bot';
import type { Table } from '../engine/contract';
import { parseOrThrow, wholeNumber } from '../engine/parse';
import type { FinspanTableOptions, FishCard } from '../finspan';
import { loadCardSet } from '../finspan/rules/card-set';
import { GAMES } from './games';
import { BOT_SPEC, nameOfBot, type BotSpec } from './lineup';
import type { GameResult } from './play-game';

interface TableOptionsByGame {
  finspan: FinspanTableOptions;
  unfathomable: object;
}

/** One of `count` slices of a run, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** What `simulate` takes. */
export interface SimulateOptions<Name extends GameName = GameName> {
  game: Name;
  /** By default as many as `bots` lists, or else the fewest that the table allows. */
  players?: number;
  /** The game's table options, as its factory takes them. */
  table?: TableOptionsByGame[Name];
  /** A custom set of Finspan cards. */
  cards?: readonly FishCard[];
  /** One for every seat, or one for all; `['heuristic']` if left out. */
  bots?: readonly BotSpec<ViewByGame[Name]>[];
  /** In Unfathomable, takes over a seat for as long as it is a hybrid or a cultist. */
  traitors?: BotSpec<ViewByGame[Name]>;
  /** 100 if left out. */
  games?: number;
  /** Game `n` has the seed `${seed}/${n}`, from n = 1. `'1'` if left out. */
  seed?: string | number;
  /** Play one slice of the games. `mergeReports` joins the slices. */
  shard?: Shard;
  /** All cores if left out. With 1, the games run on this thread. */
  workers?: number;
  /** Give each result its `record`. */
  record?: boolean;
  /** Gets every game, in order. If it returns a promise, the run waits for it. */
  onGame?: (result: GameResult) => void | Promise<void>;
  onProgress?: (done: number, total: number) => void;
}

/** All that decides how a game goes. With no `bot` function in it, it can be sent to a worker. */
export interface Job<Name extends GameName = GameName> {
  game: Name;
  table: Table;
  cards: readonly FishCard[] | undefined;
  bots: readonly BotSpec<ViewByGame[Name]>[];
  traitors: BotSpec<ViewByGame[Name]> | undefined;
  seed: string;
  record: boolean;
}

/** What was run. Slices merge only if they agree on it. */
export interface Settings {
  game: GameName;
  /** With `players`, and the defaults filled in. */
  table: Table;
  /** The id of Finspan's card set. */
  cardSet?: string;
  bots: string[];
  traitors?: string;
  /** Of the whole run, also in a slice. */
  games: number;
  seed: string;
}

const MOST_GAMES = 10_000_000;
const DEFAULT_GAMES = 100;
const WHAT = 'This simulation cannot be run';

function checkShape(options: unknown): void {
  const callback = z.optional(z.custom((it) => typeof it === 'function', 'must be a function'));
  const shard = z
    .strictObject({ index: wholeNumber(1, MOST_GAMES), count: wholeNumber(1, MOST_GAMES) })
    .check(z.refine(({ index, count }) => index <= count, 'its index must not pass its count'));
  const schema = z.strictObject({
    game: z.enum(GAME_NAMES),
    players: z.optional(z.unknown()),
    table: z.optional(z.looseObject({})),
    cards: z.optional(z.array(z.unknown())),
    bots: z.optional(z.array(BOT_SPEC).check(z.minLength(1))),
    traitors: z.optional(BOT_SPEC),
    games: z.optional(wholeNumber(1, MOST_GAMES)),
    seed: z.optional(z.union([z.string(), z.number()], { error: 'must be text or a number' })),
    shard: z.optional(shard),
    workers: z.optional(wholeNumber(1, 256)),
    record: z.optional(z.boolean()),
    onGame: callback,
    onProgress: callback,
  });
  parseOrThrow(schema, options, WHAT);
}

function problemWith<Name extends GameName>(
  { game, cards, traitors, bots = [], table = {} }: SimulateOptions<Name>,
  players: number,
): string | undefined {
  if (cards && game !== 'finspan') return 'cards: only Finspan takes a card set';
  if (traitors && game !== 'unfathomable') return 'traitors: only Unfathomable has them';
  if ('seed' in table || 'players' in table) return 'table: give seed and players beside it';
  if (bots.length <= 1 || bots.length === players) return undefined;
  return `bots: name one for all seats, or one for each of the ${players}; you named ${bots.length}`;
}

export function readJob<Name extends GameName>(
  options: SimulateOptions<Name>,
): { job: Job<Name>; settings: Settings } {
  checkShape(options);
  const { game, cards, traitors, bots = ['heuristic'], record = false } = options;
  const rules = GAMES[game].rules(cards);
  const solo = options.table && Reflect.get(options.table, 'solo') !== undefined;
  const players = options.players ?? (solo ? 1 : bots.length > 1 ? bots.length : rules.minPlayers);
  const table = rules.readTable({ ...options.table, players });
  const problem = problemWith(options, players);
  if (problem) throw new Error(`${WHAT}: ${problem}`);

  const seed = String(options.seed ?? 1);
  const settings: Settings = {
    game,
    table,
    ...(game === 'finspan' && { cardSet: loadCardSet(cards).id }),
    bots: bots.map(nameOfBot),
    ...(traitors && { traitors: nameOfBot(traitors) }),
    games: options.games ?? DEFAULT_GAMES,
    seed,
  };
  return { job: { game, table, cards, bots, traitors, seed, record }, settings };
}
