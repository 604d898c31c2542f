/**
 * boardgame.io's game master inside the page, for one match. It stands in for `Local()`, which
 * serves only one client a seat, goes on sending a client the views of its former seats, and can
 * save only to localStorage.
 */
import type { Game, LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { getFilterPlayerView, Sync, Transport } from 'boardgame.io/internal';
import { Master } from 'boardgame.io/master';
import type { ClientOptions } from '../play/connection';
import type { Progress } from './saves';

type Multiplayer = NonNullable<ClientOptions['multiplayer']>;
type Payload = Parameters<ReturnType<typeof getFilterPlayerView>>[1];

class OneMatch extends Sync {
  constructor(
    private progress: Progress,
    private readonly onChange: (progress: Progress) => void,
  ) {
    super();
  }

  fetch(): Progress {
    return this.progress;
  }

  setState(_: string, state: State, deltalog: LogEntry[] = []): void {
    this.progress = { ...this.progress, state, log: [...this.progress.log, ...deltalog] };
    this.onChange(this.progress);
  }

  setMetadata(_: string, metadata: Server.MatchData): void {
    this.progress = { ...this.progress, metadata };
  }

  wipe(): void {
    throw new Error('A match on this screen is deleted from the start page.');
  }
}

/** What the clients of one host share. */
interface Room {
  game: Game;
  store: StorageAPI.Sync;
  clients: Set<InPage>;
}

class InPage extends Transport {
  private readonly master: Master;
  private readonly filter: ReturnType<typeof getFilterPlayerView>;

  constructor(
    options: Parameters<Multiplayer>[0],
    private readonly room: Room,
  ) {
    super(options);
    this.filter = getFilterPlayerView(options.game);
    this.master = new Master(room.game, room.store, {
      send: (payload) => this.receive(payload),
      sendAll: (payload) => [...room.clients].forEach((client) => client.receive(payload)),
    });
  }

  private receive(payload: Payload): void {
    this.notifyClient(this.filter(this.playerID, payload));
  }

  connect(): void {
    this.room.clients.add(this);
    this.setConnectionStatus(true);
    this.requestSync();
  }

  disconnect(): void {
    this.room.clients.delete(this);
    this.setConnectionStatus(false);
  }

  requestSync(): void {
    void this.master.onSync(this.matchID, this.playerID);
  }

  sendAction(...[state, action]: Parameters<Transport['sendAction']>): void {
    if (this.playerID === null || !this.isConnected) return;
    void this.master.onUpdate(action, state._stateID, this.matchID, this.playerID);
  }

  sendChatMessage(...[matchID, message]: Parameters<Transport['sendChatMessage']>): void {
    void this.master.onChatMessage(matchID, message, undefined);
  }

  updateMatchID(): void {
    throw new Error('This host has one match.');
  }

  updatePlayerID(playerID: string): void {
    this.playerID = playerID;
    this.requestSync();
  }

  updateCredentials(): void {
    this.requestSync();
  }
}

/** The `multiplayer` for every client of a match. `onChange` gets all there is to save. */
export function host(
  game: Game,
  progress: Progress,
  onChange: (progress: Progress) => void,
): Multiplayer {
  const room: Room = { game, store: new OneMatch(progress, onChange), clients: new Set() };
  return (options) => new InPage(options, room);
}
