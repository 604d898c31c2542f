/**
 * Matches in PostgreSQL, in the table that bgio-postgres makes and reads. Three of its methods are
 * replaced: it drops a conflicting move in silence, can store an outcome without its last move, and
 * reads the whole log for every fetch.
 */
import type { PostgresStore } from 'bgio-postgres';
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { checkSuccession, loadPeer, type Backend, type Fetched } from './backend';

type Transaction = Awaited<ReturnType<PostgresStore['sequelize']['transaction']>>;

/** A row of the table `Games`, or such columns of it as were asked for. */
interface Row extends Pick<Server.MatchData, 'gameName' | 'players'>, Omit<Fetched, 'metadata'> {
  setupData: unknown;
  gameover: unknown;
  nextRoomID: string | null;
  unlisted: boolean;
  createdAt: Date;
  updatedAt: Date;
}

const METADATA_COLUMNS =
  '"gameName", players, "setupData", gameover, "nextRoomID", unlisted, "createdAt", "updatedAt"';

const NOTES_TABLE = `
  CREATE TABLE IF NOT EXISTS "GameNotes" (
    id varchar(255) REFERENCES "Games" ON DELETE CASCADE, key text, value text NOT NULL,
    PRIMARY KEY (id, key)
  )`;

// Joined as text: jsonb would reorder keys, and refuses some strings that JSON allows.
const APPEND_MOVE = `
  UPDATE "Games" SET state = $2::json, gameover = $3::json, log = CASE
    WHEN $4::text = '[]' THEN log
    WHEN log::text = '[]' THEN $4::text::json
    ELSE (left(log::text, -1) || ',' || substr($4::text, 2))::json END
  WHERE id = $1`;

/** Any number will do, if every process uses the same. */
const SCHEMA_LOCK = 20_000_500;

const json = (value: unknown): string | null => JSON.stringify(value) ?? null;

function metadataOf(row: Row): Server.MatchData {
  const { gameName, players, unlisted, setupData, gameover, nextRoomID } = row;
  return {
    gameName,
    players,
    unlisted,
    createdAt: row.createdAt.getTime(),
    updatedAt: row.updatedAt.getTime(),
    ...(setupData === null ? {} : { setupData }),
    ...(gameover === null ? {} : { gameover }),
    ...(nextRoomID === null ? {} : { nextMatchID: nextRoomID }),
  };
}

class PostgresBackend implements Backend {
  constructor(private readonly store: PostgresStore) {}

  /** Processes that start together would trip over each other's CREATE TABLE. */
  async prepare(): Promise<void> {
    await this.store.sequelize.transaction(async (transaction) => {
      await this.query('SELECT pg_advisory_xact_lock($1)', [SCHEMA_LOCK], transaction);
      await this.store.connect();
      await this.query(NOTES_TABLE, []);
    });
  }

  createMatch(matchID: string, match: StorageAPI.CreateMatchOpts): Promise<void> {
    return this.store.createMatch(matchID, match);
  }

  async setState(matchID: string, state: State, deltalog: LogEntry[]): Promise<void> {
    await this.store.sequelize.transaction(async (transaction) => {
      const lock = 'SELECT state FROM "Games" WHERE id = $1 FOR NO KEY UPDATE';
      const [row] = await this.query<Row>(lock, [matchID], transaction);
      checkSuccession(matchID, row?.state?._stateID, state, deltalog);
      const values = [matchID, json(state), json(state.ctx.gameover), json(deltalog)];
      await this.query(APPEND_MOVE, values, transaction);
    });
  }

  async setMetadata(matchID: string, metadata: Server.MatchData): Promise<void> {
    const { players, setupData, nextMatchID = null, unlisted = false, updatedAt } = metadata;
    await this.query(
      `UPDATE "Games" SET players = $2, "setupData" = $3, "nextRoomID" = $4, unlisted = $5,
       "updatedAt" = $6 WHERE id = $1`,
      [matchID, json(players), json(setupData), nextMatchID, unlisted, new Date(updatedAt)],
    );
  }

  async fetch(matchID: string, wanted: StorageAPI.FetchOpts): Promise<Fetched> {
    const fields = (['state', 'initialState', 'log'] as const).filter((field) => wanted[field]);
    const columns = [METADATA_COLUMNS, ...fields.map((field) => `"${field}"`)].join(', ');
    const [row] = await this.query<Row>(`SELECT ${columns} FROM "Games" WHERE id = $1`, [matchID]);
    if (!row) return {};
    const fetched: Fetched = Object.fromEntries(fields.map((field) => [field, row[field]]));
    return wanted.metadata ? { ...fetched, metadata: metadataOf(row) } : fetched;
  }

  wipe(matchID: string): Promise<void> {
    return this.store.wipe(matchID);
  }

  listMatches(filter: StorageAPI.ListMatchesOpts): Promise<string[]> {
    return this.store.listMatches(filter);
  }

  async fetchNote(matchID: string, key: string): Promise<string | undefined> {
    const select = 'SELECT value FROM "GameNotes" WHERE id = $1 AND key = $2';
    const [row] = await this.query<{ value: string }>(select, [matchID, key]);
    return row?.value;
  }

  async setNote(matchID: string, key: string, value: string): Promise<void> {
    await this.query(
      'INSERT INTO "GameNotes" VALUES ($1, $2, $3) ON CONFLICT (id, key) DO UPDATE SET value = $3',
      [matchID, key, value],
    );
  }

  close(): Promise<void> {
    return this.store.sequelize.close();
  }

  private async query<Found>(
    sql: string,
    bind: unknown[],
    transaction?: Transaction,
  ): Promise<Found[]> {
    const [rows] = await this.store.sequelize.query(sql, { bind, transaction });
    // Sequelize cannot know the columns of a query, so it types rows as unknown.
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
    return rows as Found[];
  }
}

export async function openPostgres(url: string): Promise<Backend> {
  const peer = await loadPeer(() => import('bgio-postgres'), 'PostgreSQL', 'bgio-postgres');
  let backend: PostgresBackend | undefined;
  try {
    // Sequelize's own error would hold the URL, password and all.
    if (!URL.canParse(url)) throw new Error('its URL is malformed');
    // By default it prints every statement.
    backend = new PostgresBackend(new peer.PostgresStore(url, { logging: false }));
    await backend.prepare();
    return backend;
  } catch (cause) {
    await backend?.close();
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot open the PostgreSQL database: ${reason}`, { cause });
  }
}
