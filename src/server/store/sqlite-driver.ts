/** Finds SQLite: Node's own where it has one, else better-sqlite3. They read the same files. */
import { reasonOf } from './backend';
import { isMissing, optionalPackage } from './optional-package';

/** Node's takes no `undefined` for a value. */
export interface Statement {
  run(...values: unknown[]): unknown;
  all(...values: unknown[]): unknown[];
}

/** What the two have in common. */
export interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

type Driver = new (file: string) => Database;

/** Version 13 brings its binary, but needs Node 22. Version 12 gets one from an install script. */
const PACKAGE = parseInt(process.versions.node) < 22 ? 'better-sqlite3@12' : 'better-sqlite3@13';
const NO_BINARY = /bindings file|NODE_MODULE_VERSION/;

/** This Node has no SQLite, and `remedy` is the command that gives it one. */
export class NoSqlite extends Error {
  constructor(
    problem: string,
    readonly remedy: string,
    cause: unknown,
  ) {
    super(`${problem} Use Node 22.13 or later, or run: ${remedy}`, { cause });
  }
}

async function loadPackage(): Promise<Driver> {
  try {
    const driver = await optionalPackage('better-sqlite3', () => import('better-sqlite3'));
    // It looks for its binary only as it opens a database.
    new driver(':memory:').close();
    return driver;
  } catch (cause) {
    const install = `npm install ${PACKAGE}`;
    if (NO_BINARY.test(reasonOf(cause))) {
      const remedy = `${install} && npm rebuild better-sqlite3`;
      throw new NoSqlite('better-sqlite3 has no binary for this Node.', remedy, cause);
    }
    throw isMissing(cause) ? new NoSqlite('This Node has no SQLite.', install, cause) : cause;
  }
}

export async function loadDriver(): Promise<Driver> {
  // Not `import`, which a bundler would fail to resolve on a Node that lacks the module.
  const builtIn: { DatabaseSync?: Driver } | undefined = process.getBuiltinModule('node:sqlite');
  return builtIn?.DatabaseSync ?? loadPackage();
}
