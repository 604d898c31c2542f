/** A server on loopback, and clients that record all that they receive. */
import { Client, LobbyClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { Server } from 'boardgame.io/server';
import { seatsOf } from '../../src/engine/state';

const PATIENCE_MS = 30_000;

/** Resolves once `holds(client.getState())`. Never inside a subscriber, so it is safe to move next. */
export function until(client, holds = () => true) {
  return new Promise((resolve, reject) => {
    const done = () => client.getState() !== null && holds(client.getState());
    if (done()) return resolve(client.getState());
    const timer = setTimeout(() => reject(new Error(`No state met ${holds}`)), PATIENCE_MS);
    // boardgame.io reuses a subscriber's id, so unsubscribing twice would remove the next one.
    let met = false;
    const unsubscribe = client.subscribe(() => {
      if (met || !done()) return;
      met = true;
      clearTimeout(timer);
      queueMicrotask(() => unsubscribe());
      resolve(client.getState());
    });
  });
}

/** Resolves once every client has the state with this id, or a later one. */
export function allAt(clients, stateID) {
  return Promise.all(clients.map((client) => until(client, (state) => state._stateID >= stateID)));
}

/** A started client whose `received` lists each message of its transport, as `{ type, text }`. */
export function recordingClient(options) {
  const client = Client({ debug: false, ...options });
  const deliver = client.transport.notifyClient.bind(client.transport);
  client.received = [];
  client.transport.notifyClient = (message) => {
    client.received.push({ type: message.type, text: JSON.stringify(message.args) });
    deliver(message);
  };
  client.start();
  return client;
}

/**
 * Starts boardgame.io's `Server` on a free loopback port. `prepare(server)` runs before it listens;
 * other options go to `Server`. Call `stop` when done: it closes the clients too.
 */
export async function startServer({ prepare, ...options }) {
  const server = Server({ origins: false, ...options });
  await prepare?.(server);
  const running = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  const url = `http://127.0.0.1:${running.appServer.address().port}`;
  const lobby = new LobbyClient({ server: url });
  const clients = [];

  /** A synced socket client. Leave out `playerID` for a spectator. */
  async function connect({ game, matchID, playerID, credentials }) {
    const socketOpts = { transports: ['websocket'], forceNew: true };
    const multiplayer = SocketIO({ server: url, socketOpts });
    const client = recordingClient({ game, matchID, playerID, credentials, multiplayer });
    clients.push(client);
    await until(client);
    return client;
  }

  /** Creates a match and fills it. `connect(seat)` opens a further client, as after a reload. */
  async function openMatch(game, numPlayers, setupData) {
    const { matchID } = await lobby.createMatch(game.name, { numPlayers, setupData });
    const credentials = [];
    for (const playerID of seatsOf(numPlayers)) {
      const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
      credentials.push(joined.playerCredentials);
    }
    const connectAs = (playerID) =>
      connect({ game, matchID, playerID, credentials: credentials[playerID] });
    const seats = [];
    for (const playerID of seatsOf(numPlayers)) seats.push(await connectAs(playerID));
    return {
      matchID,
      credentials,
      seats,
      spectator: await connectAs(undefined),
      connect: connectAs,
      /** The rules' whole state, as the server stores it. */
      stored: async () => (await server.db.fetch(matchID, { state: true })).state.G.state,
    };
  }

  async function stop() {
    for (const client of clients) if (client.transport.socket) client.stop();
    await new Promise((resolve) => server.app._io.close(resolve));
    running.appServer.closeAllConnections();
    server.kill(running);
  }

  return { server, url, lobby, connect, openMatch, stop };
}
