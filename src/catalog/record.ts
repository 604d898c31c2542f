/** A recorded game, and its replay. Nothing here needs Node. */
import { dequal } from 'dequal/lite';
import pick from 'lodash/pick.js';
import * as z from 'zod/mini';
import { cardsIn, type CustomCards } from '../bots/bot';
import { GAME_NAMES, type GameName, type ViewByGame } from './create-bot';
import type { GameEvent, Move, Outcome, Rules, Seat, Table, View } from '../engine/contract';
import { isPlainObject } from '../engine/match-move';
import { parseOrThrow, wholeNumber } from '../engine/parse';
import { revisionOf } from '../engine/state';
import type { Talk } from '../engine/talk';
import { GAMES } from './games';

export const RECORD_FORMAT = 1;

/** A move, with the open events that it caused. */
export interface RecordedMove extends Move {
  seat: Seat;
  events: GameEvent[];
}

/** A whole game as plain JSON. Its events and outcome can be read even if a rule has since changed. */
export interface GameRecord {
  format: typeof RECORD_FORMAT;
  game: GameName;
  /** Of the rules that it was played under, and is replayed under. A record without one has the first. */
  revision?: number;
  /** What `setup` was given, with the seed. */
  table: Table;
  /** The position that it began from, in place of a deal. */
  from?: object;
  /** The match could not be rebuilt, so there is no seed, and no move has its arguments. */
  eventsOnly?: true;
  /** By seat; `''` for a person. */
  bots: string[];
  /** By seat. */
  names?: string[];
  /** The open events of the deal. The first carries any custom cards. */
  events: GameEvent[];
  moves: RecordedMove[];
  /** What was said at the table. A line with `at` 1 came after the deal, and with 2 after one move. */
  talk?: Talk[];
  /** `null` if the game failed or its host ended it early. The moves then lead up to there. */
  outcome: Outcome | null;
}

/** The game after the deal, or after one move. */
export interface ReplayStep<GameView extends View = ViewByGame[GameName]> {
  /** `null` for the deal. */
  move: (Move & { seat: Seat }) | null;
  /** The open events, as today's rules give them. */
  events: GameEvent[];
  /** The whole state, secrets and all: a game's `from` can start there. */
  state: unknown;
  /** What a seat saw, or with `null` a spectator. */
  view(seat: Seat | null): GameView;
  outcome: Outcome | undefined;
}

const WHAT = 'This record cannot be replayed';
/** More than either game seats. */
const MOST_SEATS = 10;

function recordSchema(): z.ZodMiniType<GameRecord> {
  const events = z.array(z.looseObject({ type: z.string(), text: z.string() }));
  const bySeat = z.array(z.string());
  const fields = z.object({
    format: z.literal(RECORD_FORMAT),
    game: z.enum(GAME_NAMES),
    revision: z.optional(z.int().check(z.minimum(1))),
    table: z.looseObject({ players: wholeNumber(1, MOST_SEATS), seed: z.optional(z.string()) }),
    from: z.optional(z.looseObject({})),
    eventsOnly: z.optional(z.literal(true)),
    bots: z._default(bySeat, []),
    names: z.optional(bySeat),
    events,
    moves: z.array(
      z.object({ seat: z.string(), move: z.string(), args: z.looseObject({}), events }),
    ),
    talk: z.optional(z.array(z.looseObject({ says: z.string(), seat: z.string(), at: z.int() }))),
    outcome: z.nullable(z.looseObject({ winners: z.array(z.string()), reason: z.string() })),
  });
  return fields.check(
    z.refine(({ table, from, eventsOnly }) => table.seed !== undefined || from || eventsOnly, {
      path: ['table', 'seed'],
      error: 'is missing',
    }),
  );
}
const RECORD = /* @__PURE__ */ recordSchema();

/** Checks the shape of a record from outside, but not its moves. Throws, naming the field. */
export function readRecord(input: unknown, what = WHAT): GameRecord {
  if (isPlainObject(input) && typeof input.format === 'number' && input.format !== RECORD_FORMAT) {
    throw new Error(`${what}: it has format ${input.format}; this release reads ${RECORD_FORMAT}.`);
  }
  return parseOrThrow(RECORD, input, what);
}

export type AnyRules = Rules<unknown, ViewByGame[GameName]>;

/** The event that opens a game, and so carries its cards. A position from mid-game has none. */
export const isOpening = (event: { type: string } | undefined): boolean =>
  event?.type === 'gameStarted' || event?.type === 'started';

export function cardsOfRecord({ events }: Pick<GameRecord, 'events'>): CustomCards | undefined {
  return isOpening(events[0]) ? cardsIn(events) : undefined;
}

export const rulesOfRecord = (record: GameRecord): AnyRules =>
  GAMES[record.game].open(cardsOfRecord(record)).rules;

/** The state before a record's first move. */
export function firstState(rules: AnyRules, record: GameRecord): unknown {
  if (record.eventsOnly) throw new Error(`${WHAT}: it holds only the events of its game.`);
  const [revision, newest] = [revisionOf(record), revisionOf(rules)];
  if (revision > newest) {
    throw new Error(
      `${WHAT}: it has revision ${revision} of the rules; this release has ${newest}.`,
    );
  }
  if (!record.from) {
    const table = revision < newest ? { ...record.table, revision } : record.table;
    return rules.setup(table);
  }
  const opened = rules.migrate(record.from);
  if (!opened.ok) throw new Error(`${WHAT}: from: ${opened.message}`);
  return opened.state;
}

export function* stepsOf(record: GameRecord, given?: AnyRules): Generator<ReplayStep, void> {
  const rules = given ?? rulesOfRecord(record);
  const stepAt = (state: unknown, move: ReplayStep['move']): ReplayStep => ({
    move,
    events: rules.openEvents(state),
    state,
    view: (seat) => rules.view(state, seat),
    outcome: rules.outcome(state),
  });

  let state = firstState(rules, record);
  yield stepAt(state, null);
  for (const [n, { seat, move, args }] of record.moves.entries()) {
    const result = rules.apply(state, seat, { move, args });
    if (!result.ok) {
      const which = `move ${n + 1}, ${move} by seat ${seat}`;
      throw new Error(`${WHAT}: today's rules refuse ${which}. ${result.message}`);
    }
    state = result.state;
    yield stepAt(state, { seat, move, args });
  }
  // An outcome may gain fields in a later release.
  const { outcome } = record;
  if (outcome && !dequal(pick(rules.outcome(state), Object.keys(outcome)), outcome)) {
    throw new Error(`${WHAT}: under today's rules its moves lead to another outcome.`);
  }
}

/**
 * Steps through a recorded game: the deal, then each move. Throws at once on a bad record, and on
 * the way if today's rules refuse a move or come to another outcome.
 */
export function replay(record: unknown): Generator<ReplayStep, void> {
  return stepsOf(readRecord(record));
}
