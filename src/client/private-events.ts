/**
 * A seat's own forms of events. The log is public and has only the open forms, so the client keeps
 * these as they pass through its view.
 */
import type { LogEntry } from 'boardgame.io';
import { findLast } from '../engine/lists';
import { history } from '../boardgame/client';
import type { GameEvent, Outcome, View } from '../engine/contract';
import type { EventIn, HistoryStorage, PromptProps } from './options';

const FORMAT = 1;

/** The events of one move. `open` marks their open forms, to tell a move that was played anew. */
interface Kept<Event> {
  open: string;
  events: readonly Event[];
}

/** By the id of the state that each move was made in. */
export type OwnMoves<Event> = Readonly<Record<number, Kept<Event> | undefined>>;

const marks = new WeakMap<LogEntry, string>();

/** FNV-1a of a move's open events. It guards against a mix-up, not against an attacker. */
function markOf(entry: LogEntry): string {
  let mark = marks.get(entry);
  if (mark === undefined) {
    let hash = 0x811c9dc5;
    for (const letter of JSON.stringify(history([entry]))) {
      hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
    }
    mark = (hash >>> 0).toString(36);
    marks.set(entry, mark);
  }
  return mark;
}

/** The deal is part of the key, as many matches have the id `default`. */
function keyOf({
  G,
  log,
  matchID,
}: Pick<PromptProps, 'G' | 'log' | 'matchID'>): string | undefined {
  const deal = log?.find((entry) => entry.metadata?.events);
  if (!deal || G.seat === null) return undefined;
  return `bgio-fathom:history:${matchID ?? 'default'}:${markOf(deal)}:${G.seat}`;
}

function isKept(value: Partial<Kept<Partial<GameEvent> | null>> | null): boolean {
  return (
    typeof value?.open === 'string' &&
    Array.isArray(value.events) &&
    value.events.every((event) => typeof event?.type === 'string' && typeof event.text === 'string')
  );
}

/** The open events of a log, with a seat's own forms in their place. */
export function eventsOf<GameView extends View>(
  log: readonly LogEntry[],
  own: OwnMoves<EventIn<GameView>>,
): EventIn<GameView>[] {
  return log.flatMap((entry) => {
    const kept = own[entry._stateID];
    const isOwn = kept && entry.metadata?.events && kept.open === markOf(entry);
    return isOwn ? kept.events : history<GameView>([entry]);
  });
}

const NONE = {};

export class PrivateEvents<GameView extends View, GameOutcome extends Outcome> {
  private readonly known = new Map<string, OwnMoves<EventIn<GameView>>>();
  /** Each key's reads and writes, in order, so that a write never replaces what is yet unread. */
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(private readonly onLoad: () => void) {}

  /** What is kept of the viewing seat, with the move that the view itself tells of. */
  of(props: PromptProps<GameView, GameOutcome>): OwnMoves<EventIn<GameView>> {
    const { G, log = [], _stateID } = props;
    const key = keyOf(props);
    if (key === undefined) return NONE;
    const own = this.known.get(key) ?? NONE;
    const last = findLast(log, (entry) => entry.metadata?.events);
    if (!last || (_stateID !== undefined && last._stateID !== _stateID - 1)) return own;
    const told = eventsOf<GameView>([last], own);
    if (told.length !== G.events.length || JSON.stringify(told) === JSON.stringify(G.events)) {
      return own;
    }
    return { ...own, [last._stateID]: { open: markOf(last), events: G.events } };
  }

  /** Remembers the view's own events, and on first meeting a seat reads what was stored for it. */
  keep(props: PromptProps<GameView, GameOutcome>): void {
    const { storage } = props;
    const key = keyOf(props);
    if (key === undefined) return;
    const own = this.of(props);
    const isNew = own !== (this.known.get(key) ?? NONE);
    this.known.set(key, own);
    if (!storage) return;
    if (!this.queues.has(key)) this.inTurn(key, () => this.load(key, storage));
    if (isNew) this.inTurn(key, () => this.save(key, storage));
  }

  private inTurn(key: string, job: () => unknown): void {
    const done = (this.queues.get(key) ?? Promise.resolve()).then(job).catch((error: unknown) => {
      // A full or forbidden storage must not stop the game. The history keeps its open form.
      console.warn(`The private history ${key} is not kept:`, error);
    });
    this.queues.set(key, done);
  }

  private async load(key: string, storage: HistoryStorage): Promise<void> {
    const text = await storage.getItem(key);
    if (!text) return;
    const { format, moves } = JSON.parse(text);
    if (format !== FORMAT || !Object.keys(moves).every((id) => isKept(moves[id]))) {
      throw new Error(`What is stored there is not a history of format ${FORMAT}.`);
    }
    this.known.set(key, { ...moves, ...this.known.get(key) });
    this.onLoad();
  }

  private save(key: string, storage: HistoryStorage): unknown {
    return storage.setItem(key, JSON.stringify({ format: FORMAT, moves: this.known.get(key) }));
  }
}
