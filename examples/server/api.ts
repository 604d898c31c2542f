/** What the table server and a browser say to each other. Both sides parse it with these schemas. */
import type { BotLevel } from 'bgio-fathom/bots';
import * as z from 'zod/mini';

export const MAX_CHAT_LENGTH = 500;

export const gameName = z.enum(['finspan', 'unfathomable']);
export const botLevel = z.enum(['random', 'heuristic', 'search'] satisfies BotLevel[]);

export const about = z.object({
  games: z.array(z.object({ name: gameName, minPlayers: z.int(), maxPlayers: z.int() })),
  /** The Finspan cards that new tables get. `file` is `null` for the built-in deck. */
  cardSet: z.object({ file: z.nullable(z.string()), cards: z.int() }),
  /** Tables in memory end with the process. If that is for want of SQLite, `remedy` is the command for the host. */
  store: z.object({ inMemory: z.boolean(), remedy: z.nullable(z.string()) }),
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
  /** The seats that agree to hand it over. It takes every person who is connected. */
  votes: z.array(z.string()),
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
  over: z.boolean(),
});

const seated = { playerID: z.string(), credentials: z.string() };

/** The body of each `POST /games/:name/:id/<action>` that this server adds to the lobby's. */
export const requests = {
  checkSeat: z.object(seated),
  chat: z.object({
    ...seated,
    text: z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_CHAT_LENGTH)),
  }),
  addBots: z.object({ seat: z.optional(z.string()), level: z.optional(botLevel) }),
  removeBot: z.object({ ...seated, seat: z.string() }),
  handOver: z.object({ ...seated, seat: z.string(), agree: z.boolean() }),
  reclaim: z.object(seated),
};

export type Action = keyof typeof requests;
export type Requests = { [Name in Action]: z.infer<(typeof requests)[Name]> };
export type GameName = z.infer<typeof gameName>;
export type About = z.infer<typeof about>;
export type SeatInfo = z.infer<typeof seatInfo>;
export type ChatLine = z.infer<typeof chatLine>;
export type TableInfo = z.infer<typeof tableInfo>;
