import type { Prunable, PruningMarks, SurveyedEvent, SurveyedMessage } from '../../records/pruning.ts';
import { PARTS, toMarks, toSurveyed, type MarkRow, type SurveyRow } from '../../rows/pruning.ts';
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
    SELECT max(greatest(notified_at, read_at, acknowledged_at, answered_at, lapsed_at)) AS moved_at,
      bool_or(read_at IS NULL) AS is_unread,
      bool_or(acknowledged_at IS NULL AND answered_at IS NULL) AS is_unacknowledged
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

export function prune(db: Connection, what: Prunable, numbers: readonly number[]): void {
  if (what === 'messages') {
    db.run(
      'INSERT INTO pruned_messages SELECT id FROM messages WHERE position = ANY ($1) ON CONFLICT DO NOTHING',
      numbers,
    );
    db.run('DELETE FROM search_words WHERE position = ANY ($1)', numbers);
    putMark(db, 'messagesPruned', numbers.length);
  }
  if (what === 'messages' || what === 'events') putMark(db, 'prunedUpTo', Math.max(0, ...numbers));
  for (const [table, column] of PARTS[what]) db.run(`DELETE FROM ${table} WHERE ${column} = ANY ($1)`, numbers);
}
