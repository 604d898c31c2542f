/** `bgio-fathom serve`. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { isNetwork } from '../server/addresses';
import { LIMITS } from '../tables/limits';
import type { TableServer } from '../tables/table-server';
import { loadCardFile } from './cards-file';
import { loadLocale } from './locale-files';

interface Flags {
  port: number;
  host: string;
  database: string;
  cards?: string;
  app: boolean;
  open?: true;
  locale?: string[];
  pace: number;
  absence: number;
  rate: number;
  connections: number;
  tables: number;
  trustProxy?: string[];
  expire?: number;
}

type FindApp = () => true | Promise<string>;

const between = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

function networks(text: string, earlier: string[] = []): string[] {
  const list = text.split(',').map((each) => each.trim());
  if (list.every(isNetwork)) return [...earlier, ...list];
  throw new InvalidArgumentError('It must be IP addresses, or networks such as 10.0.0.0/8.');
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<string, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('No browser could be opened. Open that address yourself.'))
    .unref();
}

function announce({ url, networkUrls, store }: TableServer): void {
  const lines = [
    store.remedy &&
      'There is no SQLite, so tables are kept in memory, and are lost when the server stops.',
    store.remedy && `To keep them, use Node 22.13 or later, or run: ${store.remedy}`,
    `Tables are served at ${url}`,
    networkUrls.length > 0
      ? `Friends on your network can use ${networkUrls.join(' or ')}`
      : 'Only this computer can reach it. For friends on your network, add --host 0.0.0.0.',
  ];
  console.log(lines.filter(Boolean).join('\n'));
}

function whyNotListening(error: unknown, { port, host }: Flags): unknown {
  const advice = new Map<unknown, string>([
    ['EADDRINUSE', `Port ${port} is in use. Choose another with --port.`],
    ['EADDRNOTAVAIL', `${host} is no address of this computer. --host 0.0.0.0 takes them all.`],
  ]).get(
    error instanceof Error &&
      'syscall' in error &&
      error.syscall === 'listen' &&
      'code' in error &&
      error.code,
  );
  return advice ? new Error(advice, { cause: error }) : error;
}

async function serve(flags: Flags, findApp: FindApp): Promise<void> {
  const { port, host, database, pace, absence, rate, expire } = flags;
  const cardSet = flags.cards
    ? { file: basename(flags.cards), cards: await loadCardFile(flags.cards, ['sharksAndReefs']) }
    : undefined;
  const locales = Object.fromEntries(await Promise.all((flags.locale ?? []).map(loadLocale)));
  const app = flags.app && (await findApp());
  // boardgame.io reads this as it runs, and outside production checks every state at great cost.
  process.env.NODE_ENV ??= 'production';
  // The other commands need no boardgame.io.
  const { startTableServer } = await import('../tables/table-server');
  const server = await startTableServer({
    port,
    host,
    database,
    locales,
    app,
    cardSet,
    pace,
    absence,
    expire,
    messagesPerSecond: rate,
    connectionsPerAddress: flags.connections,
    matchesPerHour: flags.tables,
    trustedProxies: flags.trustProxy,
  }).catch((error: unknown) => Promise.reject(whyNotListening(error, flags)));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.stop().finally(() => process.exit()));
  }
  announce(server);
  if (flags.open) openInBrowser(server.url);
}

/** In a clone, `findApp` builds the app and gives its folder. */
export function addServeCommand(program: Command, findApp: FindApp = () => true): void {
  program
    .command('serve')
    .description('serve the table app, with online tables of both games')
    .option('--open', 'open the app in your browser')
    .option('--port <number>', 'the port; 0 takes a free one', between(0, 65_535), 8000)
    .option('--host <address>', 'the address; 0.0.0.0 opens it to the network', '127.0.0.1')
    .addOption(
      new Option('--database <file or URL>', 'a SQLite file, or a postgres:// URL')
        .env('FATHOM_DATABASE')
        .default('matches.sqlite'),
    )
    .option('--cards <file>', 'a Finspan card set for new tables')
    .option('--pace <ms>', 'the time that a bot takes over a move', between(0, 60_000), 700)
    .option('--absence <seconds>', 'the absence that allows a hand-over', between(0, 86_400), 30)
    .option('--rate <number>', 'the messages a second for a connection', between(1, 1e6), 100)
    .option(
      '--connections <number>',
      'how many one address may hold',
      between(1, 1e6),
      LIMITS.connectionsPerAddress,
    )
    .option(
      '--tables <number>',
      'how many one address may open in an hour',
      between(1, 1e6),
      LIMITS.matchesPerHour,
    )
    .option('--trust-proxy <addresses>', 'the proxies whose X-Forwarded-For is believed', networks)
    .option('--expire <days>', 'delete a table after so long without a move', between(1, 36_500))
    .option(
      '--locale <folders...>',
      'further languages for the app, each in a folder named for its tag',
    )
    .option('--no-app', 'serve the API alone')
    .action((flags: Flags) => serve(flags, findApp));
}
