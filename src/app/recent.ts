/** The matches that this browser can go back to, on this screen and online. */
import * as z from 'zod/mini';
import { gameName } from '../tables/api';
import { standing } from './standing';
import { stored } from './stored';

const entry = z.object({
  where: z.enum(['local', 'online']),
  game: gameName,
  matchID: z.string(),
  names: z.array(z.string()),
  over: z.boolean(),
  /** How far it has come. The first release stored this as English. */
  standing: z.optional(z.union([standing, z.string()])),
  /** The id of the last line of the chat that was read. */
  chatRead: z.optional(z.number()),
  /** When it was last opened, in milliseconds since 1970. */
  at: z.number(),
  /** The online seats that this browser holds. It plays the first. */
  keys: z.array(z.object({ playerID: z.string(), credentials: z.string() })),
});

export type Recent = z.infer<typeof entry>;

/** The latest first. Only the player removes one, as it may hold the only key to a seat. */
export const recent = stored('recent', z.array(entry), []);

const others = (matchID: string): Recent[] =>
  recent.get().filter((each) => each.matchID !== matchID);

export function recall(matchID: string): Recent | undefined {
  return recent.get().find((each) => each.matchID === matchID);
}

export function remember(
  match: Pick<Recent, 'where' | 'game' | 'matchID'> & Partial<Recent>,
): void {
  const known = recall(match.matchID) ?? { names: [], over: false, keys: [] };
  recent.set([{ ...known, ...match, at: Date.now() }, ...others(match.matchID)]);
}

/** With it goes what only a seat was told in that match. */
export function forget(matchID: string): void {
  try {
    const histories = `bgio-fathom:history:${matchID}:`;
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(histories)) localStorage.removeItem(key);
    }
  } catch {
    // A browser that forbids storage has kept nothing.
  }
  recent.set(others(matchID));
}
