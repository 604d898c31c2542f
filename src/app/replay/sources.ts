/** Where a record comes from: a match on this screen, a table on the server, or a file. */
import { recordOf, type GameRecord } from 'bgio-fathom/replay';
import { talkIn } from 'bgio-fathom/unfathomable';
import { get, set } from 'idb-keyval';
import { readRecord } from '../../catalog/record';
import { gameName, type GameName } from '../../tables/api';
import { ApiError } from '../../tables/api-client';
import { loadMatch } from '../local/saves';
import { api } from '../online/server';

/** An online table goes by its game. */
export interface Source {
  where: 'local' | 'file' | GameName;
  id: string;
}

export const replayLink = ({ where, id }: Source, page = location.href): string =>
  new URL(`#replay=${where}/${encodeURIComponent(id)}`, page).href;

/** A chat program may escape the link, or run it into the text that follows. */
export function sourceIn(address: string): Source | undefined {
  const found = /^#replay(?:=|%3D)(\w*)(?:\/|%2F)?([\w-]*)/i.exec(new URL(address).hash);
  if (!found) return undefined;
  const [, place, id = ''] = found;
  return { where: gameName.safeParse(place).data ?? (place === 'file' ? 'file' : 'local'), id };
}

const OPENED = 'bgio-fathom:opened-record';
/** For a browser that refuses to store it. */
let opened: { id: string; record: GameRecord } | undefined;

/** Goes to a record from a file. The last one is kept, so that it outlasts a reload. */
export async function watchRecord(record: GameRecord): Promise<void> {
  const id = Date.now().toString(36);
  opened = { id, record };
  await set(OPENED, opened).catch(() => undefined);
  location.assign(replayLink({ where: 'file', id }));
}

export type Fetched = GameRecord | 'missing' | 'notOver';

async function fromFile(id: string): Promise<Fetched> {
  const kept = opened?.id === id ? opened : await get<typeof opened>(OPENED);
  return kept?.id === id ? kept.record : 'missing';
}

async function fromSave(matchID: string): Promise<Fetched> {
  const saved = await loadMatch(matchID);
  if (!saved) return 'missing';
  const { table, progress } = saved;
  if (progress?.state.ctx.gameover === undefined) return 'notOver';
  return recordOf({
    ...progress,
    names: table.seats.map(({ name }) => name),
    bots: table.seats.map(({ player }) => (player === 'person' ? '' : player)),
    cards: table.cards,
    talk: talkIn(progress.chat),
  });
}

export async function fetchRecord({ where, id }: Source): Promise<Fetched> {
  if (where === 'file') return fromFile(id);
  if (where === 'local') return fromSave(id);
  try {
    return id === '' ? 'missing' : readRecord(await api.record({ game: where, matchID: id }));
  } catch (error) {
    if (error instanceof ApiError && error.code === 'notOver') return 'notOver';
    if (error instanceof ApiError && error.status === 404) return 'missing';
    throw error;
  }
}

/** Hands the browser a file to download. */
export function saveRecord(record: GameRecord): void {
  // Swedish writes a date as the ISO does, but in local time.
  const time = new Date().toLocaleString('sv').replace(/\D/g, '-').slice(0, 16);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  link.download = `${record.game}-${time}.json`;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
