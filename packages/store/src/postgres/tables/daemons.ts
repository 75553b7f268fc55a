import type { Connection } from '../connection.ts';

const LIFE = "interval '6 seconds'";
const MISSED_BEATS = "interval '3 seconds'";

/** When the asker's own daemons, `$1`, last reached the database. */
const LAST_CONTACT = '(SELECT coalesce(min(seen_at), now()) FROM daemons WHERE id = ANY($1))';

/** Silence counts only for the time in which the server was up, and the asker could reach it itself. */
const IS_LIVE = `greatest(seen_at, pg_postmaster_start_time()) > ${LAST_CONTACT} - ${LIFE}`;

const othersWhere = (condition: string): string =>
  `id IN (SELECT id FROM daemons WHERE id <> ALL($1) AND ${condition} FOR UPDATE SKIP LOCKED)`;

/** Each statement commits alone and waits for no other daemon's row, so beats cannot deadlock. */
export async function beat(db: Connection, own: readonly string[]): Promise<void> {
  const afterOutage = `${IS_LIVE} AND ${LAST_CONTACT} < now() - ${MISSED_BEATS}`;
  await Promise.all([
    db.all(`DELETE FROM daemons WHERE ${othersWhere(`NOT ${IS_LIVE}`)}`, own),
    // The first to come back gives the others time to do so.
    db.all(`UPDATE daemons SET seen_at = now() WHERE ${othersWhere(afterOutage)}`, own),
    db.all('INSERT INTO daemons SELECT unnest($1::text[]), now() ON CONFLICT (id) DO UPDATE SET seen_at = now()', own),
  ]);
}

export function listDaemons(db: Connection, own: readonly string[]): Promise<string[]> {
  return db.column(`SELECT id FROM daemons WHERE ${IS_LIVE} UNION SELECT unnest($1::text[])`, own);
}

export async function removeDaemon(db: Connection, daemon: string): Promise<void> {
  await db.all('DELETE FROM daemons WHERE id = $1', daemon);
}
