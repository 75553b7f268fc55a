import fs from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { readTail } from '@crewline/harness';

/** A tail is read from this much of a log's end, for each line that is asked for. */
const BYTES_A_LINE = 1024;

const MAX_BYTES = 16 * 1024 * 1024;
const KEPT_LINES = 1000;

/** Cuts a log that has grown too long down to its end. Its writers append, and so go on after that. */
export function trimLog(log: string): void {
  if (sizeOf(log) <= MAX_BYTES) return;
  const end = tailOf(log, KEPT_LINES);
  fs.truncateSync(log);
  fs.appendFileSync(log, `(Earlier lines were dropped at ${MAX_BYTES} bytes.)\n${end}\n`);
}

export function sizeOf(log: string): number {
  return fs.statSync(log, { throwIfNoEntry: false })?.size ?? 0;
}

/** The last lines of a log, as plain text, and none from before the byte `from`. */
export function tailOf(log: string, lines: number, from = 0): string {
  const size = sizeOf(log);
  // A log that is shorter than that has been trimmed meanwhile.
  const text = readTail(log, Math.min(size < from ? size : size - from, lines * BYTES_A_LINE));
  return stripVTControlCharacters(text).trimEnd().split(/\r*\n/).slice(-lines).join('\n');
}

const REPORT_BYTES = 256 * 1024;

/** The start and the end of what was written from the byte `from`. A harness says there what became of its turn. */
export function endsOf(log: string, from: number): string {
  const size = sizeOf(log);
  // A log that is shorter than that has been trimmed meanwhile.
  const written = stripVTControlCharacters(readTail(log, size < from ? size : size - from));
  return written.length <= 2 * REPORT_BYTES
    ? written
    : `${written.slice(0, REPORT_BYTES)}\n${written.slice(-REPORT_BYTES)}`;
}
