import { editNote } from '../note/edit-note.ts';
import type { Note } from '../note/parse-note.ts';

export const COUNTERS: readonly string[] = ['trigger_count', 'retry_count'];

export function hasCounts(note: Note): boolean {
  return COUNTERS.some((key) => Boolean(numberIn(note, key)));
}

export function resetCounters(note: Note): Note {
  return editNote(note, { set: Object.fromEntries(COUNTERS.filter((key) => note.has(key)).map((key) => [key, 0])) });
}

/** Digits in quotes count too: Obsidian saves a text property so, and a cap must not be lost over that. */
export function numberIn(note: Note, key: string): number | null {
  const value = note.field(key);
  if (typeof value === 'string' && /^-?\d+$/.test(value.trim())) return Number(value);
  return typeof value === 'number' && !Number.isNaN(value) ? Math.trunc(value) : null;
}
