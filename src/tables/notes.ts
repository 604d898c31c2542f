/** What the server stores beside each match. */
import type { Store } from '../server/store/create-store';
import type { ChatLine as TalkMessage } from '../engine/talk';
import * as z from 'zod/mini';
import { botLevel, chatLine, type ChatLine } from './api';

const CHAT_LINES_KEPT = 500;

const botSeat = z.object({
  level: botLevel,
  standIn: z.boolean(),
  /** The seat's, when the bot sat down. Once the seat has others, this record is void. */
  credentials: z.string(),
});

const seating = z.object({
  bots: z.record(z.string(), botSeat),
  /** For each absent seat, the seats that agree to hand it to a bot. */
  votes: z.record(z.string(), z.array(z.string())),
  /** The same, for opening it to a person. */
  votesToOpen: z.optional(z.record(z.string(), z.array(z.string()))),
  /** Whether seat 0 is the host's. */
  hosted: z.optional(z.boolean()),
  /** The name of the host's card file. */
  cardFile: z.optional(z.string()),
});

const talkMessage = z.object({ id: z.string(), sender: z.string(), payload: z.unknown() });

export type BotSeat = z.infer<typeof botSeat>;
export type Seating = z.infer<typeof seating>;

export class Notes {
  constructor(private readonly store: Store) {}

  async seating(matchID: string): Promise<Seating> {
    const stored = await this.store.fetchNote(matchID, 'seating');
    return stored === undefined ? { bots: {}, votes: {} } : seating.parse(stored);
  }

  setSeating(matchID: string, value: Seating): Promise<void> {
    return this.store.setNote(matchID, 'seating', value);
  }

  async chat(matchID: string): Promise<ChatLine[]> {
    return z.array(chatLine).parse((await this.store.fetchNote(matchID, 'chat')) ?? []);
  }

  async addChat(matchID: string, line: Omit<ChatLine, 'id' | 'at'>): Promise<void> {
    const chat = await this.chat(matchID);
    chat.push({ id: (chat.at(-1)?.id ?? 0) + 1, ...line, at: Date.now() });
    await this.store.setNote(matchID, 'chat', chat.slice(-CHAT_LINES_KEPT));
  }

  /** Those of boardgame.io's chat messages that were table talk. */
  async talk(matchID: string): Promise<TalkMessage[]> {
    return z.array(talkMessage).parse((await this.store.fetchNote(matchID, 'talk')) ?? []);
  }

  setTalk(matchID: string, talk: readonly TalkMessage[]): Promise<void> {
    return this.store.setNote(matchID, 'talk', talk);
  }

  /** The host's own cards. Once they are dealt, the log has them too. */
  cards(matchID: string): Promise<unknown> {
    return this.store.fetchNote(matchID, 'cards');
  }

  setCards(matchID: string, cards: unknown): Promise<void> {
    return this.store.setNote(matchID, 'cards', cards);
  }

  /** The process that opened the table last. */
  home(matchID: string): Promise<unknown> {
    return this.store.fetchNote(matchID, 'home');
  }

  setHome(matchID: string, processID: string): Promise<void> {
    return this.store.setNote(matchID, 'home', processID);
  }
}
