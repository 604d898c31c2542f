import { compress } from './compression';
import { readInsides, takeStockListeners, type Socket, type StockServer } from './insides';
import { guardLobby } from './lobby';
import { Matches } from './matches';
import { readOptions, type HardenOptions } from './options';
import { Quotas } from './quotas';
import { Session } from './session';
import { guardWire } from './wire';

const hardened = new WeakSet<StockServer>();

/**
 * Makes what boardgame.io's `Server({...})` returns safe to host: no client can read another's hand,
 * move for another seat, or end the process, and no seat or move is lost. Call it before `run`.
 */
export function harden<Server extends StockServer>(
  server: Server,
  options: HardenOptions = {},
): Server {
  guard(server, options);
  return server;
}

/** `harden`, for the table server, which has work of its own for the matches' queues. */
export function guard(server: StockServer, options: HardenOptions): Matches {
  const settings = readOptions(options);
  if (hardened.has(server)) throw new Error('This server is hardened already: call harden once.');
  const insides = readInsides(server);
  // `run` begins by adding the lobby's routes.
  const started = server.router.stack.some(({ path }) => path === '/games/:name/:id/playAgain');
  if (started || insides.http.listening) throw new Error('Call harden before server.run.');
  hardened.add(server);

  const matches = new Matches(server, insides.pubSub, settings);
  const quotas = new Quotas(settings);
  for (const { name, namespace, stockListener } of insides.games) {
    namespace.off('connection', stockListener);
    namespace.prependListener('connection', (socket: Socket) => {
      const stock = takeStockListeners(socket, stockListener);
      new Session(name, socket, stock, matches, quotas, settings).listen();
    });
  }
  guardWire(insides, settings);
  quotas.guardConnections(insides);
  if (settings.compress) compress(insides);
  guardLobby(server, matches, quotas);
  return matches;
}
