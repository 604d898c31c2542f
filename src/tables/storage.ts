/** Where the tables are kept, and for how long. */
import { createStore, type Store } from '../server/store/create-store';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { NoSqlite } from '../server/store/sqlite-driver';
import { gameName, type About } from './api';
import type { Tables } from './tables';

const MEMORY = ':memory:';
const DAY_MS = 86_400_000;

/** With no SQLite, friends can still play tonight. Any other fault of a database is an error. */
export async function openStore(database: string): Promise<{ store: Store } & About['store']> {
  const store = createStore(database);
  try {
    await store.connect();
    return { store, inMemory: database === MEMORY, remedy: null };
  } catch (error) {
    if (!(error instanceof NoSqlite)) throw error;
    return { store: createStore(MEMORY), inMemory: true, remedy: error.remedy };
  }
}

/** Deletes the tables with no move for so many days, unless someone is at them. */
export async function expire(store: Store, tables: Tables, days: number): Promise<void> {
  const updatedBefore = Date.now() - days * DAY_MS;
  for (const matchID of await store.listMatches({ where: { updatedBefore } })) {
    // SQLite never lets go of the thread by itself, and the list may be long.
    await nextTurn();
    const { metadata } = await store.fetch(matchID, { metadata: true });
    const isTable = gameName.safeParse(metadata?.gameName).success;
    if (isTable && metadata.updatedAt < updatedBefore && !tables.isOpen(matchID))
      await store.wipe(matchID);
  }
}
