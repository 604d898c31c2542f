/** The parts of boardgame.io's server that its types hide. All that we assume of them is here. */
import type { Server } from 'boardgame.io/server';
import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Server as NetServer } from 'node:net';
import type { Broadcast } from '../boardgame/patches';
import { fieldOf } from '../engine/fields';

export type StockServer = ReturnType<typeof Server>;

/** What `ws` compresses a socket's messages with, once the client has agreed to it. */
export interface Deflater {
  params: { server_no_context_takeover?: boolean; server_max_window_bits?: number };
  compress(data: Buffer | string, isLast: boolean, done: (error: null, data: Buffer) => void): void;
  decompress(data: Buffer, isLast: boolean, done: (error: unknown, data?: Buffer) => void): void;
  /** The most bytes that a client's message may have; 0 for no limit. */
  _maxPayload: number;
}

export interface WebSocket extends EventEmitter {
  _extensions?: { 'permessage-deflate'?: Deflater };
  bufferedAmount: number;
  terminate(): void;
}

/** A WebSocket's transport has `socket`. Long polling has `res`, while a poll waits for its answer. */
export interface Transport {
  socket?: WebSocket;
  res?: ServerResponse | null;
}

/** An engine.io connection: one client, which may carry a socket for each namespace. */
export interface Connection extends EventEmitter {
  request: IncomingMessage;
  transport: Transport;
  /** Ends it at once, where `close` would wait until the client has read all that is queued. */
  onClose(reason: string): void;
}

type Verdict = (refusal: string | null | undefined, allowed: boolean) => void;

/** engine.io reads these as it begins to listen, or for each request. */
export interface EngineOptions {
  allowRequest?: (request: IncomingMessage, answer: Verdict) => void;
  cors?: { origin?: unknown; origins?: unknown };
  perMessageDeflate?: object | boolean;
}

/** A socket.io socket: one client in one game's namespace. */
export interface Socket extends EventEmitter {
  id: string;
  connected: boolean;
  conn: Connection;
  use(middleware: (event: unknown[], next: () => void) => void): void;
  leave(room: string): void;
}

export interface PubSub {
  publish(channel: string, payload: Broadcast): void;
}

const STOCK_EVENTS = ['chat', 'disconnect', 'sync', 'update'] as const;

export type StockListeners = Record<
  Exclude<(typeof STOCK_EVENTS)[number], 'chat'>,
  (...args: unknown[]) => Promise<void>
>;

export interface GameNamespace {
  name: string;
  namespace: EventEmitter;
  /** boardgame.io's own listener for `connection`. */
  stockListener: Listener;
}

export interface Insides {
  http: NetServer;
  engine: EventEmitter;
  engineOptions: EngineOptions;
  /** The games' namespaces, a host's own, and `/`. Each emits `connection`. */
  namespaces: EventEmitter[];
  games: GameNamespace[];
  pubSub: PubSub;
}

export type Listener = (...args: unknown[]) => unknown;

const isListener = (value: unknown): value is Listener => typeof value === 'function';

export const listenersOf = (emitter: EventEmitter, event: string): Listener[] =>
  emitter.listeners(event).filter(isListener);

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => fieldOf(Object(inner), key), value);
}

const isPubSub = (value: unknown): value is PubSub => isListener(at(value, 'publish'));

function unrecognised(what: string): Error {
  return new Error(
    `harden does not recognise this server: ${what}. It takes what Server({...}) returns in ` +
      'boardgame.io 0.50, with the SocketIO transport. Nothing was changed.',
  );
}

/** What the stock listener would add to a socket, found by showing it a stand-in. */
function eventsAddedBy(listener: Listener): string {
  const probe = new EventEmitter();
  try {
    listener(probe);
  } catch {
    return 'an error';
  }
  return probe.eventNames().map(String).sort().join(', ');
}

function readGame(path: string, namespace: unknown): GameNamespace[] {
  if (!(namespace instanceof EventEmitter)) throw unrecognised(`${path} is no socket.io namespace`);
  const stockListener = listenersOf(namespace, 'connection')[0];
  // boardgame.io's listener is known by the method that it calls: a host's own is never run here.
  if (!stockListener || !String(stockListener).includes('onUpdate')) return [];
  const events = eventsAddedBy(stockListener);
  if (events !== STOCK_EVENTS.join(', ')) throw unrecognised(`${path} listens for ${events}`);
  return [{ name: path.slice(1), namespace, stockListener }];
}

/** Throws unless every part is on `app`, as in 0.50.2, or on `transport`, as in the next release. */
export function readInsides(server: StockServer): Insides {
  const http = at(server, 'transport', 'server') ?? at(server, 'app', 'server');
  const io = at(server, 'transport', 'io') ?? at(server, 'app', '_io');
  const engine = at(io, 'engine');
  const engineOptions = at(engine, 'opts');
  const namespaces = at(io, '_nsps');
  const pubSub = at(server, 'transport', 'pubSub');
  if (!(http instanceof NetServer)) throw unrecognised('app.server is missing');
  if (!(engine instanceof EventEmitter)) throw unrecognised('app._io.engine is missing');
  if (typeof engineOptions !== 'object' || engineOptions === null) {
    throw unrecognised('app._io.engine.opts is missing');
  }
  if (!(namespaces instanceof Map)) throw unrecognised('app._io._nsps is missing');
  if (!isPubSub(pubSub)) throw unrecognised('transport.pubSub is missing');
  for (const path of ['router.register', 'auth.authenticateCredentials', 'db.fetch']) {
    if (!isListener(at(server, ...path.split('.')))) throw unrecognised(`${path} is missing`);
  }
  const games = [...namespaces].flatMap(([path, namespace]) => readGame(path, namespace));
  if (games.length === 0) throw unrecognised('no namespace serves a game');
  return { http, engine, engineOptions, namespaces: [...namespaces.values()], games, pubSub };
}

/** Lets the stock listener set up a socket, and takes back what it added, for us to call. */
export function takeStockListeners(socket: Socket, stockListener: Listener): StockListeners {
  stockListener(socket);
  const take = (event: string): StockListeners['sync'] => {
    const listener = listenersOf(socket, event).at(-1);
    if (!listener) throw unrecognised(`a socket has no listener for ${event}`);
    socket.off(event, listener);
    return async (...args) => void (await listener(...args));
  };
  // The stock listener for chat drops its promise, so no caller could catch its errors.
  take('chat');
  return {
    disconnect: take('disconnect'),
    sync: take('sync'),
    update: take('update'),
  };
}
