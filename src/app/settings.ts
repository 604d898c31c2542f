/** What a player has chosen for this browser. */
import * as z from 'zod/mini';
import { stored } from './stored';

/** Milliseconds that a bot on this screen takes over a move, and that an event is shown. */
export const SPEEDS = {
  slow: { pace: 2200, eventMs: 1800 },
  normal: { pace: 1100, eventMs: 1100 },
  fast: { pace: 300, eventMs: 350 },
  instant: { pace: 0, eventMs: 0 },
};

export const speedName = z.enum(['slow', 'normal', 'fast', 'instant']);

export const settings = {
  speed: stored('speed', speedName, 'normal'),
  sound: stored('sound', z.boolean(), true),
  debug: stored('debug', z.boolean(), false),
  /** A language's tag, or `null` to follow the browser. */
  language: stored('language', z.nullable(z.string()), null),
  name: stored('name', z.string(), ''),
};

/** Longer names do not fit the boards. */
export const MAX_NAME_LENGTH = 32;
