/**
 * The tables that are open in this process. A table opens when a person connects to it: that is
 * what wakes its bots, after a restart too, and in whichever process the proxy chose.
 */
import type { Server } from 'boardgame.io';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Server as Io, Socket } from 'socket.io';
import type { Matches } from '../server/matches';
import type { Store } from '../server/store/create-store';
import { gameName, type GameName, type TableInfo } from './api';
import type { Bots } from './bots';
import type { BotSeat, Notes, Seating } from './notes';
import { botAt, countVotes, describeSeats, HOST, peopleAt, votersAt } from './seating';

/** How long bots play on after the last person has gone. */
const LINGER_MS = 60_000;

interface OpenTable {
  game: GameName;
  /** When a person was last seen here. */
  visited: number;
  absentSince: Map<string, number>;
  /** Those who have gone, but so lately that they still count among the voters. */
  lingering: string[];
  dealt: boolean;
}

export interface TableSettings {
  /** How long a person must be away before the others may hand over the seat. */
  absenceMs: number;
  /** Whether other processes use the same store. */
  shared: boolean;
  /** The name of the server's own card file. */
  cardFile: string | null;
}

export class Tables {
  private readonly processID = randomUUID();
  private readonly open = new Map<string, OpenTable>();
  private readonly lastSent = new WeakMap<Socket, TableInfo>();

  constructor(
    private readonly io: Io,
    private readonly matches: Matches,
    private readonly store: Store,
    private readonly notes: Notes,
    private readonly bots: Bots,
    private readonly settings: TableSettings,
  ) {}

  /** For `onMatchChange`: counts the votes, seats the bots, and tells the people. */
  async review(matchID: string, metadata: Server.MatchData | undefined): Promise<void> {
    if (!metadata) return this.close(matchID);
    // The server may host other games too.
    if (!gameName.safeParse(metadata.gameName).success) return;
    const table = this.open.get(matchID) ?? (await this.openIfVisited(matchID, metadata));
    if (!table) return;

    const stored = await this.notes.seating(matchID);
    const { absent } = peopleAt(stored, metadata.players);
    const since = (seat: string): number => table.absentSince.get(seat) ?? Date.now();
    table.absentSince = new Map(absent.map((seat) => [seat, since(seat)]));
    const voters = votersAt(stored, metadata.players, (seat) => this.handOverInMs(matchID, seat));
    table.lingering = absent.filter((seat) => voters.includes(seat));

    const { seating, opened } = countVotes(stored, metadata.players, voters);
    if (!isDeepStrictEqual(seating, { votesToOpen: {}, ...stored }))
      await this.notes.setSeating(matchID, seating);
    if (opened.length > 0) {
      await this.free(matchID, metadata, opened);
      await this.matches.recheck(matchID);
      return this.matches.announce(matchID);
    }

    const info = await this.describe(matchID, metadata);
    // A sweep may have closed the table while the store was being read.
    if (this.open.get(matchID) !== table) return;
    this.bots.seat(table.game, matchID, botsToRun(seating, metadata, info.dealt));
    for (const socket of this.visitors(table.game, matchID)) this.tell(socket, info);
  }

  /** A client that asks for it is sent each line of the chat once. */
  private tell(socket: Socket, info: TableInfo): void {
    const before = this.lastSent.get(socket);
    if (isDeepStrictEqual(before, info)) return;
    this.lastSent.set(socket, info);
    const known = socket.handshake.query.chat === 'new' && before?.matchID === info.matchID;
    const last = (known && before.chat.at(-1)?.id) || 0;
    socket.emit('table', { ...info, chat: info.chat.filter(({ id }) => id > last) });
  }

