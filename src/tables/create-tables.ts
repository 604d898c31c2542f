/** Online tables on a boardgame.io server: a waiting room, a host, bots' seats, chat and rematches. */
import type { Game, Server as Lobby } from 'boardgame.io';
import type { Server } from 'boardgame.io/server';
import type { AddressInfo } from 'node:net';
import type { Server as Io } from 'socket.io';
import { UNFATHOMABLE_EXPANSIONS } from '../catalog/expansions';
import type { FishCard } from '../games/finspan/cards/card';
import { FINSPAN_CARDS } from '../games/finspan/cards/deck';
import { createUnfathomable } from '../games/unfathomable/game';
import { guard } from '../server/harden';
import { readInsides } from '../server/insides';
import type { HardenOptions } from '../server/options';
import type { Store } from '../server/store/create-store';
import { gameName, type About, type GameName } from './api';
import { Bots } from './bots';
import { TableCards } from './card-sets';
import { keptTalk } from './kept-talk';
import { ownUrl } from './listen';
import { Notes } from './notes';
import { addRoutes } from './routes';
import { addSite, networkUrls, packagedApp } from './site';
import { expire } from './storage';
import { Tables } from './tables';

const SWEEP_MS = 2000;
const EXPIRY_MS = 3_600_000;

/** What `createTables` takes. */
export interface TablesOptions {
  /** From `createStore`. */
  store: Store;
  /** Serves the table app at `/`: ours, or the one in this folder. */
  app?: boolean | string | undefined;
  /** The Finspan cards of the tables that bring none, and the name to show for them. */
  cardSet?: { file: string; cards: readonly FishCard[] } | undefined;
  /** In place of the standard games, for a variant or a position. They must keep their names. */
  games?: Partial<Record<GameName, Game>>;
  /** Further languages for the app: messages by id, for each tag. */
  locales?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Milliseconds from a prompt to a bot's answer. */
  pace?: number;
  /** Seconds that a person must be away before the others may hand over the seat; 30 by default. */
  absence?: number;
  /** Days without a move after which a table is deleted. By default none ever is. */
  expire?: number | undefined;
  /** Whether other processes serve tables from the same store. */
  shared?: boolean;
  /** Where the bots reach this process. By default they use its own port, without TLS. */
  url?: string;
}

/** What `createTables` gives. */
export interface HostedTables {
  /** To spread into `Server({ ... })`. Your own games may be added to its `games`. */
  config: { games: Game[]; db: Store; authenticateCredentials: Lobby.AuthenticateCredentials };
  /** Hardens the server, and adds the tables' routes. Call it in the place of `harden`, before `run`. */
  attach(server: ReturnType<typeof Server>, options?: Omit<HardenOptions, 'lobbyOnly'>): void;
  /** Stops the bots and the timers. The server and the store stay yours to close. */
  stop(): Promise<void>;
}

/** `kept` is what the page is told about the store. */
export function tablesOn(options: TablesOptions, kept: About['store']): HostedTables {
  const { store, cardSet, pace, absence = 30, shared = false, app, locales = {} } = options;
  if (typeof store?.fetchNote !== 'function')
    throw new Error('createTables needs a store from createStore.');
  const notes = new Notes(store);
  const cardSets = new TableCards(cardSet?.cards);
  cardSets.watch(store, notes);
  const games = {
    finspan: cardSets.game,
    unfathomable: createUnfathomable({ offers: UNFATHOMABLE_EXPANSIONS }),
    ...options.games,
  };
  const about = {
    games: gameName.options.map((name) => {
      const { minPlayers = 1, maxPlayers = minPlayers } = games[name];
      return { name, minPlayers, maxPlayers };
    }),
    cardSet: { file: cardSet?.file ?? null, cards: (cardSet?.cards ?? FINSPAN_CARDS).length },
    store: kept,
    uploads: games.finspan === cardSets.game,
  };
  const timers: NodeJS.Timeout[] = [];
  let bots: Bots | undefined;
  let stopping = false;

  const attach: HostedTables['attach'] = (server, guards = {}) => {
    const { http } = readInsides(server);
    function address(): AddressInfo {
      const bound = http.address();
      if (bound && typeof bound !== 'string') return bound;
      throw new Error('The server has no TCP port, so createTables needs a url for its bots.');
    }
    const onError = (error: unknown): void =>
      void (stopping || (guards.onError ?? console.error)(error));
    const matches = guard(server, {
      ...guards,
      lobbyOnly: true,
      keptChat: keptTalk(Object.values(games), notes, guards.keptChat),
      onError,
      async onMatchChange(matchID, metadata) {
        if (!stopping) await tables.review(matchID, metadata);
        await guards.onMatchChange?.(matchID, metadata);
      },
    });
    // boardgame.io 0.50.2 wraps socket.io, and the next release does not.
    const io: Io = server.app.context.io.socket ?? server.app.context.io;
    bots = new Bots({ games, url: () => options.url ?? ownUrl(address()), pace });
    const settings = { absenceMs: absence * 1000, shared, cardFile: about.cardSet.file };
    const tables = new Tables(io, matches, store, notes, bots, settings);
    addRoutes(server.router, { store, notes, tables, cardSets });
    const folder = app === true ? packagedApp() : app || undefined;
    addSite(server, { about, app: folder, locales, addresses: () => networkUrls(address()) });

    http.once('listening', () => {
      timers.push(setInterval(() => tables.sweep().catch(onError), SWEEP_MS));
      const days = options.expire;
      if (days === undefined) return;
      const expireOld = (): Promise<void> => expire(store, tables, days).catch(onError);
      timers.push(setInterval(expireOld, EXPIRY_MS));
      void expireOld();
    });
  };

  return {
    config: {
      games: Object.values(games),
      db: store,
      // By default every seat of a match is open to all until someone has joined it.
      authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
    },
    attach,
    async stop() {
      stopping = true;
      timers.forEach(clearInterval);
      await bots?.close();
    },
  };
}

/** The tables of `bgio-fathom serve`, for a boardgame.io server of your own. */
export const createTables = (options: TablesOptions): HostedTables =>
  tablesOn(options, { inMemory: false, remedy: null });
