/** The browser's side of the table server. */
import type { BotLevel } from '../bots/levels';
import type { ServerRefusal } from '../server/refusal';
import { SocketIO } from 'boardgame.io/multiplayer';
import * as z from 'zod/mini';
import { customSetId } from '../engine/card-sets';
import { about, CODE_HEADER, tableInfo } from './api';
import type { About, Action, CardFile, ChatLine, GameName, Requests, TableInfo } from './api';
import type { SeatKey, TableRef } from './links';

export { MAX_CHAT_LENGTH } from './api';
export type { About, ChatLine, GameName, SeatInfo, TableInfo } from './api';

export interface TableListeners {
  /** Called on each connection, and whenever the seats, the votes or the chat change. */
  onTable?: (table: TableInfo) => void;
  /** The server dropped a message. After `unauthorized` or `noSuchMatch` no updates follow. */
  onRefused?: (refusal: ServerRefusal) => void;
}

/** For the refusals of boardgame.io's own routes, which have no code. */
const STOCK_CODES: Partial<Record<number, string>> = {
  403: 'notYours',
  404: 'noSuchTable',
  409: 'changed',
  429: 'tooMany',
};

/** Its message is for people. `status` is 0 if the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code: string = STOCK_CODES[status] ?? 'other',
  ) {
    super(message);
  }
}

const created = z.object({ matchID: z.string() });
const joined = z.object({ playerID: z.string(), playerCredentials: z.string() });

const followed = z.object({ nextMatchID: z.string() });

const pathOf = ({ game, matchID }: TableRef): string =>
  `/games/${game}/${encodeURIComponent(matchID)}`;

function keyOf({ game, matchID }: TableRef, answer: unknown): SeatKey {
  const { playerID, playerCredentials } = joined.parse(answer);
  return { game, matchID, playerID, credentials: playerCredentials };
}

/** A table server's routes, and the connection to one of its tables. */
export class TableApi {
  constructor(private readonly server: string = location.origin) {}

  /** The games and the card set. It fails where the page has no table server behind it. */
  async about(): Promise<About> {
    return about.parse(await this.request('/about'));
  }

  /** The messages of a language that the server was given. */
  async locale(tag: string): Promise<Record<string, string>> {
    return z
      .record(z.string(), z.string())
      .parse(await this.request(`/locales/${encodeURIComponent(tag)}`));
  }

  /** Opens a table and takes seat 0, as its host. `cardFile` holds Finspan cards in our format. */
  async hostTable(
    game: GameName,
    numPlayers: number,
    playerName: string,
    { setupData, cardFile }: { setupData?: object; cardFile?: CardFile | undefined } = {},
  ): Promise<SeatKey> {
    const cards = cardFile && { cardFile: customSetId(cardFile.cards) };
    const table = await this.createTable(game, numPlayers, { ...setupData, ...cards });
    return keyOf(table, await this.request(`${pathOf(table)}/host`, { playerName, cardFile }));
  }

  /** The first to ask hosts the next table, with the same options, cards and bots. The others get a seat while one is free. */
  async rematch(
    key: SeatKey,
    playerName: string,
  ): Promise<{ table: TableRef; key?: SeatKey | undefined }> {
    const { nextMatchID } = followed.parse(await this.request(`${pathOf(key)}/playAgain`, key));
    const table = { game: key.game, matchID: nextMatchID };
    const unlessTaken = (error: unknown): undefined => {
      if (error instanceof ApiError && error.status === 409) return undefined;
      throw error;
    };
    const body = { playerName, rematchOf: key.matchID };
    const hasHost = (await this.table(table)).host !== null;
    const hosted =
      !hasHost && (await this.request(`${pathOf(table)}/host`, body).catch(unlessTaken));
    return {
      table,
      key: hosted
        ? keyOf(table, hosted)
        : await this.takeSeat(table, playerName).catch(unlessTaken),
    };
  }

  /** A table with no host, that only its link leads to. `setupData` holds the game's table options. */
  async createTable(game: GameName, numPlayers: number, setupData?: object): Promise<TableRef> {
    const body = { numPlayers, setupData, unlisted: true };
    return { game, ...created.parse(await this.request(`/games/${game}/create`, body)) };
  }

  async table(table: TableRef): Promise<TableInfo> {
    return tableInfo.parse(await this.request(`${pathOf(table)}/table`));
  }

  /** The record of a table whose game is over, for `readRecord` to check. */
  record(table: TableRef): Promise<unknown> {
    return this.request(`${pathOf(table)}/record`);
  }

  /** Takes the given seat, or the first free one. */
  async takeSeat(table: TableRef, playerName: string, seat?: string): Promise<SeatKey> {
    const answer = await this.request(`${pathOf(table)}/join`, { playerName, playerID: seat });
    return keyOf(table, answer);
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

  /** Seats a bot in one free seat, or in all of them. A table with a host takes the host's key. */
  addBots(
    table: TableRef | SeatKey,
    options: { seat?: string; level?: BotLevel } = {},
  ): Promise<void> {
    return this.act(table, 'addBots', { ...table, ...options });
  }

  /** Frees a bot's seat, before the deal. */
  removeBot(key: SeatKey, seat: string): Promise<void> {
    return this.act(key, 'removeBot', { ...key, seat });
  }

  /** The host frees another's seat, before the deal. */
  freeSeat(key: SeatKey, seat: string): Promise<void> {
    return this.act(key, 'freeSeat', { ...key, seat });
  }

  say(key: SeatKey, text: string): Promise<void> {
    return this.act(key, 'chat', { ...key, text });
  }

  /** Agrees to hand an absent person's seat to a bot, or to open it to a person; or withdraws that. */
  handOver(key: SeatKey, seat: string, agree = true, to: 'bot' | 'person' = 'bot'): Promise<void> {
    return this.act(key, 'handOver', { ...key, seat, agree, to });
  }

  /** Takes one's own seat back from the bot that stands in. */
  reclaim(key: SeatKey): Promise<void> {
    return this.act(key, 'reclaim', key);
  }

  /** The `multiplayer` of a boardgame.io client at this table, seated or watching. */
  multiplayer(table: TableRef, listeners: TableListeners = {}): ReturnType<typeof SocketIO> {
    // The proxy hashes on `match`. A connection that was shared would keep its first table's.
    const socketOpts = { query: { match: table.matchID, chat: 'new' }, forceNew: true };
    const create = SocketIO({ server: this.server, socketOpts });
    return (options) => {
      const transport = create(options);
      const connect = transport.connect.bind(transport);
      transport.connect = () => {
        connect();
        let chat: ChatLine[] = [];
        transport.socket.on('table', (sent) => {
          // Each connection is sent the whole chat once, and then only its new lines.
          const info = tableInfo.parse(sent);
          const first = info.chat[0]?.id ?? Infinity;
          chat = [...chat.filter(({ id }) => id < first), ...info.chat];
          listeners.onTable?.({ ...info, chat });
        });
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
      throw new ApiError(0, 'The table server cannot be reached.', 'unreachable');
    }
    if (!response.ok) {
      throw new ApiError(
        response.status,
        await response.text(),
        response.headers.get(CODE_HEADER) ?? undefined,
      );
    }
    if (!response.headers.get('content-type')?.includes('json')) {
      throw new ApiError(0, 'There is no table server at this address.', 'noServer');
    }
    return response.json();
  }
}
