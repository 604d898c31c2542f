/** What the table server and a browser say to each other. Both sides parse it with these schemas. */
import type { BotLevel } from '../bots/levels';
import * as z from 'zod/mini';

export const MAX_CHAT_LENGTH = 500;

/** Of a card file that a host brings to a table. Finspan with its expansion has 215 cards, in 70 KB. */
export const MAX_CARDS = 500;
export const MAX_CARD_FILE_BYTES = 500_000;

/** A refusal's code comes in this header, and its English in the body. */
export const CODE_HEADER = 'x-fathom-refusal';

export const gameName = z.enum(['finspan', 'unfathomable']);
export const botLevel = z.enum(['random', 'heuristic', 'search'] satisfies BotLevel[]);

export const about = z.object({
  games: z.array(z.object({ name: gameName, minPlayers: z.int(), maxPlayers: z.int() })),
  /** The Finspan cards that new tables get. `file` is `null` for the built-in deck. */
  cardSet: z.object({ file: z.nullable(z.string()), cards: z.int() }),
  /** Tables in memory end with the process. If that is for want of SQLite, `remedy` is the command for the host. */
  store: z.object({ inMemory: z.boolean(), remedy: z.nullable(z.string()) }),
  /** Whether a host may bring Finspan cards to a table. */
  uploads: z.boolean(),
  /** The tags of the languages that the server was given. */
  locales: z.array(z.string()),
  /** Where friends reach a server that is open to the network. Only its own machine is told. */
  addresses: z.array(z.string()),
});

const seatInfo = z.object({
  id: z.string(),
  name: z.nullable(z.string()),
  /** `standIn` is a bot that plays for an absent person, who can take the seat back. */
  heldBy: z.enum(['nobody', 'person', 'bot', 'standIn']),
  level: z.nullable(botLevel),
  /** A bot always is. */
  connected: z.boolean(),
  /** For an absent person, how long until the others may hand over the seat: 0 is now. */
  handOverInMs: z.nullable(z.number()),
  /** The seats that agree to hand it to a bot. It takes all of the table's `voters`. */
  votes: z.array(z.string()),
  /** The same, for opening it to whoever has the table's link. */
  votesToOpen: z.array(z.string()),
});

export const chatLine = z.object({
  /** Counts up from 1. */
  id: z.int(),
  seat: z.string(),
  name: z.string(),
  text: z.string(),
  /** Milliseconds since 1970. */
  at: z.number(),
});

export const tableInfo = z.object({
  game: gameName,
  matchID: z.string(),
  seats: z.array(seatInfo),
  chat: z.array(chatLine),
  dealt: z.boolean(),
  over: z.boolean(),
  /** The seat that alone fills seats. A table that was made through the lobby's own route has none. */
  host: z.nullable(z.string()),
  /** The people who are connected, or were until a moment ago. */
  voters: z.array(z.string()),
  options: z.record(z.string(), z.unknown()),
  /** The name of the file whose cards it plays with. */
  cardFile: z.nullable(z.string()),
  /** The id of the table that follows it. */
  rematch: z.nullable(z.string()),
});

export const cardFile = z.object({
  name: z.string().check(z.maxLength(200)),
  cards: z.readonly(z.array(z.unknown()).check(z.maxLength(MAX_CARDS))),
});

const seated = { playerID: z.string(), credentials: z.string() };

/** The body of each `POST /games/:name/:id/<action>` that this server adds to the lobby's. */
export const requests = {
  checkSeat: z.object(seated),
  chat: z.object({
    ...seated,
    text: z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_CHAT_LENGTH)),
  }),
  host: z.object({
    playerName: z.string().check(z.trim(), z.minLength(1)),
    cardFile: z.optional(cardFile),
    /** The table whose cards and bots it takes over. */
    rematchOf: z.optional(z.string()),
  }),
  addBots: z.object({
    playerID: z.optional(z.string()),
    credentials: z.optional(z.string()),
    seat: z.optional(z.string()),
    level: z.optional(botLevel),
  }),
  removeBot: z.object({ ...seated, seat: z.string() }),
  freeSeat: z.object({ ...seated, seat: z.string() }),
  handOver: z.object({
    ...seated,
    seat: z.string(),
    agree: z.boolean(),
    to: z.optional(z.enum(['bot', 'person'])),
  }),
  reclaim: z.object(seated),
};

export type Action = keyof typeof requests;
export type Requests = { [Name in Action]: z.infer<(typeof requests)[Name]> };
export type GameName = z.infer<typeof gameName>;
export type About = z.infer<typeof about>;
export type SeatInfo = z.infer<typeof seatInfo>;
export type CardFile = z.infer<typeof cardFile>;
export type ChatLine = z.infer<typeof chatLine>;
export type TableInfo = z.infer<typeof tableInfo>;
