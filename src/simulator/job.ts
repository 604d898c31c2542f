/** What `simulate` is asked for, checked once. */
import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import type { CustomCards } from '../bots/bot';
import { GAME_NAMES, type GameName, type ViewByGame } from '../catalog/create-bot';
import type { Table } from '../engine/contract';
import { parseOrThrow, wholeNumber } from '../engine/parse';
import { quote } from '../engine/picks';
import type { FishChanges } from '../games/finspan/cards/card';
import type { FinspanTableOptions } from '../games/finspan/types/table';
import type { UnfathomableTableOptions } from '../games/unfathomable/rules/table';
import { GAMES, type CardNames } from '../catalog/games';
import { HOUSE_RULE, type HouseRule } from './house-rule';
import { BOT_SPEC, nameOfBot, type BotSpec } from './lineup';
import type { GameResult } from './play-game';

interface TableOptionsByGame {
  finspan: FinspanTableOptions;
  unfathomable: UnfathomableTableOptions;
}

/** One of `count` slices of a run, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** All that two runs on the same deals may differ in. */
export interface SetUp<Name extends GameName = GameName> {
  /** The game's table options, as its factory takes them. */
  table?: TableOptionsByGame[Name];
  /** Your own cards, as the game's factory takes them. */
  cards?: CustomCards<ViewByGame[Name]> | (Name extends 'finspan' ? FishChanges : never);
  /** One for every seat, or one for all; `['heuristic']` if left out. */
  bots?: readonly BotSpec<ViewByGame[Name]>[];
  /** In Unfathomable, takes over a seat for as long as it is a hybrid or a cultist. */
  traitors?: BotSpec<ViewByGame[Name]>;
  /** A house rule that no table option gives. */
  rules?: HouseRule<ViewByGame[Name]>;
}

/** What `simulate` takes. */
export interface SimulateOptions<Name extends GameName = GameName> extends SetUp<Name> {
  game: Name;
  /** By default as many as `bots` lists, or else the fewest that the table allows. */
  players?: number;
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

/** All that decides how a game goes. With no function in it, it can be sent to a worker. */
export interface Job<Name extends GameName = GameName> {
  game: Name;
  table: Table;
  cards: CustomCards<ViewByGame[Name]> | undefined;
  bots: readonly BotSpec<ViewByGame[Name]>[];
  traitors: BotSpec<ViewByGame[Name]> | undefined;
  rules: HouseRule<ViewByGame[Name]> | undefined;
  seed: string;
  record: boolean;
}

/** What was run. Slices merge only if they agree on it. */
export interface Settings {
  game: GameName;
  /** With `players`, as the rules read it. */
  table: Table;
  /** The id of the card set: a hash, for a custom one. */
  cardSet: string;
  bots: string[];
  traitors?: string;
  /** The name of the house rule. */
  rules?: string;
  /** Of the whole run, also in a slice. */
  games: number;
  seed: string;
}

export const MOST_GAMES = 10_000_000;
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
    cards: z.optional(z.unknown()),
    bots: z.optional(z.array(BOT_SPEC).check(z.minLength(1))),
    traitors: z.optional(BOT_SPEC),
    rules: z.optional(HOUSE_RULE),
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
  { game, traitors, bots = [], table = {} }: SimulateOptions<Name>,
  players: number,
): string | undefined {
  if (traitors && game !== 'unfathomable') return 'traitors: only Unfathomable has them';
  if ('seed' in table || 'players' in table) return 'table: give seed and players beside it';
  const all = traitors ? [...bots, traitors] : bots;
  const twin = all.find((a) => all.some((b) => nameOfBot(a) === nameOfBot(b) && !dequal(a, b)));
  if (twin) return `bots: two different bots are named ${quote(nameOfBot(twin))}`;
  if (bots.length <= 1 || bots.length === players) return undefined;
  return `bots: name one for all seats, or one for each of the ${players}; you named ${bots.length}`;
}

export interface Plan<Name extends GameName = GameName> {
  job: Job<Name>;
  settings: Settings;
  cardNames: CardNames;
  warnings: string[];
}

export function readJob<Name extends GameName>(options: SimulateOptions<Name>): Plan<Name> {
  checkShape(options);
  const { game, traitors, bots = ['heuristic'], record = false } = options;
  const { rules, cardSet, cards, cardNames, warnings } = GAMES[game].open(
    options.cards,
    options.table,
  );
  const players = options.players ?? (bots.length > 1 ? bots.length : rules.minPlayers);
  const table = rules.readTable({ players });
  const problem = problemWith(options, players);
  if (problem) throw new Error(`${WHAT}: ${problem}`);

  const seed = String(options.seed ?? 1);
  const settings: Settings = {
    game,
    table,
    cardSet,
    bots: bots.map(nameOfBot),
    ...(traitors && { traitors: nameOfBot(traitors) }),
    ...(options.rules && { rules: options.rules.name }),
    games: options.games ?? DEFAULT_GAMES,
    seed,
  };
  const job = { game, table, cards, bots, traitors, rules: options.rules, seed, record };
  return { job, settings, cardNames, warnings };
}
