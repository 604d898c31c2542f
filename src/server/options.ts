import type { Server } from 'boardgame.io';
import * as z from 'zod/mini';
import { parseOrThrow } from '../engine/parse';

/** What `harden` takes. Each has a default that suits most hosts. */
export interface HardenOptions {
  /** What one connection may send, in bursts of up to twice as many. 100 by default. */
  messagesPerSecond?: number;
  /** Refuses a client that asks for an unknown match, which boardgame.io would create for it. */
  lobbyOnly?: boolean;
  /** Gets each error that would have ended the process. `console.error` by default. */
  onError?: (error: unknown) => void;
  /**
   * Called when a client has come or gone, or the lobby has changed a match; nothing else touches
   * the match until it ends. `metadata` holds credentials, and is `undefined` for a deleted match.
   */
  onMatchChange?: (matchID: string, metadata: Server.MatchData | undefined) => void | Promise<void>;
}

export type Settings = Required<HardenOptions>;

const callback = z.custom((value) => typeof value === 'function', 'expected a function');
const rate = z.custom(
  (value) => typeof value === 'number' && value > 0,
  'expected a number above 0, or Infinity',
);

const schema = z.strictObject({
  messagesPerSecond: z.optional(rate),
  lobbyOnly: z.optional(z.boolean()),
  onError: z.optional(callback),
  onMatchChange: z.optional(callback),
});

export function readOptions(options: HardenOptions): Settings {
  parseOrThrow(schema, options, 'Bad options for harden');
  return {
    messagesPerSecond: options.messagesPerSecond ?? 100,
    lobbyOnly: options.lobbyOnly ?? false,
    onError: options.onError ?? ((error) => console.error(error)),
    onMatchChange: options.onMatchChange ?? (() => undefined),
  };
}
