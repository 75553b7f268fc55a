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

export async function readPruningMarks(db: Connection): Promise<PruningMarks> {
  return toMarks(await db.all<MarkRow>('SELECT name, value FROM pruning_marks'));
}

/** What a mark becomes, given a number. */
const MERGES: Record<keyof PruningMarks, string> = {
  prunedUpTo: 'greatest(pruning_marks.value, $2)',
  messagesPruned: 'pruning_marks.value + $2',
  retentionAt: '$2',
};

export function putMark(db: Connection, name: keyof PruningMarks, value: number): void {
  const sql = `INSERT INTO pruning_marks VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = ${MERGES[name]}`;
  db.run(sql, name, value);
}

export async function wasPruned(db: Connection, id: string): Promise<boolean> {
  return (await db.get('SELECT 1 FROM pruned_messages WHERE id = $1', id)) !== undefined;
}

// The page is cut first and the rest looked up for each row, so no plan can come to read a whole table.
const SURVEY_MESSAGES = `
  SELECT m.position, m.id, m.thread, m.header, m.body_bytes AS "bodyBytes",
    greatest((SELECT at FROM events WHERE position = m.position), d.moved_at) AS "touchedAt",
    d.is_unacknowledged AS "isUnacknowledged",
    d.is_unread
      OR EXISTS (SELECT 1 FROM expiries WHERE message = m.position)
      OR m.id IN (SELECT fields_of(crossing) ->> 'id' FROM crossings) AS "isWaitedFor"
  FROM (SELECT position, id, thread, header, body_bytes FROM messages WHERE position > $1 ORDER BY position LIMIT $2) m,
  LATERAL (
    SELECT max(greatest(notified_at, read_at, acknowledged_at, answered_at, lapsed_at, withdrawn_at)) AS moved_at,
      bool_or(read_at IS NULL AND ${IS_AWAITED}) AS is_unread,
      bool_or(acknowledged_at IS NULL AND answered_at IS NULL AND ${IS_AWAITED}) AS is_unacknowledged
    FROM deliveries WHERE message = m.position
  ) d
  ORDER BY m.position`;

export async function surveyMessages(db: Connection, after: number, limit: number): Promise<SurveyedMessage[]> {
  return (await db.all<SurveyRow>(SURVEY_MESSAGES, after, limit)).map(toSurveyed);
}

export function surveyEvents(db: Connection, after: number, limit: number): Promise<SurveyedEvent[]> {
  const sql = `
    SELECT position, at, (SELECT 1 FROM messages m WHERE m.position = e.position) IS NOT NULL AS "hasMessage"
    FROM events e WHERE position > $1 ORDER BY position LIMIT $2`;
  return db.all(sql, after, limit);
}

// A file may come again at any time, so the id of mail that came as one, or went to AMQ as one, has no age.
const KEEP_IDS = `
  INSERT INTO pruned_messages (id, stored_at)
  SELECT id, CASE WHEN (SELECT 1 FROM originals WHERE message = m.position) IS NULL AND NOT (
    SELECT coalesce(bool_or((SELECT fields_of(agent) ? 'amq' FROM agents WHERE alias = d.alias)), FALSE)
    FROM deliveries d WHERE d.message = m.position
  ) THEN $2::bigint END
  FROM messages m WHERE position = ANY ($1) ON CONFLICT DO NOTHING`;

const UNCOUNT_UNREAD = `
  UPDATE unread_counts SET unread = unread - gone.count
  FROM (SELECT alias, count(*) FROM deliveries WHERE message = ANY ($1) AND lane <> ${READ_LANE} GROUP BY alias) gone
  WHERE unread_counts.alias = gone.alias`;

export function prune(db: Connection, what: Prunable, numbers: readonly number[], at: number): void {
  if (what === 'messages') {
    db.run(KEEP_IDS, numbers, at);
    db.run(UNCOUNT_UNREAD, numbers);
    db.run('DELETE FROM search_words WHERE position = ANY ($1)', numbers);
    putMark(db, 'messagesPruned', numbers.length);
  }
  if (what === 'messages' || what === 'events') putMark(db, 'prunedUpTo', Math.max(0, ...numbers));
  for (const [table, column] of PARTS[what]) db.run(`DELETE FROM ${table} WHERE ${column} = ANY ($1)`, numbers);
}

export async function lastTombstone(
  db: Connection,
  what: Tombstones,
  after: string,
  limit: number,
): Promise<string | undefined> {
  const [table, name] = TOMBSTONES[what];
  const sql = `SELECT max(${name}) FROM (SELECT ${name} FROM ${table} WHERE ${name} > $1 ORDER BY ${name} LIMIT $2) page`;
  return (await db.value<string | null>(sql, after, limit)) ?? undefined;
}

function inRange(what: Tombstones): string {
  const [table, name] = TOMBSTONES[what];
  return `FROM ${table} WHERE ${name} > $1 AND ${name} <= $2 AND stored_at <= $3`;
}

export async function countTombstones(db: Connection, { what, after, upTo, cutoff }: TombstoneRange): Promise<number> {
  return (await db.value<number>(`SELECT count(*) ${inRange(what)}`, after, upTo, cutoff)) ?? 0;
}

export function pruneTombstones(db: Connection, { what, after, upTo, cutoff }: TombstoneRange): void {
  db.run(`DELETE ${inRange(what)}`, after, upTo, cutoff);
}
