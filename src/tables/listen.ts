import type { Server } from 'boardgame.io/server';
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';

const ANY_ADDRESS = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/** The URL at which this machine reaches a server of its own. */
export function ownUrl({ address, port }: AddressInfo): string {
  const name = ANY_ADDRESS.get(address) ?? address;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

/**
 * Gives a `close` that waits for no client. Node's own leaves WebSockets open, and socket.io's waits
 * for each to answer, and tells it not to come back.
 */
function closerOf(http: HttpServer): () => Promise<void> {
  const sockets = new Set<Socket>();
  http.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );
  return () =>
    new Promise((resolve) => {
      http.close(() => resolve());
      for (const socket of sockets) socket.destroy();
    });
}

/**
 * Runs a server on one address. In boardgame.io
 * 0.50.2 `run` takes no host, so it would listen on every network, and it never learns that its port
 * is taken. The next release takes a host, and listens on `transport.server`.
 */
export async function listen(
  server: ReturnType<typeof Server>,
  host: string,
  port: number,
): Promise<{ bound: AddressInfo; close: () => Promise<void> }> {
  const { app } = server;
  const transport: object & { server?: HttpServer } = server.transport;
  const address = { port, host };
  const open = app.listen.bind(app);
  const { appServer: http } = await new Promise<{ appServer: HttpServer }>((resolve, reject) => {
    app.listen = (...[, ready]: unknown[]) =>
      open(port, host, () => typeof ready === 'function' && ready()).once('error', reject);
    transport.server?.once('error', reject);
    server.run(address).then(resolve, reject);
  });
  const bound = http.address();
  if (bound === null || typeof bound === 'string') throw new Error('The server has no TCP port.');
  return { bound, close: closerOf(http) };
}
