/** Guards the lobby's routes, and any that a host adds under `/games/:name/`. */
import type { Middleware as RouterMiddleware, RouterContext } from '@koa/router';
import type { Server } from 'boardgame.io';
import * as z from 'zod/mini';
import { fieldOf } from '../engine/fields';
import type { StockServer } from './insides';
import * as limits from './limits';
import type { Matches } from './matches';
import type { Quotas } from './quotas';

type Middleware = RouterMiddleware<unknown, Server.AppCtx>;
type Context = RouterContext<unknown, Server.AppCtx>;

const name = z.nullish(z.string().check(z.maxLength(limits.MAX_NAME_LENGTH)));
const textOrNumber = z.nullish(z.union([z.string(), z.number()]));

// A name that is an object would break the page of everyone who lists the matches.
const bodySchema = z.object({
  playerID: textOrNumber,
  numPlayers: textOrNumber,
  playerName: name,
  newName: name,
});

type Body = z.infer<typeof bodySchema>;

const bodyOf = (ctx: Context): unknown => fieldOf(ctx.request, 'body');

/** The router takes a path in any case, and with a slash at its end. */
const isPostTo = ({ method, path }: Context, route: string): boolean =>
  method === 'POST' && path.toLowerCase().replace(/\/$/, '').endsWith(`/${route}`);

function readBody(ctx: Context): Body {
  const body = bodyOf(ctx);
  if (typeof body !== 'object' || body === null) return {};
  if (limits.isTooDeep(body)) ctx.throw(400, limits.TOO_DEEP);
  if (Buffer.byteLength(JSON.stringify(body)) > limits.MAX_BYTES) ctx.throw(413, limits.TOO_LARGE);
  const result = bodySchema.safeParse(body);
  if (!result.success) {
    const fields = result.error.issues.map(({ path }) => path[0] ?? 'body').join(', ');
    const hint = `A name is text of ${limits.MAX_NAME_LENGTH} characters at most.`;
    ctx.throw(400, `Invalid ${fields}.${/Name/.test(fields) ? ` ${hint}` : ''}`);
  }
  const players = Number.parseInt(String(result.data.numPlayers));
  if (players < 0 || players > limits.MAX_PLAYERS) ctx.throw(400, 'Invalid numPlayers');
  return result.data;
}

function spendMatch(ctx: Context, quotas: Quotas): void {
  const refusal = quotas.spendMatch(ctx.req);
  if (refusal) ctx.throw(429, refusal);
}

async function checkMatch(
  ctx: Context,
  matchID: string,
  matches: Matches,
): Promise<Server.MatchData> {
  const { playerID } = readBody(ctx);
  const metadata = await matches.metadata(matchID);
  if (!metadata || metadata.gameName !== ctx.params.name) {
    ctx.throw(404, `Match ${matchID} not found`);
  }
  // Joining as `__proto__` would write a name and credentials into every object of the process.
  if (playerID !== undefined && playerID !== null && !Object.hasOwn(metadata.players, playerID)) {
    ctx.throw(404, `Player ${playerID} not found`);
  }
  await matches.correctPresence(matchID, metadata);
  return metadata;
}

/** Else the rematch of a private table is listed for all to join. */
function keepUnlisted(body: unknown, { unlisted }: Server.MatchData): void {
  if (typeof body === 'object' && body !== null) Object.assign(body, { unlisted, ...body });
}

function createGuard(matches: Matches, quotas: Quotas): Middleware {
  // A request passes the guard twice if a host's handler hands it on to a stock route.
  const seen = new WeakSet<Context>();
  return async (ctx: Context, next) => {
    const again = seen.has(ctx);
    seen.add(ctx);
    const matchID = ctx.params.id;
    if (matchID === undefined) {
      readBody(ctx);
      if (!again && isPostTo(ctx, 'create')) spendMatch(ctx, quotas);
      return next();
    }
    if (!limits.MATCH_ID.test(matchID)) ctx.throw(404, 'Match not found');
    const handle = async (): Promise<void> => {
      const metadata = await checkMatch(ctx, matchID, matches);
      if (isPostTo(ctx, 'playagain')) {
        keepUnlisted(bodyOf(ctx), metadata);
        if (!again && !metadata.nextMatchID) spendMatch(ctx, quotas);
      }
      await next();
    };
    if (again) return handle();
    return matches.run(matchID, async () => {
      await handle();
      if (ctx.method === 'GET' || ctx.method === 'HEAD') return;
      await matches.recheck(matchID);
      await matches.announce(matchID);
    });
  };
}

/**
 * `run` adds the stock routes, and the guard goes into each just ahead of its handler. The body has
 * been read by then, so a client that sends it slowly cannot hold up a match's queue.
 */
export function guardLobby({ router }: StockServer, matches: Matches, quotas: Quotas): void {
  const guard = createGuard(matches, quotas);
  const register = router.register.bind(router);
  router.register = (path, methods, middleware, options) => {
    const stack = [middleware].flat();
    const guarded = methods.length > 0 && String(path).startsWith('/games/:name/');
    return register(
      path,
      methods,
      guarded ? [...stack.slice(0, -1), guard, ...stack.slice(-1)] : stack,
      options,
    );
  };
}
