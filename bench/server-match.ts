/** One match of the server benchmark. Bare sockets play it, to leave the CPU to the server. */
import type { View } from 'bgio-fathom';
import type { LogEntry, State, SyncInfo } from 'boardgame.io';
import { io, type Socket } from 'socket.io-client';
import { TableApi, type GameName } from '../src/tables/api-client';
import { type SeatKey } from '../src/tables/links';
import { createChance, randomItem, type Chance } from '../src/engine/chance';

export const PLAYERS = 4;
const PATIENCE_MS = 60_000;

interface Player {
  key: SeatKey;
  socket: Socket;
  state: State<Pick<View, 'prompt'>>;
}

function next<Data>(socket: Socket, event: 'sync' | 'update'): Promise<Data> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const why = socket.connected ? 'it was lost' : 'the connection broke';
      reject(new Error(`No ${event} came: ${why}.`));
    }, PATIENCE_MS);
    socket.once(event, (_matchID: string, data: Data) => {
      clearTimeout(timer);
      resolve(data);
    });
  });
}

function sync(socket: Socket, { matchID, playerID, credentials }: SeatKey): Promise<SyncInfo> {
  socket.emit('sync', matchID, playerID, credentials);
  return next(socket, 'sync');
}

const isMove = ({ action }: LogEntry): boolean => action.type === 'MAKE_MOVE';

export class LoadMatch {
  private sent = 0;
  private readonly players: Player[] = [];

  private constructor(private readonly chance: Chance) {}

  static async open(url: string, game: GameName, seed: string): Promise<LoadMatch> {
    const api = new TableApi(url);
    const table = await api.createTable(game, PLAYERS);
    const match = new LoadMatch(createChance(seed));
    for (let n = 0; n < PLAYERS; n++) {
      const key = await api.takeSeat(table, `Player ${n}`);
      const socket = io(`${url}/${game}`, {
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
        // As a browser does, so that the server pays for inflating each move.
        perMessageDeflate: { threshold: 0 },
      });
      match.players.push({ key, socket, state: (await sync(socket, key)).state });
    }
    return match;
  }

  get over(): boolean {
    return this.players.some(({ state }) => state.ctx.gameover !== undefined);
  }

  /** Makes a random move, and gives the time at which the last seat had its update. */
  async move(): Promise<number> {
    const { key, socket, state } = randomItem(
      this.chance,
      this.players.filter(({ state }) => state.G.prompt),
    );
    const options = (state.G.prompt?.options ?? []).filter(({ move }) => move !== 'takeBack');
    const { move, args } = randomItem(this.chance, options);
    const { matchID, playerID, credentials } = key;
    const action = {
      type: 'MAKE_MOVE',
      payload: { type: move, args: [args], playerID, credentials },
    };
    socket.emit('update', action, state._stateID, matchID, playerID);
    this.sent += 1;
    await Promise.all(
      this.players.map(async (player) => (player.state = await next(player.socket, 'update'))),
    );
    return performance.now();
  }

  /** How many of the moves that were sent the store lacks. */
  async closeAndCountLost(): Promise<number> {
    const [first] = this.players;
    const stored = first ? (await sync(first.socket, first.key)).log.filter(isMove).length : 0;
    for (const { socket } of this.players) socket.close();
    return this.sent - stored;
  }
}
