/**
 * The routes that this server adds. Those of a table lie under `/games/:name/:id/`, where the proxy
 * hashes on the id, and where `harden` checks the match, queues the request and then calls
 * `onMatchChange`.
 */
import type { Server } from 'boardgame.io/server';
import koaBody from 'koa-body';
import type * as z from 'zod/mini';
import { actions, isDealt, refuse, type AtTable } from './actions';
import { MAX_CHAT_LENGTH, requests, type About, type Action, type Requests } from './api';

type Router = ReturnType<typeof Server>['router'];
type Services = Pick<AtTable, 'store' | 'notes' | 'tables'>;

const schemas: { [Name in Action]: z.ZodMiniType<Requests[Name]> } = requests;
const isAction = (name: string): name is Action => name in requests;

async function sitAt(services: Services, matchID = ''): Promise<AtTable> {
  const { metadata } = await services.store.fetch(matchID, { metadata: true });
  return { ...services, matchID, metadata, seating: await services.notes.seating(matchID) };
}

// The type parameter ties each action to its own schema.
function act<Name extends Action>(name: Name, at: AtTable, body: unknown): Promise<void> {
  const result = schemas[name].safeParse(body);
  if (result.success) return actions[name](at, result.data);
  const fields = result.error.issues.map(({ path }) => path[0] ?? 'body');
  if (fields.includes('text')) refuse(400, `A message holds 1 to ${MAX_CHAT_LENGTH} characters.`);
  return refuse(400, `Invalid ${fields.join(', ')}.`);
}

export function addRoutes(router: Router, services: Services, about: About): void {
  const { store, tables } = services;

  router.get('/about', (ctx) => void (ctx.body = about));

  router.get('/games/:name/:id/table', async (ctx) => {
    const { matchID, metadata } = await sitAt(services, ctx.params.id);
    ctx.body = await tables.describe(matchID, metadata);
  });

  for (const name of Object.keys(requests).filter(isAction)) {
    router.post(`/games/:name/:id/${name}`, koaBody(), async (ctx) => {
      await act(name, await sitAt(services, ctx.params.id), ctx.request.body);
      ctx.body = {};
    });
  }

  // Else a player could take a second seat, read its hand, and leave it to a friend.
  // The next boardgame.io adds the last two routes.
  const leaving = ['leave', 'leaveSlot', 'leaveGame'].map((name) => `/games/:name/:id/${name}`);
  router.use(leaving, async (ctx, next) => {
    const matchID = ctx.params.id ?? '';
    const { metadata } = await store.fetch(matchID, { metadata: true });
    if (metadata?.unlisted && metadata.gameover === undefined && (await isDealt(store, matchID))) {
      refuse(409, 'The cards are dealt, so the seat stays yours. The others can hand it to a bot.');
    }
    await next();
  });
}
