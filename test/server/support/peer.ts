/** Talks to a server of the plain games with no boardgame.io client, so it can send anything. */
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** For `beforeEach`: boardgame.io prints each start and each refusal. */
export function quiet() {
  for (const level of ['log', 'error'])
    vi.spyOn(console, level).mockImplementation(() => undefined);
  return () => vi.restoreAllMocks();
}

/** For `beforeEach`: outside production, boardgame.io checks each state, at more than a move's cost. */
export function asInProduction() {
  vi.stubEnv('NODE_ENV', 'production');
  return () => vi.unstubAllEnvs();
}

export async function post(url, path, body, headers = {}) {
  const response = await fetch(url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, text, ...(response.ok && JSON.parse(text)) };
}

export const get = async (url, path) => (await fetch(url + path)).json();

export async function connectPeer(url, game = 'secrets', options = {}) {
  const socket = io(`${url}/${game}`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const got = [];
  socket.onAny((event, ...args) => got.push({ event, args }));
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  const all = (event) => got.filter((each) => each.event === event).map(({ args }) => args);
  return {
    socket,
    /** Every event so far, as `{ event, args }`. */
    got,
    all,
    /** The codes of the refusals so far. */
    refusals: () => all('refused').map(([{ code }]) => code),
    /** The arguments of the next of these events. */
    next: (...events) =>
      new Promise((resolve) =>
        events.forEach((event) => socket.once(event, (...args) => resolve(args))),
      ),
    /** A socket.io packet, as text. */
    raw: (packet) => socket.io.engine.write(packet),
  };
}

/** A peer at a match. `view` is the G that it last got, or `undefined` if it got none. */
export async function follow(
  url,
  { game, matchID, playerID = null, credentials, numPlayers },
  options,
) {
  const peer = await connectPeer(url, game, options);
  const seat = {
    ...peer,
    view: undefined,
    send(action) {
      peer.socket.emit('update', action, 0, matchID, playerID);
    },
    move(type, args, payload = {}) {
      seat.send({ type: 'MAKE_MOVE', payload: { type, args, playerID, credentials, ...payload } });
    },
    /** Plays a card and waits until it is seen, and with it all that this peer sent before. */
    async play(card) {
      seat.move('play', [card]);
      await eventually(() => {
        if (!seat.view.played.some((each) => each.card === card)) throw new Error(`No ${card}.`);
      });
      return seat.view;
    },
    async sync() {
      peer.socket.emit('sync', matchID, playerID, credentials, numPlayers);
      await peer.next('sync', 'refused');
    },
  };
  peer.socket.on('sync', (_, { state }) => (seat.view = state.G));
  peer.socket.on('update', (_, state) => (seat.view = state.G));
  await seat.sync();
  return seat;
}

/** A new match of Secrets, and the lobby's routes for it. */
export async function createMatch(url, body = {}) {
  const { matchID } = await post(url, '/games/secrets/create', { numPlayers: 2, ...body });
  const path = `/games/secrets/${matchID}`;
  const match = {
    matchID,
    post: (route, sent) => post(url, `${path}/${route}`, sent),
    players: async () => (await get(url, path)).players,
    async join(playerID) {
      const joined = await match.post('join', { playerID, playerName: `Player ${playerID}` });
      return { matchID, playerID, credentials: joined.playerCredentials };
    },
    async sit(playerID) {
      const key = await match.join(playerID);
      return Object.assign(await follow(url, key), { key });
    },
  };
  return match;
}
