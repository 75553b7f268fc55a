import type { BusEvent, JournalEntry } from '@crewline/protocol';

export interface EventRow {
  position: number;
  at: number;
  event: string;
}

export function toJournalEntry({ position, at, event }: EventRow): JournalEntry {
  return { position, at: new Date(at).toISOString(), ...(JSON.parse(event) as BusEvent) };
}
