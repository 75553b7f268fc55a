import type { BusEvent, JournalEntry } from '@crewline/protocol';
import { toJournalEntry, type EventRow } from '../../rows/journal.ts';
import type { Connection } from '../connection.ts';

/** Positions are visible in order because SQLite has one writer. They never repeat while the last event is kept. */
export function appendEvent(db: Connection, event: BusEvent, at: number): number {
  return Number(db.run('INSERT INTO events (at, event) VALUES (?, ?)', at, JSON.stringify(event)).lastInsertRowid);
}

export function readJournal(db: Connection, after: number, limit: number): JournalEntry[] {
  return db
    .all<EventRow>('SELECT position, at, event FROM events WHERE position > ? ORDER BY position LIMIT +?', after, limit)
    .map(toJournalEntry);
}

export function lastPosition(db: Connection): number {
  return db.get<{ position: number | null }>('SELECT max(position) AS position FROM events')?.position ?? 0;
}
