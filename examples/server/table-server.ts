/** Both games on a hardened server, with the table app on the same port. */
import { createFinspan, Unfathomable } from 'bgio-fathom';
import { FINSPAN_CARDS, type FishCard } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { harden, type HardenOptions } from 'bgio-fathom/server';
import type { Game } from 'boardgame.io';
import { Server } from 'boardgame.io/server';
import serveFiles from 'koa-static';
import type { Server as Io } from 'socket.io';
import { gameName, type About, type GameName } from './api';
import { Bots } from './bots';
import { listen } from './listen';
import { Notes } from './notes';
import { addRoutes } from './routes';
import { expire, openStore } from './storage';
import { Tables } from './tables';

const SWEEP_MS = 2000;
const EXPIRY_MS = 3_600_000;

/** Enough for a club behind one router. This machine is not counted. */
export const LIMITS = { connectionsPerAddress: 50, matchesPerHour: 30 };

type Guards = Pick<HardenOptions, 'messagesPerSecond' | 'trustedProxies' | keyof typeof LIMITS>;

export interface TableServerOptions extends Guards {
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** A SQLite file, a `postgres://` URL, or `:memory:`. */
  database: string;
  /** The folder of the built app. Without one, only the API is served. */
  app?: string;
  cardSet?: { file: string; cards: readonly FishCard[] };
  /** In place of the standard games, for a variant or a position. They must keep their names. */
  games?: Partial<Record<GameName, Game>>;
  /** Milliseconds from a prompt to a bot's answer. */
  pace?: number;
  /** Seconds that a person must be away before the others may hand over the seat. */
  absence?: number;
  /** Days without a move after which a table is deleted. By default none ever is. */
  expire?: number;
}

export interface TableServer {
  url: string;
  about: About;
  stop(): Promise<void>;
}

function aboutOf(
  games: Record<GameName, Game>,
  { cardSet }: TableServerOptions,
): Omit<About, 'store'> {
  return {
    games: gameName.options.map((name) => {
      const { minPlayers = 1, maxPlayers = minPlayers } = games[name];
      return { name, minPlayers, maxPlayers };
    }),
    cardSet: { file: cardSet?.file ?? null, cards: (cardSet?.cards ?? FINSPAN_CARDS).length },
  };
}

export async function startTableServer(options: TableServerOptions): Promise<TableServer> {
  const { port, host = '127.0.0.1', database, pace, absence = 30 } = options;
  const finspan = createFinspan({ cards: options.cardSet?.cards, offers: [sharksAndReefs] });
  const games = { finspan, unfathomable: Unfathomable, ...options.games };
  const { store, ...kept } = await openStore(database);
  const about = { ...aboutOf(games, options), store: kept };
  const server = Server({
    games: Object.values(games),
    db: store,
    origins: false,
    // By default every seat of a match is open to all until someone has joined it.
    authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
  });

  // boardgame.io 0.50.2 wraps socket.io, and the next release does not.
  const io: Io = server.app.context.io.socket ?? server.app.context.io;
  const notes = new Notes(store);
  const bots = new Bots({ games, url: () => url, pace });
  const shared = /^postgres(ql)?:\/\//.test(database);
  const tables = new Tables(io, notes, bots, { absenceMs: absence * 1000, shared });

  let stopping = false;
  const onError = (error: unknown): void => void (stopping || console.error(error));
  harden(server, {
    lobbyOnly: true,
    messagesPerSecond: options.messagesPerSecond,
    connectionsPerAddress: options.connectionsPerAddress ?? LIMITS.connectionsPerAddress,
    matchesPerHour: options.matchesPerHour ?? LIMITS.matchesPerHour,
    trustedProxies: options.trustedProxies,
    onError,
    onMatchChange: (matchID, metadata) => (stopping ? undefined : tables.review(matchID, metadata)),
  });
  addRoutes(server.router, { store, notes, tables }, about);
  if (options.app) server.app.use(serveFiles(options.app, { defer: true }));

  const { url, close } = await listen(server, host, port).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const timers = [setInterval(() => tables.sweep().catch(onError), SWEEP_MS)];
  const days = options.expire;
  if (days !== undefined) {
    const expireOld = (): Promise<void> => expire(store, tables, days).catch(onError);
    timers.push(setInterval(expireOld, EXPIRY_MS));
    void expireOld();
  }

  async function stop(): Promise<void> {
    stopping = true;
    timers.forEach(clearInterval);
    await bots.close();
    await close();
    await store.close();
  }
  return { url, about, stop };
}
