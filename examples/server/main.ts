/** `npm run serve`. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { basename, resolve } from 'node:path';
import { loadCardFile } from '../../src/cli/cards-file';
import { builtApp } from './build-app';
import { startTableServer } from './table-server';

interface Flags {
  port: number;
  host: string;
  database: string;
  cards?: string;
  app: boolean;
  pace: number;
  absence: number;
  rate: number;
}

const between = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

/** npm runs a script in the project's root, but a path means what it meant where it was typed. */
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

async function serve(flags: Flags): Promise<void> {
  const { port, host, database, pace, absence, rate } = flags;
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
    messagesPerSecond: rate,
  });
  console.log(`Tables are served at ${server.url}`);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.stop().finally(() => process.exit()));
  }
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
  .option('--no-app', 'serve the API alone, and build nothing')
  .action(serve);

await program.parseAsync().catch((error: unknown) => {
  program.error(error instanceof Error ? error.message : String(error));
});
