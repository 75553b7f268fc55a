import fs from 'node:fs';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';

const TRANSCRIPT_TAIL_BYTES = 256 * 1024;

/** The end of a file. One that is missing is empty. */
export function readTail(file: string, maxBytes: number): string {
  const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const bytes = Buffer.alloc(Math.max(0, Math.min(size, maxBytes)));
  if (bytes.length === 0) return '';
  const descriptor = fs.openSync(file, 'r');
  try {
    return bytes.toString('utf8', 0, fs.readSync(descriptor, bytes, 0, bytes.length, size - bytes.length));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The latest records of a JSON Lines file that match, newest first. */
export function* latestRecords(file: string, wanted: RegExp): Iterable<Fields> {
  for (const line of readTail(file, TRANSCRIPT_TAIL_BYTES).split('\n').reverse()) {
    const record = wanted.test(line) ? parseRecord(line) : undefined;
    if (record) yield record;
  }
}

/** Undefined for text that is cut off, as when the harness is still writing it. */
export function parseRecord(text: string): Fields | undefined {
  try {
    const record: unknown = JSON.parse(text);
    return isFields(record) ? record : undefined;
  } catch {
    return undefined;
  }
}
