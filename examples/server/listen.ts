import type { Server } from 'boardgame.io/server';
import type { Server as HttpServer } from 'node:http';

const ANY_ADDRESS = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/**
 * Runs a server on one address, and gives the URL at which this machine reaches it. `run` takes no
 * host, so it would listen on every network, and it never learns that its port is taken.
 */
export async function listen(
  server: ReturnType<typeof Server>,
  host: string,
  port: number,
): Promise<{ url: string; http: HttpServer }> {
  const { app } = server;
  const open = app.listen.bind(app);
  const { appServer: http } = await new Promise<{ appServer: HttpServer }>((resolve, reject) => {
    app.listen = (...[, ready]: unknown[]) =>
      open(port, host, () => typeof ready === 'function' && ready()).once('error', reject);
    server.run(port).then(resolve, reject);
  });
  const bound = http.address();
  if (bound === null || typeof bound === 'string') throw new Error('The server has no TCP port.');
  const address = ANY_ADDRESS.get(bound.address) ?? bound.address;
  return { url: `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`, http };
}
