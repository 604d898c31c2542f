/** How much a client may send. */

export const MAX_BYTES = 64 * 1024;
export const TOO_LARGE = 'A message may hold 64 KB at most.';

/** Far more than any move needs, and far less than what overflows the stack in socket.io. */
const MAX_DEPTH = 64;
export const TOO_DEEP = `A message may be nested ${MAX_DEPTH} deep at most.`;

/** For games that set no `maxPlayers`, and for the ways of making a match that ignore it. */
export const MAX_PLAYERS = 100;

export const MAX_NAME_LENGTH = 100;

/** Fits every store's key, and holds no character that one of them would drop or reject. */
export const MATCH_ID = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

export function isTooDeep(value: unknown, depthLeft = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depthLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, depthLeft - 1));
}

/** How many messages may come at once: two seconds' worth. */
export const burstOf = (messagesPerSecond: number): number => Math.max(1, 2 * messagesPerSecond);

/** A token bucket. Each call spends one message, or says that there is none to spend. */
export function createAllowance(messagesPerSecond: number): () => boolean {
  if (messagesPerSecond === Infinity) return () => true;
  const burst = burstOf(messagesPerSecond);
  let left = burst;
  let last = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - last) / 1000) * messagesPerSecond);
    last = now;
    if (left < 1) return false;
    left -= 1;
    return true;
  };
}
