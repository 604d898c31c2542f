/** Makes a record of what a boardgame.io store holds of a finished match. */
import type { LogEntry } from 'boardgame.io';
import isMatch from 'lodash/isMatch.js';
import { history } from '../../boardgame/client';
import { moveSent } from '../../boardgame/match';
import { isCustomSet } from '../../engine/card-sets';
import { seedOfKey } from '../../engine/chance';
import type { GameEvent } from '../../engine/contract';
import { fieldOf } from '../../engine/fields';
import { isPlainObject } from '../../engine/match-move';
import { revisionOf } from '../../engine/state';
import { readTalk, type Talk } from '../../engine/talk';
import { readRemark } from '../../games/unfathomable/talk/remarks';
import type { Names } from '../../text/phrase';
import type { CustomCards } from '../../bots/bot';
import { GAMES } from '../games';
import { firstState, isOpening, RECORD_FORMAT, rulesOfRecord } from '../record';
import type { GameRecord, RecordedMove } from '../record';
import { asPosition, isGameState, loadedCards, type GameState } from './states';

/** What `recordOf` takes: all that a store's `fetch` gives will do. */
export interface FinishedMatch {
  /** As the store holds it, with every secret. A client's state will not do. */
  state: { G: unknown; ctx: { gameover?: unknown } };
  log: readonly LogEntry[];
  /** Names the seats, and tells the bots among them by their `data.bot`. */
  metadata?: { players: Readonly<Record<number, { name?: string; data?: unknown }>> };
  /** By seat, in place of those in `metadata`. */
  names?: Names;
  /** By seat, in place of those in `metadata`: a bot's name, or `''` for a person. */
  bots?: readonly string[];
  /** The table talk, which boardgame.io does not store: `talkIn(chatMessages)`, or what a host has kept. */
  talk?: readonly Talk[] | undefined;
  /** For a match that began in mid-game with cards of its own, unless a game here was given them. */
  cards?: CustomCards;
}

const WHAT = 'This match has no record';

interface Stored {
  end: GameState;
  table: object;
  from: GameState | undefined;
  /** The deal, and then each move. */
  entries: [LogEntry, ...LogEntry[]];
}

/** No message repeats anything of the state, so a server may pass one on. */
function readStored(match: FinishedMatch): Stored {
  const { state, log } = isPlainObject(match) ? match : { state: undefined, log: undefined };
  if (!isPlainObject(state) || !isPlainObject(state.ctx) || !Array.isArray(log)) {
    throw new Error('recordOf takes { state, log }, as a store’s fetch gives them.');
  }
  if (state.ctx.gameover === undefined) {
    throw new Error(`${WHAT} yet: it is not over, and a record holds every secret.`);
  }
  const { G } = state;
  if (!isPlainObject(G) || !isPlainObject(G.table) || !('state' in G)) {
    throw new Error(`${WHAT}: state must be what the store holds of one of our games, not a view.`);
  }
  if (G.state === null) throw new Error(`${WHAT}: it ended before the deal.`);
  if (!isGameState(G.state)) throw new Error(`${WHAT}: it is neither Finspan nor Unfathomable.`);

  const moves = match.log.filter(({ action }) => action.type === 'MAKE_MOVE');
  const dealt = moves.findIndex(({ action }) => ['start', 'choose'].includes(action.payload.type));
  const deal = moves[dealt];
  if (deal?.phase !== 'setup')
    throw new Error(`${WHAT}: its log lacks the deal. Fetch the whole log.`);
  if (moves.some(({ action }) => action.payload.args === null)) {
    throw new Error(`${WHAT}: log must be what the store holds. A client’s hides others’ moves.`);
  }
  const from = isGameState(G.from) ? G.from : undefined;
  // An online table names its host's card file, which is no option of the rules.
  const { cardFile: _, ...table } = G.table;
  return { end: G.state, table, from, entries: [deal, ...moves.slice(dealt + 1)] };
}

