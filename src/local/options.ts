/** What `Local` takes. */
import type { StorageAPI } from 'boardgame.io';
import type { Seat } from '../engine/contract';
import type { ChatLine } from '../engine/talk';

/** All that boardgame.io stores of a match: plain JSON that holds every secret. */
export type SavedMatch = StorageAPI.FetchFields & {
  /** The chat messages that were table talk, which boardgame.io would not store. */
  chat?: readonly ChatLine[];
};

/** A place of your own for matches. `key` names the game, its options and the match. */
export interface MatchStorage {
  get(key: string): SavedMatch | undefined;
  /** Called after each move and each remark. */
  set(key: string, match: SavedMatch): void;
}

/** One of our bots, a function of your own like it, or one of boardgame.io's bot classes. */
export type LocalBot = ((...args: never[]) => unknown) | (new (...args: never[]) => unknown);

export interface LocalOptions {
  /** By seat. One in seat `'0'` deals. */
  bots?: Readonly<Record<Seat, LocalBot>>;
  /** Milliseconds from a prompt to a bot's answer; 100 if left out. */
  pace?: number;
  /** Keeps matches in `localStorage`, or in a storage of your own. */
  persist?: boolean | MatchStorage;
  /** What the keys of kept matches start with; `'bgio'` if left out. */
  storageKey?: string;
}

export function checkOptions({ bots = {}, pace = 0, persist }: LocalOptions): void {
  for (const [seat, bot] of Object.entries(bots)) {
    if (typeof bot !== 'function') {
      throw new Error(
        `Local: the bot in seat ${seat} must be a function, such as createBot gives.`,
      );
    }
  }
  if (!(pace >= 0)) throw new Error('Local: pace must be a number of milliseconds.');
  if (persist === true && typeof localStorage === 'undefined') {
    throw new Error('Local: there is no localStorage here. Give persist a { get, set } of yours.');
  }
}
