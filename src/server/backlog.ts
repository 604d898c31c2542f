/** Bounds what waits for a client that does not read. */
import type { ServerResponse } from 'node:http';
import type { Connection, Transport, WebSocket } from './insides';

/** How long a closed connection may take over its last messages. `ws` would allow it 30 s. */
const LAST_WORDS_MS = 500;

/**
 * Cuts the client off once more than `limit` bytes wait for it. It then reconnects and syncs, as
 * after any break. Its largest message is not counted, so that a match of any size can be sent.
 */
export function boundBacklog(connection: Connection, limit: number): void {
  // What waits lies in engine.io's own buffer, in a WebSocket's, or in the answers to polls.
  let buffered = 0;
  const webSockets = new Set<WebSocket>();
  const answers = new Map<ServerResponse, number>();
  let largest = 0;

  function drop(): void {
    for (const webSocket of webSockets) webSocket.terminate();
    for (const answer of answers.keys()) answer.destroy();
  }

  function check(): void {
    let waiting = buffered;
    for (const { bufferedAmount } of webSockets) waiting += bufferedAmount;
    for (const bytes of answers.values()) waiting += bytes;
    if (waiting - largest <= limit) return;
    // Not in the middle of the write that brought us here.
    queueMicrotask(() => {
      drop();
      connection.onClose('backlog');
    });
  }

  function watch({ socket }: Transport): void {
    if (!socket || webSockets.has(socket)) return;
    webSockets.add(socket);
    // `ws` answers a ping by itself, unseen by engine.io.
    socket.on('ping', check).once('close', () => webSockets.delete(socket));
  }

  watch(connection.transport);
  connection.on('upgrade', watch);
  connection.on('upgrading', (transport: Transport) => {
    watch(transport);
    check();
  });
  connection.on('packetCreate', ({ data }: { data?: string | Buffer }) => {
    const bytes = typeof data === 'string' ? Buffer.byteLength(data) : (data?.byteLength ?? 0);
    buffered += bytes;
    largest = Math.max(largest, bytes);
    check();
  });
  connection.on('flush', () => {
    const answer = connection.transport.res;
    if (answer) {
      answers.set(answer, buffered);
      answer.once('close', () => answers.delete(answer));
    }
    buffered = 0;
  });
  connection.once('close', () => setTimeout(drop, LAST_WORDS_MS).unref());
}
