/** One match inside the page: boardgame.io's master, its store, and the clients that follow it. */
import type { Game, LogEntry, Server, State } from 'boardgame.io';
import { Sync, type getFilterPlayerView } from 'boardgame.io/internal';
import { Master } from 'boardgame.io/master';
import { adapterOf } from '../boardgame/game-type';
import { mendPatch } from '../boardgame/patches';
import { withTalk, type ChatLine } from '../engine/talk';
import type { SavedMatch } from './options';

/** A message of the master, which still holds every secret. */
export type Message = Parameters<ReturnType<typeof getFilterPlayerView>>[1];
export type Follower = (message: Message) => void;

class OneMatch extends Sync {
  constructor(
    public match: SavedMatch,
    private readonly save: (match: SavedMatch) => void,
  ) {
    super();
  }

  fetch(): SavedMatch {
    return this.match;
  }

  setState(_: string, state: State, deltalog: LogEntry[] = []): void {
    this.match = { ...this.match, state, log: [...this.match.log, ...deltalog] };
    this.save(this.match);
  }

  setChat(chat: readonly ChatLine[]): void {
    this.match = { ...this.match, chat };
    this.save(this.match);
  }

  setMetadata(_: string, metadata: Server.MatchData): void {
    this.match = { ...this.match, metadata };
  }

  wipe(): void {
    throw new Error('The master never wipes a match.');
  }
}

export class LocalMatch {
  readonly followers = new Set<Follower>();
  private readonly store: OneMatch;
  private readonly jobs: (() => void)[] = [];
  private busy = false;

  constructor(
    private readonly game: Game,
    match: SavedMatch,
    save: (match: SavedMatch) => void,
  ) {
    this.store = new OneMatch(match, save);
  }

  get state(): State {
    return this.store.match.state;
  }

  /** The table talk so far, for a client that arrives. */
  get chat(): readonly ChatLine[] {
    return this.store.match.chat ?? [];
  }

  /** Keeps a chat message if it is table talk. */
  keep(message: ChatLine): void {
    const chat = withTalk(this.chat, message, adapterOf(this.game)?.readRemark);
    if (chat) this.store.setChat(chat);
  }

  /** A master that answers `asker` at once, and tells everyone of a move only after it is stored. */
  masterFor(asker: Follower): Master {
    return new Master(this.game, this.store, {
      send: asker,
      sendAll: (message) =>
        this.inTurn(() => {
          const mended = mendPatch(message);
          for (const follower of this.followers) this.inTurn(() => this.tell(follower, mended));
        }),
    });
  }

  /** Runs jobs one after another, so that a subscriber may move while it is told of a move. */
  inTurn(job: () => void): void {
    this.jobs.push(job);
    if (this.busy) return;
    this.busy = true;
    try {
      for (let next = this.jobs.shift(); next; next = this.jobs.shift()) next();
    } finally {
      this.busy = false;
    }
  }

  private tell(follower: Follower, message: Message): void {
    if (this.followers.has(follower)) follower(message);
  }
}
