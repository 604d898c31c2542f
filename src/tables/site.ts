/** What a browser asks of the table server besides a table: the app, its languages, and `about`. */
import type { Server } from 'boardgame.io/server';
import serveFiles from 'koa-static';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { About } from './api';

export interface Site {
  about: Omit<About, 'locales' | 'addresses'>;
  /** The folder of the built app. */
  app: string | undefined;
  locales: Readonly<Record<string, object>>;
  addresses(): string[];
}

/** Where the build puts the app, from `dist/lib/tables`. */
export const packagedApp = (): string => fileURLToPath(new URL('../../app', import.meta.url));

export const isLoopback = (host: string): boolean =>
  /^(localhost|\[?::1]?|(::ffff:)?127\.[\d.]+)$/.test(host);

/** The URLs at which other machines reach a server that listens here. */
export function networkUrls({ address, port }: AddressInfo): string[] {
  const own = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address);
  const hosts = ['0.0.0.0', '::'].includes(address) ? own : isLoopback(address) ? [] : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}

export function addSite({ router, app }: ReturnType<typeof Server>, site: Site): void {
  router.get('/about', (ctx) => {
    const isOwn =
      isLoopback(ctx.req.socket.remoteAddress ?? '') &&
      isLoopback(ctx.hostname) &&
      !ctx.get('x-forwarded-for');
    ctx.body = {
      ...site.about,
      locales: Object.keys(site.locales),
      addresses: isOwn ? site.addresses() : [],
    } satisfies About;
  });
  router.get('/locales/:tag', (ctx) => {
    const { tag = '' } = ctx.params;
    if (Object.hasOwn(site.locales, tag)) ctx.body = site.locales[tag];
  });
  if (site.app === undefined) return;

  app.use(async (ctx, next) => {
    await next();
    const isPage = ctx.method === 'GET' && ctx.get('accept').includes('text/html');
    if (ctx.status !== 404 || !isPage || ctx.path === '/') return;
    // A chat program may escape a link's "#". For any other address the app says what is wrong.
    const fragment = /%23(.+)/.exec(ctx.url)?.[1];
    ctx.redirect(fragment ? `/#${fragment}` : '/?lost');
  });
  app.use(serveFiles(site.app, { defer: true }));
}
