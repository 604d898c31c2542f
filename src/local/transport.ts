/** One client's link to a match in the page. It sends the view of the seat that the client has now. */
import type { Client } from 'boardgame.io/client';
import { getFilterPlayerView, Transport } from 'boardgame.io/internal';
import type { ChatLine } from '../engine/talk';
import type { Follower, LocalMatch } from './local-match';

export type Multiplayer = NonNullable<Parameters<typeof Client>[0]['multiplayer']>;
export type TransportOptions = Parameters<Multiplayer>[0];

/** A client's place at a match. `arrived` is called once it follows the match. */
export interface Visit {
  match: LocalMatch;
  arrived?(): void;
  left?(): void;
}

export class LocalTransport extends Transport {
  private visit: Visit | undefined;
  private readonly receive: Follower;

  constructor(
    options: TransportOptions,
    private readonly open: (matchID: string) => Visit,
  ) {
    super(options);
    const filter = getFilterPlayerView(options.game);
    this.receive = (message) => this.notifyClient(filter(this.playerID, message));
  }

  connect(): void {
    if (this.visit) return this.requestSync();
    const visit = (this.visit = this.open(this.matchID));
    visit.match.followers.add(this.receive);
    visit.arrived?.();
    this.setConnectionStatus(true);
    // Before the state, or a bot would speak and decide without knowing what has been said.
    for (const line of visit.match.chat) this.hear(line);
    this.requestSync();
  }

  disconnect(): void {
    this.leave();
    this.setConnectionStatus(false);
  }

  requestSync(): void {
    void this.visit?.match.masterFor(this.receive).onSync(this.matchID, this.playerID);
  }

  sendAction(...[state, action]: Parameters<Transport['sendAction']>): void {
    const { visit, matchID, playerID } = this;
    if (!visit || !state) return;
    if (playerID === null) {
      console.error(
        'This client has no seat. Give it a playerID, or click one in the Debug Panel.',
      );
      return;
    }
    const master = visit.match.masterFor(this.receive);
    visit.match.inTurn(() => void master.onUpdate(action, state._stateID, matchID, playerID));
  }

  sendChatMessage(...[matchID, message]: Parameters<Transport['sendChatMessage']>): void {
    this.visit?.match.keep(message);
    void this.visit?.match.masterFor(this.receive).onChatMessage(matchID, message, undefined);
  }

  updateMatchID(matchID: string): void {
    this.matchID = matchID;
    if (!this.visit) return;
    this.leave();
    this.connect();
  }

  updatePlayerID(playerID: string | null | undefined): void {
    this.playerID = playerID ?? null;
    if (!this.visit) return;
    // A sync first calls the subscribers with the old view, so the new one goes ahead of it.
    this.receive({ type: 'update', args: [this.matchID, this.visit.match.state] });
    this.requestSync();
  }

  updateCredentials(): void {
    this.requestSync();
  }

  private hear({ id, sender, payload }: ChatLine): void {
    this.receive({ type: 'chat', args: [this.matchID, { id, sender, payload }] });
  }

  private leave(): void {
    const { visit } = this;
    this.visit = undefined;
    visit?.match.followers.delete(this.receive);
    visit?.left?.();
  }
}
