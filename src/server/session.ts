/** One socket in a game's namespace. Its messages are checked, queued, and handed to boardgame.io. */
import type { Server } from 'boardgame.io';
import type { Socket, StockListeners } from './insides';
import { burstOf } from './limits';
import type { Follower, Identity, Matches } from './matches';
import { readChat, readSync, readUpdate, type Chat, type Sync, type Update } from './messages';
import type { Settings } from './options';
import type { Quotas } from './quotas';
import { Refused, type ServerRefusal } from './refusal';
import { DROPPED, tooFast } from './wire';

/** The wait doubles while syncs keep failing, as when the store is down. */
const RESYNC_MS = { first: 1000, longest: 16_000 };

const noSuchMatch = (): Refused => new Refused('noSuchMatch', 'This game has no such match.');

export class Session {
  /** The sync that this socket last asked for, unless it was refused. */
  private wanted: Sync | undefined;
  private following: { matchID: string; follower: Follower } | undefined;
  private last = Promise.resolve();
  private waiting = 0;
  private resync: NodeJS.Timeout | undefined;
  private resyncMs = RESYNC_MS.first;

  constructor(
    private readonly gameName: string,
    private readonly socket: Socket,
    private readonly stock: StockListeners,
    private readonly matches: Matches,
    private readonly quotas: Quotas,
    private readonly settings: Settings,
  ) {}

  listen(): void {
    const { socket } = this;
    const syncSoon = (): void => this.syncSoon();
    socket.on('update', (...args) => this.receive(() => this.update(readUpdate(args))));
    socket.on('sync', (...args) => this.receive(() => this.sync(readSync(args))));
    socket.on('chat', (...args) => this.receive(() => this.chat(readChat(args))));
    socket.conn.on(DROPPED, syncSoon);
    socket.on('disconnect', () => {
      socket.conn.off(DROPPED, syncSoon);
      clearTimeout(this.resync);
      this.inOrder(() => this.leave());
    });
  }

  /** A slow store must not let messages pile up, even below the flood limit. */
  private receive(job: () => Promise<void>): void {
    if (this.waiting < burstOf(this.settings.messagesPerSecond)) return this.inOrder(job);
    this.tell(tooFast(this.settings));
    this.syncSoon();
  }

  /** A socket has one job in a match's queue at a time, so a busy client cannot starve the rest. */
  private inOrder(job: () => Promise<void>): void {
    this.waiting += 1;
    this.last = this.last
      .then(job)
      .catch((error) => this.fail(error))
      .finally(() => (this.waiting -= 1));
  }

  private fail(error: unknown): void {
    if (error instanceof Refused) return this.tell({ code: error.code, message: error.message });
    this.tell({ code: 'serverError', message: 'The server could not do that. Try again.' });
    this.syncSoon();
    this.settings.onError(error);
  }

  private tell(refusal: ServerRefusal): void {
    this.socket.emit('refused', refusal);
  }

  /** After a lost message the client may show a move that was never made, or wait for ever. */
  private syncSoon(): void {
    if (this.resync || !this.socket.connected) return;
    this.resync = setTimeout(() => {
      this.resync = undefined;
      this.inOrder(async () => this.wanted && this.sync(this.wanted));
    }, this.resyncMs).unref();
    this.resyncMs = Math.min(2 * this.resyncMs, RESYNC_MS.longest);
  }

  private async check(metadata: Server.MatchData | undefined, who: Identity): Promise<void> {
    // Another game's playerView would hide nothing of this match.
    if (metadata?.gameName !== this.gameName) throw noSuchMatch();
    if (!(await this.matches.admits(metadata, who))) {
      throw new Refused('unauthorized', 'These credentials do not fit that seat.');
    }
  }

  private update({ action, stateID, matchID, playerID }: Update): Promise<void> {
    return this.matches.run(matchID, async () => {
      await this.check(await this.matches.metadata(matchID), action.payload);
      await this.stock.update(action, stateID, matchID, playerID);
    });
  }

  private chat({ matchID, message, credentials }: Chat): Promise<void> {
    return this.matches.run(matchID, async () => {
      const sender = { playerID: message.sender, credentials };
      await this.check(await this.matches.metadata(matchID), sender);
      await this.settings.keptChat.add(matchID, message, this.gameName);
      this.matches.broadcast(matchID, 'chat', message);
    });
  }

  private async sync(sent: Sync): Promise<void> {
    const { matchID } = sent;
    if (!this.socket.connected) return;
    if (this.following?.matchID !== matchID) await this.leave();
    this.wanted = sent;
    try {
      await this.matches.run(matchID, () => this.enter(sent));
      this.resyncMs = RESYNC_MS.first;
    } catch (error) {
      if (error instanceof Refused) {
        this.wanted = undefined;
        await this.leave();
      }
      throw error;
    }
  }

  private async enter({ matchID, playerID = null, credentials, numPlayers }: Sync): Promise<void> {
    const { matches } = this;
    const who = { playerID, credentials };
    const metadata = await matches.metadata(matchID);
    if (metadata) {
      await this.check(metadata, who);
      await matches.correctPresence(matchID, metadata);
    } else if (this.settings.lobbyOnly) throw noSuchMatch();
    else if (playerID !== null && !/^\d+$/.test(playerID)) {
      throw new Refused('unauthorized', 'A playerID is the number of a seat.');
    } else {
      const refusal = this.quotas.spendMatch(this.socket.conn.request);
      if (refusal) throw new Refused('tooFast', refusal);
    }

    // Before the state, or a bot would speak and decide without knowing what has been said.
    if (metadata && !this.following) {
      const chat = await this.settings.keptChat.fetch(matchID, this.gameName);
      for (const message of chat) this.socket.emit('chat', matchID, message);
    }

    // Before the stock listener, which may throw after it has subscribed the socket.
    this.follow(matchID, who);
    await this.stock.sync(matchID, playerID, credentials, numPlayers ?? undefined);
    if (!metadata && !(await matches.metadata(matchID))) {
      // Left subscribed, this game's playerView would filter whichever match next took the id.
      await this.release();
      throw noSuchMatch();
    }
    await matches.announce(matchID);
  }

  private follow(matchID: string, who: Identity): void {
    if (this.following) this.matches.unfollow(matchID, this.following.follower);
    const follower: Follower = {
      ...who,
      release: () => {
        this.wanted = undefined;
        return this.release();
      },
      tell: (refusal) => this.tell(refusal),
      syncSoon: () => this.syncSoon(),
    };
    this.following = { matchID, follower };
    this.matches.follow(matchID, follower);
  }

  private async release(): Promise<void> {
    if (!this.following) return;
    const { matchID, follower } = this.following;
    this.following = undefined;
    this.matches.unfollow(matchID, follower);
    this.socket.leave(matchID);
    await this.stock.disconnect();
  }

  private async leave(): Promise<void> {
    const matchID = this.following?.matchID;
    if (matchID === undefined) return;
    await this.matches.run(matchID, async () => {
      await this.release();
      await this.matches.announce(matchID);
    });
  }
}