/** A position from mid-game does not announce its cards, so the record does so for it. */
function firstEvents({ end, from, entries }: Stored, given: unknown): GameEvent[] {
  const events = history([entries[0]]);
  if (!from || isOpening(events[0]) || !isCustomSet(end.cardSet)) return events;
  const cards = given ?? loadedCards(from);
  const rules = cards === undefined ? undefined : GAMES[from.game].open(cards).rules;
  if (!rules?.migrate(from).ok) {
    throw new Error(`${WHAT} without the card set ${end.cardSet}. Give recordOf those cards.`);
  }
  return [...rules.openEvents(asPosition(from)), ...events];
}

function seatsOf(
  { metadata, names, bots }: FinishedMatch,
  { seats }: GameState,
): Pick<GameRecord, 'bots' | 'names'> {
  const given: Readonly<Record<number, string | undefined>> = names ?? {};
  const named = seats.map((_, n) => given[n] ?? metadata?.players[n]?.name ?? '');
  const botAt = (n: number): string => {
    const bot = fieldOf(metadata?.players[n]?.data ?? {}, 'bot');
    return typeof bot === 'string' ? bot : bot ? 'bot' : '';
  };
  return {
    bots: seats.map((_, n) => bots?.[n] ?? botAt(n)),
    ...(named.some(Boolean) && { names: named }),
  };
}

function toldMove(entry: LogEntry): RecordedMove {
  const { playerID, type } = entry.action.payload;
  return { seat: String(playerID), move: type, args: {}, events: history([entry]) };
}

/** Talk names its moment by a state's id, which also counts the moves that a record leaves out. */
function talkAmid(kept: readonly LogEntry[], talk: readonly Talk[]): Pick<GameRecord, 'talk'> {
  const timed = talk.map((line) => ({
    ...line,
    at: kept.filter(({ _stateID }) => _stateID < line.at).length,
  }));
  return timed.length > 0 ? { talk: timed } : {};
}

/**
 * The record with its moves, if they lead to the very state that is stored. They do not for a match
 * with a house rule, or one from a position that an earlier release did not keep.
 */
function rebuilt(
  dealt: GameRecord,
  { end, entries }: Stored,
  talk: Talk[],
): GameRecord | undefined {
  const record: GameRecord = { ...dealt, events: [...dealt.events], moves: [] };
  const rules = rulesOfRecord(record);
  let state = firstState(rules, record);
  const kept = entries.slice(0, 1);
  for (const entry of entries.slice(1)) {
    const { seat, move: name, events } = toldMove(entry);
    if (name !== 'choose' && !rules.moves.includes(name)) {
      // A host's own move changes nothing in the game, but may have told something.
      (record.moves.at(-1) ?? record).events.push(...events);
      continue;
    }
    const sent = moveSent(name, entry.action.payload.args ?? [], () => rules.view(state, seat));
    if ('code' in sent) return undefined;
    const { prompt: _, ...args }: { prompt?: number } = sent.args;
    const result = rules.apply(state, seat, { move: sent.move, args });
    if (!result.ok) return undefined;
    state = result.state;
    record.moves.push({ seat, move: sent.move, args, events });
    kept.push(entry);
  }
  // A later release may add to a state, and tell its events in other words.
  const { events: _, ...stored } = end;
  return isGameState(state) && isMatch(state, stored)
    ? { ...record, ...talkAmid(kept, talk) }
    : undefined;
}

/**
 * The record of a finished match. If today's rules cannot rebuild the match, the record holds its
 * events alone. Throws on a match that is not over, as a record holds every secret.
 */
export function recordOf(match: FinishedMatch): GameRecord {
  const stored = readStored(match);
  const { end, from, entries } = stored;
  const hears = end.game === 'unfathomable' ? readRemark : undefined;
  const talk = readTalk(match.talk ?? [], hears, 'recordOf');
  const table = { ...stored.table, players: end.seats.length };
  const told: GameRecord = {
    format: RECORD_FORMAT,
    game: end.game,
    revision: revisionOf(end),
    table,
    ...seatsOf(match, end),
    events: firstEvents(stored, match.cards),
    moves: entries.slice(1).map(toldMove),
    outcome: end.outcome,
  };
  try {
    const start = from ? { from } : { table: { ...table, seed: seedOfKey(end.chance.key) } };
    const record = rebuilt({ ...told, ...start }, stored, talk);
    if (record) return record;
  } catch {
    // Today's rules cannot even set out its table or its cards.
  }
  return { ...told, ...talkAmid(entries, talk), eventsOnly: true };
}
