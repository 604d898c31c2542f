/** What `bgio-fathom serve` runs: the tables on a server and a store of their own. */
import { Server } from 'boardgame.io/server';
import type { HardenOptions } from '../server/options';
import type { About } from './api';
import { tablesOn, type TablesOptions } from './create-tables';
import { LIMITS } from './limits';
import { listen, ownUrl } from './listen';
import { networkUrls } from './site';
import { openStore } from './storage';

type Guards = Pick<HardenOptions, 'messagesPerSecond' | 'trustedProxies' | keyof typeof LIMITS>;

export interface TableServerOptions
  extends Guards, Omit<TablesOptions, 'store' | 'shared' | 'url'> {
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** A SQLite file, a `postgres://` URL, or `:memory:`. */
  database: string;
}

export interface TableServer {
  url: string;
  /** Where other machines reach it. */
  networkUrls: string[];
  store: About['store'];
  stop(): Promise<void>;
}

export async function startTableServer(options: TableServerOptions): Promise<TableServer> {
  const { port, host = '127.0.0.1', database } = options;
  const { store, ...kept } = await openStore(database);
  const tables = tablesOn(
    { ...options, store, shared: /^postgres(ql)?:\/\//.test(database) },
    kept,
  );
  const server = Server({ ...tables.config, origins: false });
  tables.attach(server, {
    messagesPerSecond: options.messagesPerSecond,
    connectionsPerAddress: options.connectionsPerAddress ?? LIMITS.connectionsPerAddress,
    matchesPerHour: options.matchesPerHour ?? LIMITS.matchesPerHour,
    trustedProxies: options.trustedProxies,
  });
  const { bound, close } = await listen(server, host, port).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  async function stop(): Promise<void> {
    await tables.stop();
    await close();
    await store.close();
  }
  return { url: ownUrl(bound), networkUrls: networkUrls(bound), store: kept, stop };
}
