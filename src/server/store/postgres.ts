/** Matches in PostgreSQL. A move is one statement, which replaces the state and adds a row of log. */
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { createRequire } from 'node:module';
import type { Pool } from 'pg';
import { keysOf } from '../../engine/fields';
import { conflict, reasonOf, type Backend, type Fetched } from './backend';
import { isMissing, optionalPackage } from './optional-package';
import { migrate } from './postgres-schema';

/** Such columns of "Games" as were asked for. */
interface Row extends Pick<Server.MatchData, 'gameName' | 'players'> {
  setupData: unknown;
  gameover: unknown;
  nextRoomID: string | null;
  unlisted: boolean;
  createdAt: Date;
  updatedAt: Date;
  state: State;
  initialState: State;
  /** What the first release or bgio-postgres logged. We read it, and never write it. */
  log: LogEntry[] | null;
  moves: LogEntry[][] | null;
}

const COLUMNS = {
  metadata:
    '"gameName", players, "setupData", gameover, "nextRoomID", unlisted, "createdAt", "updatedAt"',
  state: 'state',
  initialState: '"initialState"',
  log: 'log, (SELECT json_agg(entries ORDER BY "stateID") FROM "GameLog" WHERE id = $1) AS moves',
};

// The operator refuses a whole text that holds \u0000 or half a surrogate pair, though JSON allows both.
const STORED_ID = String.raw`(replace(state::text, E'\\u', E'\\n')::json ->> '_stateID')::integer`;

// A second writer waits for the first one's row lock, and then finds that the condition fails.
const STORE_MOVE = `
  WITH moved AS (
    UPDATE "Games" SET state = $3, gameover = $4
    WHERE id = $1 AND ${STORED_ID} < $2::integer + ($5::json IS NULL)::integer RETURNING id
  ), logged AS (
    INSERT INTO "GameLog" SELECT id, $2, $5 FROM moved WHERE $5 IS NOT NULL
  )
  SELECT FROM moved`;

const json = (value: unknown): string | null => JSON.stringify(value) ?? null;
const date = (time: number | undefined): Date | null =>
  time === undefined ? null : new Date(time);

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

/** Sorted, as a process of the first release may have made moves between ours. */
const logOf = ({ log, moves }: Row): LogEntry[] =>
  [...(log ?? []), ...(moves ?? []).flat()].sort((a, b) => a._stateID - b._stateID);

/** The values of players, "setupData", "nextRoomID", unlisted and "updatedAt". */
function changeable(metadata: Server.MatchData): unknown[] {
  const { players, setupData, nextMatchID, unlisted = false, updatedAt } = metadata;
  return [json(players), json(setupData), nextMatchID, unlisted, date(updatedAt)];
}

class PostgresBackend implements Backend {
  constructor(private readonly pool: Pool) {}

  async createMatch(matchID: string, match: StorageAPI.CreateMatchOpts): Promise<void> {
    const { gameName, gameover, createdAt } = match.metadata;
    const fixed = [date(createdAt), gameName, json(gameover), json(match.initialState)];
    await this.pool.query(
      `INSERT INTO "Games" (id, players, "setupData", "nextRoomID", unlisted, "updatedAt",
         "createdAt", "gameName", gameover, state, "initialState", log)
       VALUES ($1, $2, $3, $4, $5, coalesce($6, now()), coalesce($7, now()), $8, $9, $10, $10, '[]')`,
      [matchID, ...changeable(match.metadata), ...fixed],
    );
  }

  async setState(matchID: string, state: State, deltalog: LogEntry[]): Promise<void> {
    const entries = deltalog.length > 0 ? json(deltalog) : null;
    const values = [matchID, state._stateID, json(state), json(state.ctx.gameover), entries];
    if ((await this.pool.query(STORE_MOVE, values)).rowCount === 1) return;
    const stored = await this.fetch(matchID, { state: true });
    throw conflict(matchID, stored.state?._stateID, state);
  }

  async setMetadata(matchID: string, metadata: Server.MatchData): Promise<void> {
    await this.pool.query(
      `UPDATE "Games" SET players = $2, "setupData" = $3, "nextRoomID" = $4, unlisted = $5,
       "updatedAt" = $6 WHERE id = $1`,
      [matchID, ...changeable(metadata)],
    );
  }

  async fetch(matchID: string, wanted: StorageAPI.FetchOpts): Promise<Fetched> {
    const columns = keysOf(COLUMNS).flatMap((field) => (wanted[field] ? COLUMNS[field] : []));
    const select = `SELECT ${columns.join(', ')} FROM "Games" WHERE id = $1`;
    const [row] = (await this.pool.query<Row>(select, [matchID])).rows;
    if (!row) return {};
    return {
      ...(wanted.metadata && { metadata: metadataOf(row) }),
      ...(wanted.state && { state: row.state }),
      ...(wanted.initialState && { initialState: row.initialState }),
      ...(wanted.log && { log: logOf(row) }),
    };
  }

  async wipe(matchID: string): Promise<void> {
    await this.pool.query('DELETE FROM "Games" WHERE id = $1', [matchID]);
  }

  async listMatches({ gameName, where = {} }: StorageAPI.ListMatchesOpts): Promise<string[]> {
    const { rows } = await this.pool.query<{ id: string }>(
      `SELECT id FROM "Games"
       WHERE ($1::text IS NULL OR "gameName" = $1)
         AND ($2::boolean IS NULL OR (gameover IS NOT NULL) = $2)
         AND ($3::timestamptz IS NULL OR "updatedAt" < $3)
         AND ($4::timestamptz IS NULL OR "updatedAt" > $4)`,
      [gameName, where.isGameover, date(where.updatedBefore), date(where.updatedAfter)],
    );
    return rows.map(({ id }) => id);
  }

  async fetchNote(matchID: string, key: string): Promise<string | undefined> {
    const select = 'SELECT value FROM "GameNotes" WHERE id = $1 AND key = $2';
    return (await this.pool.query<{ value: string }>(select, [matchID, key])).rows[0]?.value;
  }

  async setNote(matchID: string, key: string, value: string): Promise<void> {
    await this.pool.query(
      'INSERT INTO "GameNotes" VALUES ($1, $2, $3) ON CONFLICT (id, key) DO UPDATE SET value = $3',
      [matchID, key, value],
    );
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

async function loadPool(): Promise<typeof Pool> {
  try {
    return (await optionalPackage('pg', () => import('pg'))).Pool;
  } catch (cause) {
    if (!isMissing(cause)) throw cause;
    try {
      // The first release asked for bgio-postgres, whose `pg` not every package manager lets us see.
      return createRequire(createRequire(import.meta.url).resolve('bgio-postgres'))('pg').Pool;
    } catch {
      throw new Error('To keep matches in PostgreSQL, run: npm install pg', { cause });
    }
  }
}

export async function openPostgres(url: string): Promise<Backend> {
  const PgPool = await loadPool();
  let pool: Pool | undefined;
  try {
    // The parser's own error may hold the URL, password and all.
    if (!URL.canParse(url)) throw new Error('its URL is malformed');
    pool = new PgPool({ connectionString: url, max: 5, connectionTimeoutMillis: 60_000 });
    // An idle connection that breaks would end the process. The pool opens another when it must.
    pool.on('error', () => undefined);
    await migrate(pool);
    return new PostgresBackend(pool);
  } catch (cause) {
    await pool?.end();
    throw new Error(`Cannot open the PostgreSQL database: ${reasonOf(cause)}`, { cause });
  }
}
