/** Matches on this screen. They lie in IndexedDB, as a long log or a card set outgrows localStorage. */
import type { BotLevel } from 'bgio-fathom/bots';
import type { SavedMatch } from 'bgio-fathom/client';
import { delMany, get, set } from 'idb-keyval';
import type { Box } from '../games';
import { forget, remember, type Recent } from '../recent';

export interface LocalSeat {
  name: string;
  player: 'person' | BotLevel;
}

/** What was chosen before the deal. It never changes. */
export interface LocalTable extends Box {
  seats: LocalSeat[];
}

export interface Saved {
  table: LocalTable;
  progress: SavedMatch | undefined;
}

const tableKey = (matchID: string): string => `bgio-fathom:${matchID}:table`;
const progressKey = (matchID: string): string => `bgio-fathom:${matchID}:progress`;

/** What the browser refused to store, so that a match still lasts as long as the page. */
const unsaved = { tables: new Map<string, LocalTable>(), progress: new Map<string, SavedMatch>() };

async function write<Value>(
  key: string,
  value: Value,
  spare: Map<string, Value>,
): Promise<boolean> {
  try {
    await set(key, value);
    spare.delete(key);
    return true;
  } catch {
    spare.set(key, value);
    return false;
  }
}

export const localLink = (matchID: string): string => `#${new URLSearchParams({ local: matchID })}`;

export function localMatchIn(address: string): string | null {
  return new URLSearchParams(new URL(address).hash.slice(1)).get('local');
}

/** Saves a new match, and goes to it. */
export async function startMatch(table: LocalTable): Promise<void> {
  // Not `randomUUID`, which a page served over plain HTTP lacks.
  const matchID = [...crypto.getRandomValues(new Uint32Array(2))]
    .map((n) => n.toString(36))
    .join('');
  await write(tableKey(matchID), table, unsaved.tables);
  location.hash = localLink(matchID);
}

/** Says whether a reload would find it. */
export async function saveProgress(matchID: string, progress: SavedMatch): Promise<boolean> {
  const saved = await write(progressKey(matchID), progress, unsaved.progress);
  return saved && !unsaved.tables.has(tableKey(matchID));
}

export async function loadMatch(matchID: string): Promise<Saved | undefined> {
  const table = unsaved.tables.get(tableKey(matchID));
  const progress = unsaved.progress.get(progressKey(matchID));
  if (table) return { table, progress };
  const stored = await get<LocalTable>(tableKey(matchID));
  return stored && { table: stored, progress: progress ?? (await get(progressKey(matchID))) };
}

export function listMatch(
  matchID: string,
  { game, seats }: LocalTable,
  now: Pick<Recent, 'over' | 'standing'>,
): void {
  remember({ where: 'local', game, matchID, names: seats.map(({ name }) => name), ...now });
}

/** Every tab that has a match open listens here. It hears the tab that takes over, or `DELETED`. */
export const channelOf = (matchID: string): BroadcastChannel =>
  new BroadcastChannel(`bgio-fathom:${matchID}`);
export const DELETED = 'deleted';

export async function deleteMatch(matchID: string): Promise<void> {
  const tabs = channelOf(matchID);
  tabs.postMessage(DELETED);
  tabs.close();
  forget(matchID);
  if (unsaved.tables.delete(tableKey(matchID))) return;
  await delMany([tableKey(matchID), progressKey(matchID)]);
}
