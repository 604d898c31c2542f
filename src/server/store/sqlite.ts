/** Matches in one SQLite file. */
import type { Database, Statement } from 'better-sqlite3';
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { checkSuccession, loadPeer, type Backend, type Fetched } from './backend';

const FORMAT = 1;

/** Version 13 brings its binary, but needs Node 22. Version 12 gets one from an install script. */
const PACKAGE = parseInt(process.versions.node) < 22 ? 'better-sqlite3@12' : 'better-sqlite3@13';
const NO_BINARY = /bindings file|NODE_MODULE_VERSION/;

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

class SqliteBackend implements Backend {
  private readonly statements = new Map<string, Statement>();

  constructor(private readonly db: Database) {}

  createMatch(matchID: string, { initialState, metadata }: StorageAPI.CreateMatchOpts): void {
    const { gameName, updatedAt, gameover, ...rest } = metadata;
    const state = JSON.stringify(initialState);
    this.atomically(() => {
      const match = [gameName, updatedAt, JSON.stringify(gameover), JSON.stringify(rest)];
      this.sql('INSERT INTO matches VALUES (?, ?, ?, ?, ?)').run(matchID, ...match);
      const insert = this.sql('INSERT INTO states VALUES (?, ?, ?, ?)');
      insert.run(matchID, 'initial', initialState._stateID, state);
      insert.run(matchID, 'current', initialState._stateID, state);
    });
  }

  setState(matchID: string, state: State, deltalog: LogEntry[]): void {
    const current = `match_id = ? AND kind = 'current'`;
    this.atomically(() => {
      const storedID = this.sql(`SELECT state_id FROM states WHERE ${current}`)
        .pluck()
        .get(matchID);
      checkSuccession(
        matchID,
        typeof storedID === 'number' ? storedID : undefined,
        state,
        deltalog,
      );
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
    return this.texts(
      `SELECT id FROM matches
       WHERE (:game IS NULL OR game = :game)
         AND (:over IS NULL OR (gameover IS NOT NULL) = :over)
         AND (:before IS NULL OR updated_at < :before)
         AND (:after IS NULL OR updated_at > :after)
       ORDER BY rowid`,
      {
        game: gameName,
        over: where.isGameover === undefined ? null : Number(where.isGameover),
        before: where.updatedBefore,
        after: where.updatedAfter,
      },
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
    const row = this.sql(select).raw().get(matchID);
    if (!Array.isArray(row)) return undefined;
    const [gameName, updatedAt, gameover, rest] = row;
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
    return this.sql(select)
      .pluck()
      .all(...values)
      .map(String);
  }

  private sql(source: string): Statement {
    const statement = this.statements.get(source) ?? this.db.prepare(source);
    this.statements.set(source, statement);
    return statement;
  }

  private atomically(job: () => void): void {
    this.db.transaction(job).immediate();
  }
}

function prepare(db: Database): void {
  const setUp = db.transaction(() => {
    const format = db.pragma('user_version', { simple: true });
    if (format === FORMAT) return;
    if (format !== 0) throw new Error(`it has format ${format}, and this version reads ${FORMAT}`);
    db.exec(SCHEMA);
  });
  setUp.immediate();
  // A commit then outlives the process at once, and a power cut from the next checkpoint on.
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = NORMAL');
  db.pragma('foreign_keys = ON');
}

export async function openSqlite(file: string): Promise<Backend> {
  const peer = await loadPeer(() => import('better-sqlite3'), 'SQLite', PACKAGE);
  let db: Database | undefined;
  try {
    db = new peer.default(file);
    prepare(db);
    return new SqliteBackend(db);
  } catch (cause) {
    db?.close();
    const reason = cause instanceof Error ? cause.message : String(cause);
    if (NO_BINARY.test(reason)) {
      const remedy = `npm install ${PACKAGE} && npm rebuild better-sqlite3`;
      throw new Error(`better-sqlite3 has no binary for this Node. Run: ${remedy}`, { cause });
    }
    throw new Error(`Cannot open the SQLite file ${file}: ${reason}`, { cause });
  }
}
