/** The links to a table and to a seat. */
import { gameName, type GameName } from './api';

export interface TableRef {
  game: GameName;
  matchID: string;
}

/** All that it takes to play a seat, so keep it from the other players. */
export interface SeatKey extends TableRef {
  playerID: string;
  credentials: string;
}

/** The link to share. It lies in the fragment, which browsers send to no server or log. */
export function tableLink({ game, matchID }: TableRef, page: string = location.href): string {
  return new URL(`#${new URLSearchParams({ game, match: matchID })}`, page).href;
}

/** The private link that resumes a seat on another device. */
export function seatLink(key: SeatKey, page: string = location.href): string {
  const secret = new URLSearchParams({ seat: key.playerID, key: key.credentials });
  return `${tableLink(key, page)}&${secret}`;
}

/** Mail and chat programs escape a link, or run it into the text that follows. */
function fieldsIn(link: string): URLSearchParams {
  const mended = new URL(link).hash
    .slice(1)
    .replace(/%3D/gi, '=')
    .replace(/(&|%26)(amp(;|%3B))*/gi, '&')
    .replace(/(%0[9AD]|%2[02]|%3E).*/i, '')
    .replace(/[.,;:!?')\]]{1,9}$/, '');
  return new URLSearchParams(mended);
}

/** What a link leads to: a table, and a seat at it if the link is private. */
export function readLink(
  link: string = location.href,
): { table: TableRef; key?: SeatKey } | undefined {
  const fields = fieldsIn(link);
  const game = gameName.safeParse(fields.get('game')?.toLowerCase()).data;
  const [matchID, playerID, credentials] = ['match', 'seat', 'key'].map((name) => fields.get(name));
  if (!game || !matchID) return undefined;
  const table = { game, matchID };
  return playerID && credentials ? { table, key: { ...table, playerID, credentials } } : { table };
}

/** Whether a link sets out for a table or a seat, and does not get there. */
export function isCutLink(link: string): boolean {
  const found = readLink(link);
  const goal = found ? 'seat' : 'game';
  return !found?.key && [...fieldsIn(link).keys()].some((name) => name && goal.startsWith(name));
}
