import type { Prunable, PruningMarks, SurveyedEvent, SurveyedMessage } from '../../records/pruning.ts';
import { PARTS, toMarks, toSurveyed, type MarkRow, type SurveyRow } from '../../rows/pruning.ts';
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
                     coalesce(answered_at, 0), coalesce(lapsed_at, 0)))
      FROM deliveries WHERE message = m.position
    ), 0)) AS touchedAt,
    EXISTS (
      SELECT 1 FROM deliveries WHERE message = m.position AND acknowledged_at IS NULL AND answered_at IS NULL
    ) AS isUnacknowledged,
    EXISTS (SELECT 1 FROM deliveries WHERE message = m.position AND read_at IS NULL)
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

export function prune(db: Connection, what: Prunable, numbers: readonly number[]): void {
  const list = JSON.stringify(numbers);
  const marks = readPruningMarks(db);
  if (what === 'messages') {
    const { changes } = db.run(`REPLACE INTO pruned_messages SELECT id FROM messages WHERE position ${LISTED}`, list);
    putMark(db, 'messagesPruned', marks.messagesPruned + changes);
  }
  if (what === 'messages' || what === 'events') putMark(db, 'prunedUpTo', Math.max(marks.prunedUpTo, ...numbers));
  for (const [table, column] of PARTS[what]) db.run(`DELETE FROM ${table} WHERE ${column} ${LISTED}`, list);
}
