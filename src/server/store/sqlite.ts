/** Matches in one SQLite file. */
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { checkSuccession, reasonOf, type Backend, type Fetched } from './backend';
import { loadDriver, type Database, type Statement } from './sqlite-driver';

const FORMAT = 1;

// The state has a table of its own, as SQLite rewrites a whole row to change any of it.
const SCHEMA = `
  CREATE TABLE matches (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, updated_at INTEGER NOT NULL,
    gameover TEXT, metadata TEXT NOT NULL
  );
  CREATE TABLE states (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('initial', 'current')),
    state_id INTEGER NOT NULL, state TEXT NOT NULL, PRIMARY KEY (match_id, kind)
  );
  CREATE TABLE log (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    state_id INTEGER NOT NULL, entries TEXT NOT NULL, PRIMARY KEY (match_id, state_id)
  );
  CREATE TABLE notes (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (match_id, key)
  );
  PRAGMA user_version = ${FORMAT};
`;

/** The first column of each row, as text. */
const textsOf = (rows: unknown[]): string[] =>
  rows.map((row) => `${Object.values(Object(row))[0]}`);

function atomically(db: Database, job: () => void): void {
  db.exec('BEGIN IMMEDIATE');
  try {
    job();
    db.exec('COMMIT');
  } catch (error) {
    try {
      db.exec('ROLLBACK');
    } catch {
      // On some errors, such as a full disk, SQLite has rolled back by itself.
    }
    throw error;
  }
}

class SqliteBackend implements Backend {
  private readonly statements = new Map<string, Statement>();

  constructor(private readonly db: Database) {}

  createMatch(matchID: string, { initialState, metadata }: StorageAPI.CreateMatchOpts): void {
    const { gameName, updatedAt, gameover, ...rest } = metadata;
    const state = JSON.stringify(initialState);
    atomically(this.db, () => {
      const match = [gameName, updatedAt, JSON.stringify(gameover) ?? null, JSON.stringify(rest)];
      this.sql('INSERT INTO matches VALUES (?, ?, ?, ?, ?)').run(matchID, ...match);
      const insert = this.sql('INSERT INTO states VALUES (?, ?, ?, ?)');
      insert.run(matchID, 'initial', initialState._stateID, state);
      insert.run(matchID, 'current', initialState._stateID, state);
    });
  }

  setState(matchID: string, state: State, deltalog: LogEntry[]): void {
    const current = `match_id = ? AND kind = 'current'`;
    atomically(this.db, () => {
      const [stored] = this.texts(`SELECT state_id FROM states WHERE ${current}`, matchID);
      checkSuccession(matchID, stored === undefined ? undefined : Number(stored), state, deltalog);
      const update = this.sql(`UPDATE states SET state_id = ?, state = ? WHERE ${current}`);
      update.run(state._stateID, JSON.stringify(state), matchID);
      if (deltalog.length > 0) {
        const entries = JSON.stringify(deltalog);
        this.sql('INSERT INTO log VALUES (?, ?, ?)').run(matchID, state._stateID, entries);
      }
      if (state.ctx.gameover !== undefined) {
        const outcome = JSON.stringify(state.ctx.gameover);
        this.sql('UPDATE matches SET gameover = ? WHERE id = ?').run(outcome, matchID);
      }
    });
  }

  setMetadata(matchID: string, { gameName, updatedAt, gameover, ...rest }: Server.MatchData): void {
    const update = this.sql('UPDATE matches SET updated_at = ?, metadata = ? WHERE id = ?');
    update.run(updatedAt, JSON.stringify(rest), matchID);
  }

  fetch(matchID: string, wanted: StorageAPI.FetchOpts): Fetched {
    const fetched: Fetched = {};
    if (wanted.metadata) fetched.metadata = this.metadata(matchID);
    if (wanted.state) fetched.state = this.state(matchID, 'current');
    if (wanted.initialState) fetched.initialState = this.state(matchID, 'initial');
    if (wanted.log) {
      const moves = this.texts(
        'SELECT entries FROM log WHERE match_id = ? ORDER BY state_id',
        matchID,
      );
      fetched.log = moves.flatMap((entries) => JSON.parse(entries));
    }
    return fetched;
  }

  wipe(matchID: string): void {
    this.sql('DELETE FROM matches WHERE id = ?').run(matchID);
  }

  listMatches({ gameName, where = {} }: StorageAPI.ListMatchesOpts): string[] {
    const { isGameover, updatedBefore = Infinity, updatedAfter = -Infinity } = where;
    return this.texts(
      `SELECT id FROM matches
       WHERE coalesce(game = ?, TRUE) AND coalesce((gameover IS NOT NULL) = ?, TRUE)
         AND updated_at < ? AND updated_at > ?
       ORDER BY rowid`,
      gameName ?? null,
      isGameover === undefined ? null : Number(isGameover),
      updatedBefore,
      updatedAfter,
    );
  }

  fetchNote(matchID: string, key: string): string | undefined {
    return this.texts('SELECT value FROM notes WHERE match_id = ? AND key = ?', matchID, key)[0];
  }

  setNote(matchID: string, key: string, json: string): void {
    this.sql('INSERT OR REPLACE INTO notes VALUES (?, ?, ?)').run(matchID, key, json);
  }

  close(): void {
    this.db.close();
  }

  private metadata(matchID: string): Server.MatchData | undefined {
    const select = 'SELECT game, updated_at, gameover, metadata FROM matches WHERE id = ?';
    const [row] = this.sql(select).all(matchID);
    if (!row) return undefined;
    const { game: gameName, updated_at: updatedAt, gameover, metadata: rest } = Object(row);
    const outcome = gameover === null ? {} : { gameover: JSON.parse(gameover) };
    return { gameName, ...JSON.parse(rest), updatedAt, ...outcome };
  }

  private state(matchID: string, kind: 'initial' | 'current'): State | undefined {
    const [json] = this.texts(
      'SELECT state FROM states WHERE match_id = ? AND kind = ?',
      matchID,
      kind,
    );
    return json === undefined ? undefined : JSON.parse(json);
  }

  private texts(select: string, ...values: unknown[]): string[] {
    return textsOf(this.sql(select).all(...values));
  }

  private sql(source: string): Statement {
    const statement = this.statements.get(source) ?? this.db.prepare(source);
    this.statements.set(source, statement);
    return statement;
  }
}

function prepare(db: Database): void {
  // Node's SQLite would fail at once where another process holds the file.
  db.exec('PRAGMA busy_timeout = 5000');
  atomically(db, () => {
    const format = Number(textsOf(db.prepare('PRAGMA user_version').all())[0]);
    if (format === FORMAT) return;
    if (format !== 0) throw new Error(`it has format ${format}, and this version reads ${FORMAT}`);
    db.exec(SCHEMA);
  });
  // A commit then outlives the process at once, and a power cut from the next checkpoint on.
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');
}

export async function openSqlite(file: string): Promise<Backend> {
  const Driver = await loadDriver();
  let db: Database | undefined;
  try {
    db = new Driver(file);
    prepare(db);
    return new SqliteBackend(db);
  } catch (cause) {
    db?.close();
    throw new Error(`Cannot open the SQLite file ${file}: ${reasonOf(cause)}`, { cause });
  }
}
