import type {
  Prunable,
  PruningMarks,
  SurveyedEvent,
  SurveyedMessage,
  TombstoneRange,
  Tombstones,
} from '../../records/pruning.ts';
import { READ_LANE } from '../../rows/deliveries.ts';
import {
  IS_AWAITED,
  PARTS,
  toMarks,
  TOMBSTONES,
  toSurveyed,
  type MarkRow,
  type SurveyRow,
} from '../../rows/pruning.ts';
import type { Connection } from '../connection.ts';

export function readPruningMarks(db: Connection): PruningMarks {
  return toMarks(db.all<MarkRow>('SELECT name, value FROM pruning_marks'));
}

export function putMark(db: Connection, name: keyof PruningMarks, value: number): void {
  db.run('REPLACE INTO pruning_marks (name, value) VALUES (?, ?)', name, value);
}

export function wasPruned(db: Connection, id: string): boolean {
  return db.get('SELECT 1 FROM pruned_messages WHERE id = ?', id) !== undefined;
}

const SURVEY_MESSAGES = `
  SELECT m.position, m.id, m.thread, m.header, m.body_bytes AS bodyBytes,
    max(e.at, coalesce((
      SELECT max(max(coalesce(notified_at, 0), coalesce(read_at, 0), coalesce(acknowledged_at, 0),
                     coalesce(answered_at, 0), coalesce(lapsed_at, 0), coalesce(withdrawn_at, 0)))
      FROM deliveries WHERE message = m.position
    ), 0)) AS touchedAt,
    EXISTS (
      SELECT 1 FROM deliveries
      WHERE message = m.position AND acknowledged_at IS NULL AND answered_at IS NULL AND ${IS_AWAITED}
    ) AS isUnacknowledged,
    EXISTS (SELECT 1 FROM deliveries WHERE message = m.position AND read_at IS NULL AND ${IS_AWAITED})
    OR EXISTS (SELECT 1 FROM expiries WHERE message = m.position)
    OR m.id IN (SELECT crossing ->> 'id' FROM crossings) AS isWaitedFor
  FROM messages m CROSS JOIN events e ON e.position = m.position
  WHERE m.position > ? ORDER BY m.position LIMIT +?`;

export function surveyMessages(db: Connection, after: number, limit: number): SurveyedMessage[] {
  return db.all<SurveyRow>(SURVEY_MESSAGES, after, limit).map(toSurveyed);
}

export function surveyEvents(db: Connection, after: number, limit: number): SurveyedEvent[] {
  const sql = `
    SELECT position, at, EXISTS (SELECT 1 FROM messages m WHERE m.position = e.position) AS hasMessage
    FROM events e WHERE position > ? ORDER BY position LIMIT +?`;
  return db
    .all<{ position: number; at: number; hasMessage: number }>(sql, after, limit)
    .map((row) => ({ ...row, hasMessage: row.hasMessage === 1 }));
}

const LISTED = 'IN (SELECT value FROM json_each(?))';

// A file may come again at any time, so the id of mail that came as one, or went to AMQ as one, has no age.
const KEEP_IDS = `
  REPLACE INTO pruned_messages (id, stored_at)
  SELECT id, CASE WHEN NOT EXISTS (SELECT 1 FROM originals WHERE message = m.position) AND NOT EXISTS (
    SELECT 1 FROM deliveries d CROSS JOIN agents a USING (alias) WHERE d.message = m.position AND a.agent -> 'amq' NOT NULL
  ) THEN ? END
  FROM messages m WHERE position ${LISTED}`;

const UNCOUNT_UNREAD = `
  UPDATE unread_counts SET unread = unread - gone.count
  FROM (SELECT alias, count(*) AS count FROM deliveries WHERE message ${LISTED} AND +lane <> ${READ_LANE} GROUP BY +alias) gone
  WHERE unread_counts.alias = gone.alias`;

export function prune(db: Connection, what: Prunable, numbers: readonly number[], at: number): void {
  const list = JSON.stringify(numbers);
  const marks = readPruningMarks(db);
  if (what === 'messages') {
    const { changes } = db.run(KEEP_IDS, at, list);
    db.run(UNCOUNT_UNREAD, list);
    putMark(db, 'messagesPruned', marks.messagesPruned + changes);
  }
  if (what === 'messages' || what === 'events') putMark(db, 'prunedUpTo', Math.max(marks.prunedUpTo, ...numbers));
  for (const [table, column] of PARTS[what]) db.run(`DELETE FROM ${table} WHERE ${column} ${LISTED}`, list);
}

export function lastTombstone(db: Connection, what: Tombstones, after: string, limit: number): string | undefined {
  const [table, name] = TOMBSTONES[what];
  const sql = `SELECT max(${name}) FROM (SELECT ${name} FROM ${table} WHERE ${name} > ? ORDER BY ${name} LIMIT +?)`;
  return db.column<string | null>(sql, after, limit)[0] ?? undefined;
}

function inRange(what: Tombstones): string {
  const [table, name] = TOMBSTONES[what];
  return `FROM ${table} WHERE ${name} > ? AND ${name} <= ? AND stored_at <= ?`;
}

export function countTombstones(db: Connection, { what, after, upTo, cutoff }: TombstoneRange): number {
  return db.column<number>(`SELECT count(*) ${inRange(what)}`, after, upTo, cutoff)[0] ?? 0;
}

export function pruneTombstones(db: Connection, { what, after, upTo, cutoff }: TombstoneRange): void {
  db.run(`DELETE ${inRange(what)}`, after, upTo, cutoff);
}