  async describe(matchID: string, metadata: Server.MatchData): Promise<TableInfo> {
    const seating = await this.notes.seating(matchID);
    const { players, setupData } = metadata;
    const handOverInMs = (seat: string): number => this.handOverInMs(matchID, seat);
    const game = gameName.parse(metadata.gameName);
    return {
      game,
      matchID,
      seats: describeSeats(seating, players, handOverInMs),
      chat: await this.notes.chat(matchID),
      dealt: await this.isDealt(matchID),
      over: metadata.gameover !== undefined,
      host: seating.hosted ? HOST : null,
      voters: votersAt(seating, players, handOverInMs),
      options: { ...setupData },
      cardFile: seating.cardFile ?? (game === 'finspan' ? this.settings.cardFile : null),
      rematch: metadata.nextMatchID ?? null,
    };
  }

  async isDealt(matchID: string): Promise<boolean> {
    const table = this.open.get(matchID);
    if (table?.dealt) return true;
    const { state } = await this.store.fetch(matchID, { state: true });
    if (table) table.dealt = state._stateID > 0;
    return state._stateID > 0;
  }

  /** Their keys then open nothing, and the lobby's `join` gives each a new one. */
  free(matchID: string, metadata: Server.MatchData, seats: readonly string[]): Promise<void> {
    for (const id of seats.map(Number)) metadata.players[id] = { id };
    return this.store.setMetadata(matchID, metadata);
  }

  /** The time counts from when this process missed the seat, so a restart makes nobody overdue. */
  handOverInMs(matchID: string, seat: string): number {
    const since = this.open.get(matchID)?.absentSince.get(seat) ?? Date.now();
    return Math.max(0, since + this.settings.absenceMs - Date.now());
  }

  isOpen(matchID: string): boolean {
    return this.open.has(matchID);
  }

  /**
   * Closes the tables that people have left, and those that another process has opened since.
   * Counts the votes again where a voter has now been away too long.
   */
  async sweep(): Promise<void> {
    for (const [matchID, table] of [...this.open]) {
      if (this.visitors(table.game, matchID).length > 0) table.visited = Date.now();
      const moved = this.settings.shared && (await this.notes.home(matchID)) !== this.processID;
      if (moved || Date.now() - table.visited > LINGER_MS) this.close(matchID);
      else if (table.lingering.some((seat) => this.handOverInMs(matchID, seat) === 0)) {
        await this.matches.run(matchID, () => this.matches.announce(matchID));
      }
    }
  }

  private async openIfVisited(
    matchID: string,
    metadata: Server.MatchData,
  ): Promise<OpenTable | undefined> {
    const game = gameName.parse(metadata.gameName);
    if (this.visitors(game, matchID).length === 0) return undefined;
    if (this.settings.shared) await this.notes.setHome(matchID, this.processID);
    const table = {
      game,
      visited: Date.now(),
      absentSince: new Map(),
      lingering: [],
      dealt: false,
    };
    this.open.set(matchID, table);
    return table;
  }

  /** Whoever is still connected reconnects, and the proxy sends them to the table's new home. */
  private close(matchID: string): void {
    const table = this.open.get(matchID);
    if (!table) return;
    this.open.delete(matchID);
    this.bots.dismiss(matchID);
    for (const socket of this.visitors(table.game, matchID)) socket.conn.close();
  }

  /** The sockets of people, seated or watching. boardgame.io puts each in its match's room. */
  private visitors(game: GameName, matchID: string): Socket[] {
    const { adapter, sockets } = this.io.of(game);
    return [...(adapter.rooms.get(matchID) ?? [])]
      .flatMap((id) => sockets.get(id) ?? [])
      .filter(({ conn, handshake }) => conn.readyState === 'open' && !handshake.query.bot);
  }
}

/** Before the deal, none while a seat is free, or a bot in seat 0 might deal too soon. */
function botsToRun(
  seating: Seating,
  { players, gameover }: Server.MatchData,
  dealt: boolean,
): Map<string, BotSeat> {
  const playing =
    gameover === undefined && (dealt || Object.values(players).every(({ name }) => name));
  return new Map(
    Object.keys(playing ? players : {}).flatMap((seat) => {
      const bot = botAt(seating, players, seat);
      return bot ? [[seat, bot]] : [];
    }),
  );
}
