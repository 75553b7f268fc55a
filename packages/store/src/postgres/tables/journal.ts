import type { BusEvent, JournalEntry } from '@crewline/protocol';
import { toJournalEntry, type EventRow } from '../../rows/journal.ts';
import type { Connection } from '../connection.ts';
import { rowsInto } from '../insert-rows.ts';

/** Positions never repeat while the last event is kept. */
export const LAST_POSITION = 'SELECT coalesce(max(position), 0) FROM events';

const insertEvents = rowsInto('events', { position: 'bigint', at: 'bigint', event: 'text' });

export function appendEvents(db: Connection, events: readonly BusEvent[], at: number, last: number): void {
  insertEvents(
    db,
    events.map((event, index) => [last + index + 1, at, JSON.stringify(event)]),
  );
}

export async function readJournal(db: Connection, after: number, limit: number): Promise<JournalEntry[]> {
  const sql = 'SELECT position, at, event FROM events WHERE position > $1 ORDER BY position LIMIT $2';
  return (await db.all<EventRow>(sql, after, limit)).map(toJournalEntry);
}

export async function lastPosition(db: Connection): Promise<number> {
  return (await db.value<number>(LAST_POSITION)) ?? 0;
}
