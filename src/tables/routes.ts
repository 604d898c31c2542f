/**
 * The routes that the tables add. Those of one table lie under `/games/:name/:id/`, where the proxy
 * hashes on the id, and where `harden` checks the match, queues the request and then calls
 * `onMatchChange`.
 */
import type { Server } from 'boardgame.io/server';
import type { IncomingMessage } from 'node:http';
import type * as z from 'zod/mini';
import { isPlainObject } from '../engine/match-move';
import { actions, type AtTable } from './actions';
import { gameName, MAX_CARD_FILE_BYTES, MAX_CARDS, MAX_CHAT_LENGTH, requests } from './api';
import type { Action, Requests } from './api';
import { Records } from './records';
import { refuse } from './refuse';

export type Router = ReturnType<typeof Server>['router'];
type Services = Pick<AtTable, 'store' | 'notes' | 'tables' | 'cardSets'>;

const schemas: { [Name in Action]: z.ZodMiniType<Requests[Name]> } = requests;
const isAction = (name: string): name is Action => name in requests;

async function sitAt(services: Services, matchID = ''): Promise<AtTable> {
  const { metadata } = await services.store.fetch(matchID, { metadata: true });
  if (!gameName.safeParse(metadata.gameName).success)
    refuse('noSuchTable', 'This game has no tables.');
  return { ...services, matchID, metadata, seating: await services.notes.seating(matchID) };
}

async function bodyOf(request: IncomingMessage): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Left open, or the refusal could not be sent.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_CARD_FILE_BYTES)
      refuse('tooLarge', `A request holds ${MAX_CARD_FILE_BYTES / 1000} KB at most.`);
    chunks.push(chunk);
  }
  const text = Buffer.concat(chunks).toString();
  if (!request.headers['content-type']?.includes('json'))
    return Object.fromEntries(new URLSearchParams(text));
  try {
    const body: unknown = JSON.parse(text || '{}');
    if (isPlainObject(body)) return body;
  } catch {
    // The refusal below says more.
  }
  return refuse('badRequest', 'The body must be a JSON object.');
}

// The type parameter ties each action to its own schema.
function act<Name extends Action>(name: Name, at: AtTable, body: unknown): Promise<unknown> {
  const result = schemas[name].safeParse(body);
  if (result.success) return actions[name](at, result.data);
  const fields = result.error.issues.map(({ path }) => path[0] ?? 'body');
  if (fields.includes('text'))
    refuse('badRequest', `A message holds 1 to ${MAX_CHAT_LENGTH} characters.`);
  if (fields.includes('cardFile'))
    refuse('badCards', `A card file is a name and a list of ${MAX_CARDS} cards at most.`);
  return refuse('badRequest', `Invalid ${fields.join(', ')}.`);
}

export function addRoutes(router: Router, services: Services): void {
  const { store, tables } = services;

  router.get('/games/:name/:id/table', async (ctx) => {
    const { matchID, metadata } = await sitAt(services, ctx.params.id);
    ctx.body = await tables.describe(matchID, metadata);
  });

  const records = new Records();
  router.get('/games/:name/:id/record', async (ctx) => {
    ctx.body = await records.of(await sitAt(services, ctx.params.id));
    ctx.type = 'json';
  });

  const bodies = new WeakMap<IncomingMessage, object>();
  for (const name of Object.keys(requests).filter(isAction)) {
    router.post(
      `/games/:name/:id/${name}`,
      async (ctx, next) => {
        const body = await bodyOf(ctx.req);
        bodies.set(ctx.req, body);
        // `harden` checks this, and would find a card file too large.
        Object.assign(ctx.request, { body: { ...body, cardFile: undefined } });
        await next();
      },
      async (ctx) => {
        ctx.body =
          (await act(name, await sitAt(services, ctx.params.id), bodies.get(ctx.req))) ?? {};
      },
    );
  }

  // Else a player could take a second seat, read its hand, and leave it to a friend.
  // The next boardgame.io adds the last two routes.
  const leaving = ['leave', 'leaveSlot', 'leaveGame'].map((name) => `/games/:name/:id/${name}`);
  router.use(leaving, async (ctx, next) => {
    const matchID = ctx.params.id ?? '';
    const { metadata } = await store.fetch(matchID, { metadata: true });
    const isTable = metadata?.unlisted && gameName.safeParse(metadata.gameName).success;
    if (isTable && metadata.gameover === undefined && (await tables.isDealt(matchID))) {
      refuse(
        'changed',
        'The cards are dealt, so the seat stays yours. The others can hand it to a bot.',
      );
    }
    await next();
  });
}
