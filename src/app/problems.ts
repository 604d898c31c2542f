/** What went wrong, in the reader's language. */
import { ApiError } from '../tables/api-client';
import { named } from '../text/catalogue';
import type { Text } from '../text/phrase';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** In English the server's own message stands, which may say more than its code does. */
export function problemOf(error: unknown): Text {
  return error instanceof ApiError
    ? named(`app.refusal.${error.code}`, error.message)
    : messageOf(error);
}

export const isOutage = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'unreachable';
