/**
 * Tells a move's sender, and nobody else, why it was refused. `INVALID_MOVE` carries no reason,
 * broadcasts the sender's id, and throws on some arguments.
 */
import type { FnContext, Plugin } from 'boardgame.io';
import type { Refusal, Seat } from '../engine/contract';
import { isStored } from './game-type';
import { seatOf, viewerOf, type Match } from './match';

export interface RefusalApi {
  /** The code that makes the reducer go back to the old state, or `null` once accepted. */
  verdict: string | null;
  accept(): void;
  refuse(seat: Seat | null, why: Refusal): void;
}

/** What the plugin adds to the context of moves and hooks. */
export type Extras<G> = { refusal: RefusalApi; plain: G };

/** The context that a plugin's wrapper gets, which boardgame.io types without the plugins' parts. */
export function withExtras<G>(
  context: FnContext<G>,
): FnContext<G, Extras<G>> & { playerID?: Seat } {
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return context as unknown as FnContext<G, Extras<G>>;
}

const INVALID: Refusal = { code: 'invalidMove', message: 'That move is not allowed now.' };

/** The refusals by seat. `invalid` is only ever in a state that the reducer throws away. */
type Refusals = { [seat: Seat]: Refusal | string | undefined; invalid?: string };

function createApi(data: Refusals): RefusalApi {
  const api: RefusalApi = {
    // Only a move calls `accept`. So an event sent by a client is refused, and so is the next
    // boardgame.io's `leaveGame`, after which a match would stick at that seat's next prompt.
    verdict: 'notAMove',
    accept() {
      api.verdict = null;
    },
    refuse(seat, { code, message, problem }) {
      api.verdict = code;
      // In place, as `data` belongs to the old state, which is the one sent out again.
      if (seat !== null) data[seat] = { code, message, ...(problem && { problem }) };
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
    // A client has only a view, so a host's move waits for the master, as ours do.
    noClient: () => true,
    fnWrap: (fn, method) =>
      method !== 'MOVE'
        ? fn
        : (context, ...args) => {
            const { G, ctx, refusal, playerID } = withExtras(context);
            if (!isStored(G)) return G;
            refusal.accept();
            // This runs outside immer's wrapper, so `plain` is undrafted, and far faster to read.
            const result = fn({ ...context, plain: G }, ...args);
            if (result !== 'INVALID_MOVE') return result;
            refusal.refuse(seatOf(ctx, playerID), INVALID);
            return G;
          },
  };
}
