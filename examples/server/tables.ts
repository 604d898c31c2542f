/**
 * The tables that are open in this process. A table opens when a person connects to it: that is
 * what wakes its bots, after a restart too, and in whichever process the proxy chose.
 */
import type { Server } from 'boardgame.io';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Server as Io, Socket } from 'socket.io';
import { gameName, type GameName, type TableInfo } from './api';
import type { Bots } from './bots';
import type { BotSeat, Notes, Seating } from './notes';
import { botAt, countVotes, describeSeats, peopleAt } from './seating';

/** How long bots play on after the last person has gone. */
const LINGER_MS = 60_000;

interface OpenTable {
  game: GameName;
  /** When a person was last seen here. */
  visited: number;
  absentSince: Map<string, number>;
}

export interface TableSettings {
  /** How long a person must be away before the others may hand over the seat. */
  absenceMs: number;
  /** Whether other processes use the same store. */
  shared: boolean;
}

export class Tables {
  private readonly processID = randomUUID();
  private readonly open = new Map<string, OpenTable>();
  private readonly lastSent = new WeakMap<Socket, TableInfo>();

  constructor(
    private readonly io: Io,
    private readonly notes: Notes,
    private readonly bots: Bots,
    private readonly settings: TableSettings,
  ) {}

  /** For `onMatchChange`: counts the votes, seats the bots, and tells the people. */
  async review(matchID: string, metadata: Server.MatchData | undefined): Promise<void> {
    if (!metadata) return this.close(matchID);
    const table = this.open.get(matchID) ?? (await this.openIfVisited(matchID, metadata));
    if (!table) return;

    const stored = await this.notes.seating(matchID);
    const seating = countVotes(stored, metadata.players);
    if (!isDeepStrictEqual(seating, stored)) await this.notes.setSeating(matchID, seating);
    const { absent } = peopleAt(seating, metadata.players);
    const since = (seat: string): number => table.absentSince.get(seat) ?? Date.now();
    table.absentSince = new Map(absent.map((seat) => [seat, since(seat)]));

    const info = await this.describe(matchID, metadata);
    // A sweep may have closed the table while the store was being read.
    if (this.open.get(matchID) !== table) return;
    this.bots.seat(table.game, matchID, botsToRun(seating, metadata));
    for (const socket of this.visitors(table.game, matchID)) {
      if (!isDeepStrictEqual(this.lastSent.get(socket), info)) socket.emit('table', info);
      this.lastSent.set(socket, info);
    }
  }

  async describe(matchID: string, metadata: Server.MatchData): Promise<TableInfo> {
    const seating = await this.notes.seating(matchID);
    return {
      game: gameName.parse(metadata.gameName),
      matchID,
      seats: describeSeats(seating, metadata.players, (seat) => this.handOverInMs(matchID, seat)),
      chat: await this.notes.chat(matchID),
      over: metadata.gameover !== undefined,
    };
  }

  /** The time counts from when this process missed the seat, so a restart makes nobody overdue. */
  handOverInMs(matchID: string, seat: string): number {
    const since = this.open.get(matchID)?.absentSince.get(seat) ?? Date.now();
    return Math.max(0, since + this.settings.absenceMs - Date.now());
  }

  isOpen(matchID: string): boolean {
    return this.open.has(matchID);
  }

  /** Closes the tables that people have left, and those that another process has opened since. */
  async sweep(): Promise<void> {
    for (const [matchID, table] of [...this.open]) {
      if (this.visitors(table.game, matchID).length > 0) table.visited = Date.now();
      const moved = this.settings.shared && (await this.notes.home(matchID)) !== this.processID;
      if (moved || Date.now() - table.visited > LINGER_MS) this.close(matchID);
    }
  }

  private async openIfVisited(
    matchID: string,
    metadata: Server.MatchData,
  ): Promise<OpenTable | undefined> {
    const game = gameName.parse(metadata.gameName);
    if (this.visitors(game, matchID).length === 0) return undefined;
    if (this.settings.shared) await this.notes.setHome(matchID, this.processID);
    const table = { game, visited: Date.now(), absentSince: new Map() };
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

/** None while a seat is free, or a bot in seat 0 might deal before the table is full. */
function botsToRun(
  seating: Seating,
  { players, gameover }: Server.MatchData,
): Map<string, BotSeat> {
  const playing = gameover === undefined && Object.values(players).every(({ name }) => name);
  return new Map(
    Object.keys(playing ? players : {}).flatMap((seat) => {
      const bot = botAt(seating, players, seat);
      return bot ? [[seat, bot]] : [];
    }),
  );
}
