/** Reads what a socket sent. Each message is rebuilt from its known fields, so nothing rides along. */
import * as z from 'zod/mini';
import { MATCH_ID, MAX_PLAYERS } from './limits';
import { Refused } from './refusal';

const matchID = z.string().check(z.regex(MATCH_ID));
// A socket turns a missing argument into null.
const credentials = z.pipe(
  z.nullish(z.string()),
  z.transform((given) => given ?? undefined),
);
// boardgame.io takes a seat as a number too.
const seat = z.pipe(z.union([z.string(), z.int()]), z.transform(String));

const action = z.object({
  // The reducer also obeys its internal actions, such as RESET, which sets any state.
  type: z.enum(['MAKE_MOVE', 'GAME_EVENT', 'UNDO', 'REDO', 'PLUGIN']),
  payload: z.object({
    // boardgame.io would find a move named `toString` in any game, and make its result the new G.
    type: z.nullable(z.string().check(z.refine((name) => !(name in Object.prototype)))),
    args: z.optional(z.unknown()),
    playerID: seat,
    credentials,
  }),
});

const update = z.object({ action, stateID: z.int(), matchID, playerID: seat });

const sync = z.object({
  matchID,
  playerID: z.nullish(seat),
  credentials,
  numPlayers: z.nullish(z.int().check(z.minimum(1), z.maximum(MAX_PLAYERS))),
});

const chat = z.object({
  matchID,
  message: z.object({ id: z.string(), sender: z.string(), payload: z.optional(z.unknown()) }),
  credentials,
});

export type Update = z.infer<typeof update>;
export type Sync = z.infer<typeof sync>;
export type Chat = z.infer<typeof chat>;

function read<Message>(name: string, schema: z.ZodMiniType<Message>, sent: object): Message {
  const result = schema.safeParse(sent);
  if (result.success) return result.data;
  const fields = result.error.issues.map(({ path }) => path.join('.')).join(', ');
  throw new Refused('badMessage', `This ${name} has a bad ${fields}.`);
}

export function readUpdate([action, stateID, matchID, playerID]: unknown[]): Update {
  const sent = read('update', update, { action, stateID, matchID, playerID });
  if (sent.action.payload.playerID !== sent.playerID) {
    throw new Refused('unauthorized', 'A seat may act only for itself.');
  }
  return sent;
}

export function readSync([matchID, playerID, credentials, numPlayers]: unknown[]): Sync {
  return read('sync', sync, { matchID, playerID, credentials, numPlayers });
}

export function readChat([matchID, message, credentials]: unknown[]): Chat {
  return read('chat', chat, { matchID, message, credentials });
}
