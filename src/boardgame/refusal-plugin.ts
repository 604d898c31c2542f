/**
 * Tells a move's sender, and nobody else, why it was refused. `INVALID_MOVE` carries no reason,
 * broadcasts the sender's id, and throws on some arguments.
 */
import type { Plugin } from 'boardgame.io';
import type { Refusal, Seat } from '../engine/contract';
import { viewerOf, type Match } from './match';

export interface RefusalApi {
  /** The code that makes the reducer go back to the old state, or `null` once accepted. */
  verdict: string | null;
  accept(): void;
  refuse(seat: Seat | null, why: Refusal): void;
}

/** The refusals by seat. `invalid` is only ever in a state that the reducer throws away. */
type Refusals = { [seat: Seat]: Refusal | string | undefined; invalid?: string };

function createApi(data: Refusals): RefusalApi {
  const api: RefusalApi = {
    // An event sent by a client never calls `accept`, and so is refused.
    verdict: 'notAMove',
    accept() {
      api.verdict = null;
    },
    refuse(seat, { code, message }) {
      api.verdict = code;
      // In place, as `data` belongs to the old state, which is the one sent out again.
      if (seat !== null) data[seat] = { code, message };
    },
  };
  return api;
}

export function refusalPlugin<G extends Match>(): Plugin<RefusalApi, Refusals, G> {
  return {
    name: 'refusal',
    setup: () => ({}),
    api: ({ data }) => createApi(data),
    flush: ({ api }) => (api.verdict === null ? {} : { invalid: api.verdict }),
    isInvalid: ({ data }) => data.invalid ?? false,
    playerView({ G, ctx, data, playerID }) {
      const seat = viewerOf(G, ctx, playerID);
      return seat === null ? null : (data[seat] ?? null);
    },
    // This runs outside immer's wrapper, so `plain` is the undrafted G, which is far faster to read.
    fnWrap:
      (fn) =>
      (context, ...args) =>
        fn({ ...context, plain: context.G }, ...args),
  };
}
