/**
 * The tables in PostgreSQL. "Games" is that of bgio-postgres, and the first release added
 * "GameNotes". Migrating adds whichever are missing, and changes no row.
 */
import type { Pool } from 'pg';
import { fieldOf } from '../../engine/fields';

const OF_A_MATCH = 'id varchar(255) REFERENCES "Games" ON DELETE CASCADE';

const TABLES = {
  Games: `id varchar(255) PRIMARY KEY, "gameName" varchar(255), players json, "setupData" json,
    gameover json, "nextRoomID" varchar(255), unlisted boolean, state json, "initialState" json,
    log json, "createdAt" timestamptz NOT NULL, "updatedAt" timestamptz NOT NULL`,
  GameNotes: `${OF_A_MATCH}, key text, value text NOT NULL, PRIMARY KEY (id, key)`,
  GameLog: `${OF_A_MATCH}, "stateID" integer, entries json NOT NULL, PRIMARY KEY (id, "stateID")`,
};

/** The first release takes the same lock. */
const SCHEMA_LOCK = 20_000_500;

const INSUFFICIENT_PRIVILEGE = '42501';

/** Whoever may use "Games" may use the new table alike, so that a server's own role goes on working. */
const addTable = ([name, columns]: [string, string]): string => `
  IF to_regclass('"${name}"') IS NULL THEN
    CREATE TABLE "${name}" (${columns});
    FOR given IN
      SELECT (aclexplode(coalesce(relacl, acldefault('r', relowner)))).*
      FROM pg_class WHERE oid = to_regclass('"Games"')
    LOOP
      EXECUTE format('GRANT %s ON "${name}" TO %s', given.privilege_type,
        CASE given.grantee WHEN 0 THEN 'PUBLIC' ELSE given.grantee::regrole::text END);
    END LOOP;
  END IF;`;

// One query is one transaction, so a kill leaves all of it or none. The lock is a statement of its
// own, so that the next one sees the tables of whoever held it before.
const MIGRATION = `
  SELECT pg_advisory_xact_lock(${SCHEMA_LOCK});
  DO $$ DECLARE given record; BEGIN ${Object.entries(TABLES).map(addTable).join('')} END $$`;

/** Asks before it creates, as even CREATE TABLE IF NOT EXISTS needs the right to create. */
export async function migrate(pool: Pool): Promise<void> {
  const { rows: missing } = await pool.query<{ name: string; role: string }>(
    `SELECT name, current_user AS role FROM unnest($1::text[]) AS name
     WHERE NOT EXISTS (SELECT FROM pg_class WHERE relname = name AND pg_table_is_visible(oid))`,
    [Object.keys(TABLES)],
  );
  if (missing.length === 0) return;
  try {
    await pool.query(MIGRATION);
  } catch (cause) {
    if (!(cause instanceof Error) || fieldOf(cause, 'code') !== INSUFFICIENT_PRIVILEGE) throw cause;
    const names = missing.map(({ name }) => `"${name}"`).join(', ');
    throw new Error(
      `it lacks ${names}, which the role ${missing[0]?.role} may not create (${cause.message}). ` +
        'To migrate it, open it once as its owner: createStore(url).connect().',
      { cause },
    );
  }
}
