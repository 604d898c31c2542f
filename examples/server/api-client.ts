/** The browser's side of the table server. */
import type { BotLevel } from 'bgio-fathom/bots';
import type { ServerRefusal } from 'bgio-fathom/server';
import { SocketIO } from 'boardgame.io/multiplayer';
import * as z from 'zod/mini';
import { about, gameName, tableInfo } from './api';
import type { About, Action, GameName, Requests, TableInfo } from './api';

export { MAX_CHAT_LENGTH } from './api';
export type { About, ChatLine, GameName, SeatInfo, TableInfo } from './api';

export interface TableRef {
  game: GameName;
  matchID: string;
}

/** All that it takes to play a seat, so keep it from the other players. */
export interface SeatKey extends TableRef {
  playerID: string;
  credentials: string;
}

export interface TableListeners {
  /** Called on each connection, and whenever the seats, the votes or the chat change. */
  onTable?: (table: TableInfo) => void;
  /** The server dropped a message. After `unauthorized` or `noSuchMatch` no updates follow. */
  onRefused?: (refusal: ServerRefusal) => void;
}

/** Its message is for people. `status` is 0 if the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const created = z.object({ matchID: z.string() });
const joined = z.object({ playerID: z.string(), playerCredentials: z.string() });

const pathOf = ({ game, matchID }: TableRef): string =>
  `/games/${game}/${encodeURIComponent(matchID)}`;

export class TableApi {
  constructor(private readonly server: string = location.origin) {}

  /** The games and the card set. It fails where the page has no table server behind it. */
  async about(): Promise<About> {
    return about.parse(await this.request('/about'));
  }

  /** A table that only its link leads to. `setupData` holds the game's table options. */
  async createTable(game: GameName, numPlayers: number, setupData?: object): Promise<TableRef> {
    const body = { numPlayers, setupData, unlisted: true };
    return { game, ...created.parse(await this.request(`/games/${game}/create`, body)) };
  }

  async table(table: TableRef): Promise<TableInfo> {
    return tableInfo.parse(await this.request(`${pathOf(table)}/table`));
  }

  /** Takes the given seat, or the first free one. */
  async takeSeat(table: TableRef, playerName: string, seat?: string): Promise<SeatKey> {
    const answer = await this.request(`${pathOf(table)}/join`, { playerName, playerID: seat });
    const { playerID, playerCredentials } = joined.parse(answer);
    return { game: table.game, matchID: table.matchID, playerID, credentials: playerCredentials };
  }

  /** Only before the deal. */
  async leaveSeat(key: SeatKey): Promise<void> {
    await this.request(`${pathOf(key)}/leave`, key);
  }

  /** Whether a stored key, or one from a private link, still opens its seat. */
  async checkSeat(key: SeatKey): Promise<boolean> {
    try {
      await this.act(key, 'checkSeat', key);
      return true;
    } catch (error) {
      if (error instanceof ApiError && [403, 404].includes(error.status)) return false;
      throw error;
    }
  }

  /** Seats a bot in one free seat, or in all of them. */
  addBots(table: TableRef, options: { seat?: string; level?: BotLevel } = {}): Promise<void> {
    return this.act(table, 'addBots', options);
  }

  /** Frees a bot's seat, before the deal. */
  removeBot(key: SeatKey, seat: string): Promise<void> {
    return this.act(key, 'removeBot', { ...key, seat });
  }

  say(key: SeatKey, text: string): Promise<void> {
    return this.act(key, 'chat', { ...key, text });
  }

  /** Agrees that a bot should play for an absent person, or withdraws that. */
  handOver(key: SeatKey, seat: string, agree = true): Promise<void> {
    return this.act(key, 'handOver', { ...key, seat, agree });
  }

  /** Takes one's own seat back from the bot that stands in. */
  reclaim(key: SeatKey): Promise<void> {
    return this.act(key, 'reclaim', key);
  }

  /** The `multiplayer` of a boardgame.io client at this table, seated or watching. */
  multiplayer(table: TableRef, listeners: TableListeners = {}): ReturnType<typeof SocketIO> {
    // The proxy hashes on `match`. A connection that was shared would keep its first table's.
    const socketOpts = { query: { match: table.matchID }, forceNew: true };
    const create = SocketIO({ server: this.server, socketOpts });
    return (options) => {
      const transport = create(options);
      const connect = transport.connect.bind(transport);
      transport.connect = () => {
        connect();
        transport.socket.on('table', (info) => listeners.onTable?.(tableInfo.parse(info)));
        transport.socket.on('refused', (refusal) => listeners.onRefused?.(refusal));
      };
      return transport;
    };
  }

  private async act<Name extends Action>(
    table: TableRef,
    action: Name,
    body: Requests[Name],
  ): Promise<void> {
    await this.request(`${pathOf(table)}/${action}`, body);
  }

  private async request(path: string, body?: object): Promise<unknown> {
    const headers = { 'content-type': 'application/json' };
    const init = body && { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(this.server + path, init).catch(() => undefined);
    if (!response || response.status >= 502) {
      throw new ApiError(0, 'The table server cannot be reached.');
    }
    if (!response.ok) throw new ApiError(response.status, await response.text());
    if (!response.headers.get('content-type')?.includes('json')) {
      throw new ApiError(0, 'There is no table server at this address.');
    }
    return response.json();
  }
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

/** What a link leads to: a table, and a seat at it if the link is private. */
export function readLink(
  link: string = location.href,
): { table: TableRef; key?: SeatKey } | undefined {
  const fields = new URLSearchParams(new URL(link).hash.slice(1));
  const game = gameName.safeParse(fields.get('game')).data;
  const [matchID, playerID, credentials] = ['match', 'seat', 'key'].map((name) => fields.get(name));
  if (!game || !matchID) return undefined;
  const table = { game, matchID };
  return playerID && credentials ? { table, key: { ...table, playerID, credentials } } : { table };
}
