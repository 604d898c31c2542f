/** Guards below the games: origins, HTTP upgrades, raw packets, and the names of events. */
import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { boundBacklog } from './backlog';
import { listenersOf, type Connection, type Insides, type Socket } from './insides';
import { createAllowance, isTooDeep, MAX_BYTES, TOO_DEEP, TOO_LARGE } from './limits';
import type { Settings } from './options';
import type { ServerRefusal } from './refusal';

/** socket.io's packets for connect, disconnect, event and acknowledgement; no binary, no error. */
const CLIENT_PACKET = /^[0-3]/;

/** Emitted on the server's side alone. From a client, `error` would end the process. */
const RESERVED = new Set(['error', 'disconnect', 'disconnecting', 'newListener', 'removeListener']);

/** A flood is answered once in this time, as an answer to each message would be a flood too. */
const FLOOD_NOTICE_MS = 1000;

/** A client needs one, and has two for a moment if it connects twice in haste. */
const MAX_SOCKETS_IN_NAMESPACE = 4;

/** The event by which a connection tells its sockets that it dropped a packet. */
export const DROPPED = Symbol('dropped');

const ignore = (): void => undefined;

export const tooFast = ({ messagesPerSecond }: Settings): ServerRefusal => ({
  code: 'tooFast',
  message: `Too many messages: the limit is ${messagesPerSecond} a second. Send it again shortly.`,
});

function problemWith(packet: unknown): ServerRefusal | undefined {
  if (typeof packet !== 'string' || !CLIENT_PACKET.test(packet)) {
    return { code: 'badMessage', message: 'A message must be an event that holds plain JSON.' };
  }
  if (Buffer.byteLength(packet) > MAX_BYTES) return { code: 'tooLarge', message: TOO_LARGE };
  return undefined;
}

/** Counts and measures each packet before it is parsed, whatever its namespace. */
function guardConnection(connection: EventEmitter, settings: Settings): void {
  const listeners = listenersOf(connection, 'data');
  const spend = createAllowance(settings.messagesPerSecond);
  let lastNotice = -Infinity;
  // Each of its sockets listens for DROPPED, and their number has a limit of its own.
  connection.setMaxListeners(0);
  connection.removeAllListeners('data');
  connection.on('data', (packet: unknown) => {
    if (!spend()) {
      if (performance.now() - lastNotice < FLOOD_NOTICE_MS) return;
      lastNotice = performance.now();
      connection.emit(DROPPED, tooFast(settings));
      return;
    }
    const problem = problemWith(packet);
    if (problem) connection.emit(DROPPED, problem);
    else for (const listener of listeners) listener(packet);
  });
}

/** A throw or a reset while a WebSocket is being opened would end the process. */
function guardUpgrades({ http }: Insides, { onError }: Settings): void {
  const listeners = listenersOf(http, 'upgrade');
  http.removeAllListeners('upgrade');
  http.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on('error', ignore);
    try {
      for (const listener of listeners) listener.call(http, request, stream, head);
    } catch (error) {
      stream.destroy();
      onError(error);
    }
  });
}

/** Passes only the events that someone listens for, so a host's own events keep working. */
function guardEvents(socket: Socket): void {
  const tell = (refusal: ServerRefusal): void => void socket.emit('refused', refusal);
  socket.conn.on(DROPPED, tell);
  socket.on('disconnect', () => socket.conn.off(DROPPED, tell));
  // Without a listener, socket.io prints a stack for each packet that it cannot parse.
  socket.on('error', ignore);
  socket.use(([name, ...args], next) => {
    if (typeof name !== 'string' || RESERVED.has(name) || socket.listenerCount(name) === 0) {
      tell({ code: 'badMessage', message: 'The server knows no such event.' });
    } else if (isTooDeep(args)) tell({ code: 'badMessage', message: TOO_DEEP });
    else next();
  });
}

/** socket.io makes a further socket each time that a connection asks, and keeps them all. */
function limitSockets(namespace: EventEmitter): void {
  const counts = new WeakMap<Connection, number>();
  namespace.on('connection', (socket: Socket) => {
    const { conn } = socket;
    const count = (): number => counts.get(conn) ?? 0;
    counts.set(conn, count() + 1);
    socket.on('disconnect', () => counts.set(conn, count() - 1));
    if (count() > MAX_SOCKETS_IN_NAMESPACE) setImmediate(() => conn.onClose('too many sockets'));
  });
}

/** 0.50.2 hands `origins` on under a name that nothing reads, so long polling answers every page. */
function applyOrigins({ engineOptions: { cors } }: Insides): void {
  if (cors && 'origins' in cors && !('origin' in cors)) cors.origin = cors.origins;
}

export function guardWire(insides: Insides, settings: Settings): void {
  guardUpgrades(insides, settings);
  applyOrigins(insides);
  insides.engine.on('connection', (connection: Connection) => {
    guardConnection(connection, settings);
    boundBacklog(connection, settings.queuedBytes);
  });
  for (const namespace of insides.namespaces) {
    namespace.on('connection', guardEvents);
    limitSockets(namespace);
  }
}
