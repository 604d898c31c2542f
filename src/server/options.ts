import type { Server } from 'boardgame.io';
import * as z from 'zod/mini';
import { parseOrThrow } from '../engine/parse';
import type { ChatLine } from '../engine/talk';
import { isNetwork } from './addresses';

/** A place for the chat that should outlive a reload, of which boardgame.io stores none. */
export interface KeptChat {
  /** Gets each message before the clients do. */
  add(matchID: string, message: ChatLine, gameName: string): void | Promise<void>;
  /** What a client is sent as it arrives. */
  fetch(matchID: string, gameName: string): readonly ChatLine[] | Promise<readonly ChatLine[]>;
}

/** What `harden` takes. Each has a default that suits most hosts. */
export interface HardenOptions {
  /** What one connection may send, in bursts of up to twice as many. 100 by default. */
  messagesPerSecond?: number;
  /** What may wait for one client, beyond its largest message, before it is cut off. 2 MB by default. */
  queuedBytes?: number;
  /** How many connections one address may hold. No limit by default, nor ever for this machine. */
  connectionsPerAddress?: number;
  /** How many matches one address may create in an hour. No limit by default, nor ever for this machine. */
  matchesPerHour?: number;
  /** The addresses, or networks such as `10.0.0.0/8`, whose `X-Forwarded-For` is believed. */
  trustedProxies?: readonly string[];
  /** Whether WebSocket messages are compressed. They are by default. */
  compress?: boolean;
  /** Refuses a client that asks for an unknown match, which boardgame.io would create for it. */
  lobbyOnly?: boolean;
  /** Gets each error that would have ended the process. `console.error` by default. */
  onError?: (error: unknown) => void;
  /**
   * Called when a client has come or gone, or the lobby has changed a match; nothing else touches
   * the match until it ends. `metadata` holds credentials, and is `undefined` for a deleted match.
   */
  onMatchChange?: (matchID: string, metadata: Server.MatchData | undefined) => void | Promise<void>;
  /** By default no chat is kept. */
  keptChat?: KeptChat;
}

export type Settings = Required<HardenOptions>;

const callback = z.custom((value) => typeof value === 'function', 'expected a function');
const limit = z.custom(
  (value) => typeof value === 'number' && value > 0,
  'expected a number above 0, or Infinity',
);

const network = z.custom(isNetwork, 'expected an IP address, or a network such as 10.0.0.0/8');

const schema = z.strictObject({
  messagesPerSecond: z.optional(limit),
  queuedBytes: z.optional(limit),
  connectionsPerAddress: z.optional(limit),
  matchesPerHour: z.optional(limit),
  trustedProxies: z.optional(z.array(network)),
  compress: z.optional(z.boolean()),
  lobbyOnly: z.optional(z.boolean()),
  onError: z.optional(callback),
  onMatchChange: z.optional(callback),
  keptChat: z.optional(z.object({ add: callback, fetch: callback })),
});

export function readOptions(options: HardenOptions): Settings {
  parseOrThrow(schema, options, 'Bad options for harden');
  return {
    messagesPerSecond: options.messagesPerSecond ?? 100,
    queuedBytes: options.queuedBytes ?? 2_000_000,
    connectionsPerAddress: options.connectionsPerAddress ?? Infinity,
    matchesPerHour: options.matchesPerHour ?? Infinity,
    trustedProxies: options.trustedProxies ?? [],
    compress: options.compress ?? true,
    lobbyOnly: options.lobbyOnly ?? false,
    onError: options.onError ?? ((error) => console.error(error)),
    onMatchChange: options.onMatchChange ?? (() => undefined),
    keptChat: options.keptChat ?? { add: () => undefined, fetch: () => [] },
  };
}
