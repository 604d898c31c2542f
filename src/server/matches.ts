/** The matches that this process serves: a queue for each, and who follows it. */
import type { Server } from 'boardgame.io';
import { mendPatch, type Broadcast } from '../boardgame/patches';
import { findLast } from '../engine/lists';
import type { PubSub, StockServer } from './insides';
import type { Settings } from './options';
import { Queues } from './queues';
import type { ServerRefusal } from './refusal';

export interface Identity {
  /** `null` for a spectator. */
  playerID: string | null;
  credentials: string | undefined;
}

/** A socket that receives a match's updates. */
export interface Follower extends Identity {
  /** Ends the updates, but leaves the socket open. Call it only in the match's queue. */
  release(): Promise<void>;
  tell(refusal: ServerRefusal): void;
  syncSoon(): void;
}

const channelOf = (matchID: string): string => `MATCH-${matchID}`;

/** Of several lists of players only the last is true. */
function withoutStalePlayers(broadcasts: Broadcast[]): Broadcast[] {
  const last = findLast(broadcasts, ({ type }) => type === 'matchData');
  return broadcasts.filter((each) => each.type !== 'matchData' || each === last);
}

export class Matches {
  private readonly queues = new Queues();
  private readonly followers = new Map<string, Set<Follower>>();
  private readonly held = new Map<string, Broadcast[]>();
  private readonly publish: PubSub['publish'];

  constructor(
    private readonly server: StockServer,
    private readonly pubSub: PubSub,
    private readonly settings: Settings,
  ) {
    this.publish = pubSub.publish.bind(pubSub);
    pubSub.publish = (channel, sent) => {
      const payload = mendPatch(sent);
      const held = this.held.get(channel);
      if (held) held.push(payload);
      else this.publish(channel, payload);
    };
  }

  /**
   * Runs a job when no other is at work on the match. What it broadcasts is held back until it has
   * ended well, so that no client sees a move that the store lacks.
   */
  run(matchID: string, job: () => Promise<void>): Promise<void> {
    const channel = channelOf(matchID);
    return this.queues.run(matchID, async () => {
      const held: Broadcast[] = [];
      this.held.set(channel, held);
      try {
        await job();
        for (const payload of withoutStalePlayers(held)) this.publish(channel, payload);
      } catch (error) {
        // One of two writes may have gone through, and only the store knows.
        if (held.length > 0) for (const each of this.followersOf(matchID)) each.syncSoon();
        throw error;
      } finally {
        this.held.delete(channel);
      }
    });
  }

  broadcast(matchID: string, type: string, data: unknown): void {
    this.pubSub.publish(channelOf(matchID), { type, args: [matchID, data] });
  }

  async metadata(matchID: string): Promise<Server.MatchData | undefined> {
    return (await this.server.db.fetch(matchID, { metadata: true })).metadata;
  }

  /** Only a real seat passes: `players['__proto__']` would be found, and written to. */
  async admits(metadata: Server.MatchData, { playerID, credentials }: Identity): Promise<boolean> {
    if (playerID === null) return true;
    if (!Object.hasOwn(metadata.players, playerID)) return false;
    return this.server.auth.authenticateCredentials({ playerID, credentials, metadata });
  }

  follow(matchID: string, follower: Follower): void {
    this.followers.set(matchID, (this.followers.get(matchID) ?? new Set()).add(follower));
  }

  unfollow(matchID: string, follower: Follower): void {
    const followers = this.followers.get(matchID);
    followers?.delete(follower);
    if (followers?.size === 0) this.followers.delete(matchID);
  }

  /** Releases the followers whose seat is no longer theirs, or whose match is gone. */
  async recheck(matchID: string): Promise<void> {
    const metadata = await this.metadata(matchID);
    for (const follower of this.followersOf(matchID)) {
      // A check that throws must not leave a hand in view.
      if (metadata && (await this.admits(metadata, follower).catch(() => false))) continue;
      await follower.release();
      follower.tell(
        metadata
          ? { code: 'unauthorized', message: 'This seat is no longer yours.' }
          : { code: 'noSuchMatch', message: 'This match has been deleted.' },
      );
    }
  }

  /**
   * Sets `isConnected` from the open sockets. The stored flag is wrong after a crash, and when one
   * of a seat's two tabs closes.
   */
  async correctPresence(matchID: string, metadata: Server.MatchData): Promise<void> {
    const present = new Set(this.followersOf(matchID).map(({ playerID }) => playerID));
    const wrong = Object.entries(metadata.players).filter(
      ([seat, player]) => Boolean(player.isConnected) !== present.has(seat),
    );
    for (const [seat, player] of wrong) player.isConnected = present.has(seat);
    if (wrong.length > 0) await this.server.db.setMetadata(matchID, metadata);
  }

  /** Tells the followers, and the host, who is at the match now. */
  async announce(matchID: string): Promise<void> {
    const metadata = await this.metadata(matchID);
    if (metadata) {
      await this.correctPresence(matchID, metadata);
      const players = Object.values(metadata.players).map(({ credentials, ...open }) => open);
      this.broadcast(matchID, 'matchData', players);
    }
    try {
      await this.settings.onMatchChange(matchID, metadata);
    } catch (error) {
      // The change is stored, so its maker must hear that it went well.
      this.settings.onError(error);
    }
  }

  private followersOf(matchID: string): Follower[] {
    return [...(this.followers.get(matchID) ?? [])];
  }
}
