/** A recorded game, and its replay. Nothing here needs Node. */
import { dequal } from 'dequal/lite';
import pick from 'lodash/pick.js';
import * as z from 'zod/mini';
import { cardsIn } from '../bots/bot';
import { GAME_NAMES, type GameName, type ViewByGame } from './create-bot';
import type { GameEvent, Move, Outcome, Seat, Table, View } from '../engine/contract';
import { isPlainObject } from '../engine/match-move';
import { parseOrThrow } from '../engine/parse';
import { revisionOf } from '../engine/state';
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
  /** By seat. */
  bots: string[];
  /** The open events of the deal. The first carries any custom cards. */
  events: GameEvent[];
  moves: RecordedMove[];
  /** `null` if the game failed, in which case the moves lead up to the failure. */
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

function readRecord(input: unknown): Omit<GameRecord, 'format' | 'bots'> {
  if (isPlainObject(input) && typeof input.format === 'number' && input.format !== RECORD_FORMAT) {
    throw new Error(`${WHAT}: it has format ${input.format}; this release reads ${RECORD_FORMAT}.`);
  }
  const events = z.array(z.looseObject({ type: z.string(), text: z.string() }));
  const schema = z.object({
    format: z.literal(RECORD_FORMAT),
    game: z.enum(GAME_NAMES),
    revision: z.optional(z.int().check(z.minimum(1))),
    table: z.looseObject({ players: z.number(), seed: z.string() }),
    events,
    moves: z.array(
      z.object({ seat: z.string(), move: z.string(), args: z.looseObject({}), events }),
    ),
    outcome: z.nullable(z.looseObject({ winners: z.array(z.string()), reason: z.string() })),
  });
  return parseOrThrow(schema, input, WHAT);
}

function* steps(record: ReturnType<typeof readRecord>): Generator<ReplayStep, void> {
  const { rules } = GAMES[record.game].open(cardsIn(record.events));
  const stepAt = (state: unknown, move: ReplayStep['move']): ReplayStep => ({
    move,
    events: rules.openEvents(state),
    state,
    view: (seat) => rules.view(state, seat),
    outcome: rules.outcome(state),
  });

  const [revision, newest] = [revisionOf(record), revisionOf(rules)];
  if (revision > newest) {
    throw new Error(
      `${WHAT}: it has revision ${revision} of the rules; this release has ${newest}.`,
    );
  }
  const table = revision < newest ? { ...record.table, revision } : record.table;
  let state = rules.setup(table);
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
  return steps(readRecord(record));
}
