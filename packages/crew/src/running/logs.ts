import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Home } from '@crewline/home';

/** A tail is read from this much of a log's end, for each line that is asked for. */
const BYTES_A_LINE = 1024;

export function logOf(home: Home, crew: string, member: string): string {
  return path.join(home.crews, crew, `${member}.log`);
}

/** The last lines of a log, as plain text. A member that has written nothing has an empty one. */
export function tailOf(log: string, lines: number): string {
  const size = fs.statSync(log, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0 || lines === 0) return '';
  const bytes = Buffer.alloc(Math.min(size, lines * BYTES_A_LINE));
  const descriptor = fs.openSync(log, 'r');
  try {
    fs.readSync(descriptor, bytes, 0, bytes.length, size - bytes.length);
  } finally {
    fs.closeSync(descriptor);
  }
  return stripVTControlCharacters(bytes.toString()).trimEnd().split(/\r*\n/).slice(-lines).join('\n');
}
