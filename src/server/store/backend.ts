/** What the two databases have in common. */
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';

type Awaitable<Value> = Value | Promise<Value>;

export type Fetched = Partial<StorageAPI.FetchFields>;

export interface Backend {
  createMatch(matchID: string, match: StorageAPI.CreateMatchOpts): Awaitable<void>;
  /** Stores the state, its log entries and its outcome together or not at all. */
  setState(matchID: string, state: State, deltalog: LogEntry[]): Awaitable<void>;
  /** Leaves the outcome alone: it is the state's. */
  setMetadata(matchID: string, metadata: Server.MatchData): Awaitable<void>;
  fetch(matchID: string, wanted: StorageAPI.FetchOpts): Awaitable<Fetched>;
  wipe(matchID: string): Awaitable<void>;
  listMatches(filter: StorageAPI.ListMatchesOpts): Awaitable<string[]>;
  fetchNote(matchID: string, key: string): Awaitable<string | undefined>;
  setNote(matchID: string, key: string, json: string): Awaitable<void>;
  close(): Awaitable<void>;
}

/**
 * Throws if a state would overwrite a move that it does not know of, as when two processes serve one
 * match. A refused move or a plugin's action keeps the state's id, and logs nothing.
 */
export function checkSuccession(
  matchID: string,
  storedID: number | undefined,
  { _stateID }: State,
  deltalog: LogEntry[],
): void {
  if (storedID === undefined) throw new Error(`The match ${matchID} is not in the store.`);
  if (_stateID > storedID || (_stateID === storedID && deltalog.length === 0)) return;
  throw new Error(
    `The match ${matchID} is stored at state ${storedID}, so state ${_stateID} was not stored. ` +
      'Is another process serving it?',
  );
}

/** Loads an optional peer, or says how to install it. */
export async function loadPeer<Module>(
  load: () => Promise<Module>,
  database: string,
  install: string,
): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    const missing = cause instanceof Error && 'code' in cause && /NOT_FOUND/.test(`${cause.code}`);
    if (!missing) throw cause;
    throw new Error(`To keep matches in ${database}, run: npm install ${install}`, { cause });
  }
}
