import type { StorageAPI } from 'boardgame.io';
import type { Backend } from './backend';
import { MemoryBackend } from './memory';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

/** A `db` for boardgame.io's `Server`, whose `run` opens it. */
export interface Store extends StorageAPI.Async {
  connect(): Promise<void>;
  close(): Promise<void>;
  /** What `setNote` last stored under this key, or `undefined`. */
  fetchNote(matchID: string, key: string): Promise<unknown>;
  /** Keeps JSON of the host's own beside a match, such as its chat. No client gets it. */
  setNote(matchID: string, key: string, value: unknown): Promise<void>;
}

/** `StorageAPI.Type.ASYNC`, which boardgame.io exports only as a type. */
const ASYNC = 1;

function openerOf(location: unknown): () => Promise<Backend> {
  if (location === ':memory:') return async () => new MemoryBackend();
  if (typeof location === 'string' && location !== '') {
    if (/^postgres(ql)?:\/\//.test(location)) return () => openPostgres(location);
    if (!/^[a-z][a-z\d+]+:\/\//i.test(location)) return () => openSqlite(location);
  }
  throw new Error('A store is the path of a SQLite file, or a URL that starts with postgres://.');
}

/**
 * Keeps matches in a SQLite file (needs Node 22.13 or `better-sqlite3`), in PostgreSQL if `location`
 * is a `postgres://` URL (needs `pg`), or in `':memory:'`. A move is stored whole or not at all.
 */
export function createStore(location = 'matches.sqlite'): Store {
  const open = openerOf(location);
  let opened: Promise<Backend> | undefined;
  let closed: Promise<void> | undefined;
  const backend = (): Promise<Backend> =>
    (opened ??= open().catch((error: unknown) => {
      opened = undefined;
      throw error;
    }));

  return {
    type: () => ASYNC,
    connect: async () => void (await backend()),
    close: async () => (closed ??= opened?.then((each) => each.close())),
    createMatch: async (matchID, match) => (await backend()).createMatch(matchID, match),
    setState: async (matchID, state, log = []) => (await backend()).setState(matchID, state, log),
    setMetadata: async (matchID, metadata) => (await backend()).setMetadata(matchID, metadata),
    async fetch<Wanted extends StorageAPI.FetchOpts>(matchID: string, wanted: Wanted) {
      // boardgame.io's type promises every field, though it expects none of an unknown match.
      // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
      return (await (await backend()).fetch(matchID, wanted)) as StorageAPI.FetchResult<Wanted>;
    },
    wipe: async (matchID) => (await backend()).wipe(matchID),
    listMatches: async (filter = {}) => (await backend()).listMatches(filter),
    async fetchNote(matchID, key) {
      const json = await (await backend()).fetchNote(matchID, key);
      return json === undefined ? undefined : JSON.parse(json);
    },
    setNote: async (matchID, key, value) =>
      (await backend()).setNote(matchID, key, JSON.stringify(value ?? null)),
  };
}
