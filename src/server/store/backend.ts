/** What the stores have in common. */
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

export const notStored = (matchID: string): Error =>
  new Error(`The match ${matchID} is not in the store.`);

/** Why a state was not stored. */
export function conflict(matchID: string, storedID: number | undefined, state: State): Error {
  if (storedID === undefined) return notStored(matchID);
  return new Error(
    `The match ${matchID} is stored at state ${storedID}, so state ${state._stateID} was not stored. ` +
      'Is another process serving it?',
  );
}

/**
 * Throws if a state would overwrite a move that it does not know of, as when two processes serve one
 * match. A refused move or a plugin's action keeps the state's id, and logs nothing.
 */
export function checkSuccession(
  matchID: string,
  storedID: number | undefined,
  state: State,
  deltalog: LogEntry[],
): void {
  const least = (storedID ?? Infinity) + (deltalog.length > 0 ? 1 : 0);
  if (state._stateID < least) throw conflict(matchID, storedID, state);
}

/** A host with several addresses fails with an error for each, and no message of its own. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join(', ');
  return error instanceof Error ? error.message : String(error);
}
