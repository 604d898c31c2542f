/** Both games on a hardened server, with the table app on the same port. */
import { createFinspan, Unfathomable } from 'bgio-fathom';
import { FINSPAN_CARDS, type FishCard } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { createStore, harden } from 'bgio-fathom/server';
import type { Game } from 'boardgame.io';
import { Server } from 'boardgame.io/server';
import serveFiles from 'koa-static';
import type { Server as Io } from 'socket.io';
import { gameName, type About, type GameName } from './api';
import { Bots } from './bots';
import { listen } from './listen';
import { Notes } from './notes';
import { addRoutes } from './routes';
import { Tables } from './tables';

const SWEEP_MS = 2000;

export interface TableServerOptions {
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** A SQLite file or a `postgres://` URL. */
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
  messagesPerSecond?: number;
}

export interface TableServer {
  url: string;
  stop(): Promise<void>;
}

function aboutOf(games: Record<GameName, Game>, { cardSet }: TableServerOptions): About {
  return {
    games: gameName.options.map((name) => {
      const { minPlayers = 1, maxPlayers = minPlayers } = games[name];
      return { name, minPlayers, maxPlayers };
    }),
    cardSet: { file: cardSet?.file ?? null, cards: (cardSet?.cards ?? FINSPAN_CARDS).length },
  };
}

export async function startTableServer(options: TableServerOptions): Promise<TableServer> {
  const { port, host = '127.0.0.1', database, pace, absence = 30, messagesPerSecond } = options;
  const finspan = createFinspan({ cards: options.cardSet?.cards, offers: [sharksAndReefs] });
  const games = { finspan, unfathomable: Unfathomable, ...options.games };
  const store = createStore(database);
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
    messagesPerSecond,
    onError,
    onMatchChange: (matchID, metadata) => (stopping ? undefined : tables.review(matchID, metadata)),
  });
  addRoutes(server.router, { store, notes, tables }, aboutOf(games, options));
  if (options.app) server.app.use(serveFiles(options.app, { defer: true }));

  const { url, http } = await listen(server, host, port).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const sweeper = setInterval(() => tables.sweep().catch(onError), SWEEP_MS);

  async function stop(): Promise<void> {
    stopping = true;
    clearInterval(sweeper);
    await bots.close();
    // Not `io.close`, which would tell clients not to come back.
    const closed = new Promise((resolve) => http.close(resolve));
    io.engine.close();
    http.closeAllConnections();
    await closed;
    await store.close();
  }
  return { url, stop };
}
