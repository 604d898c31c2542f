/** `npm run serve`. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { basename, resolve } from 'node:path';
import { loadCardFile } from '../../src/cli/cards-file';
import { isNetwork } from '../../src/server/addresses';
import { builtApp } from './build-app';
import { LIMITS, startTableServer } from './table-server';

interface Flags {
  port: number;
  host: string;
  database: string;
  cards?: string;
  app: boolean;
  pace: number;
  absence: number;
  rate: number;
  connections: number;
  tables: number;
  trustProxy?: string[];
  expire?: number;
}

const between = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

function networks(text: string, earlier: string[] = []): string[] {
  const list = text.split(',').map((each) => each.trim());
  if (list.every(isNetwork)) return [...earlier, ...list];
  throw new InvalidArgumentError('It must be IP addresses, or networks such as 10.0.0.0/8.');
}

/** npm runs a script in the project's root, but a path means what it meant where it was typed. */
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

async function serve(flags: Flags): Promise<void> {
  const { port, host, database, pace, absence, rate, expire } = flags;
  const cardSet = flags.cards
    ? {
        file: basename(flags.cards),
        cards: await loadCardFile(asTyped(flags.cards), ['sharksAndReefs']),
      }
    : undefined;
  const app = flags.app ? await builtApp() : undefined;
  // boardgame.io reads this as it runs, and outside production checks every state at great cost.
  process.env.NODE_ENV ??= 'production';
  const server = await startTableServer({
    port,
    host,
    database: /:\/\/|^:memory:$/.test(database) ? database : asTyped(database),
    app,
    cardSet,
    pace,
    absence,
    expire,
    messagesPerSecond: rate,
    connectionsPerAddress: flags.connections,
    matchesPerHour: flags.tables,
    trustedProxies: flags.trustProxy,
  });
  const { remedy } = server.about.store;
  if (remedy) {
    console.log(
      'There is no SQLite, so tables are kept in memory, and are lost when the server stops.\n' +
        `To keep them, use Node 22.13 or later, or run: ${remedy}`,
    );
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.stop().finally(() => process.exit()));
  }
  console.log(`Tables are served at ${server.url}`);
}

const program = new Command('npm run serve --')
  .description('Serves Finspan and Unfathomable, and the table app.')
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
  .option('--no-app', 'serve the API alone, and build nothing')
  .action(serve);

await program.parseAsync().catch((error: unknown) => {
  program.error(error instanceof Error ? error.message : String(error));
});
