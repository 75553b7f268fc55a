import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Home } from '@crewline/home';
import { foldersOf } from './crew-folders.ts';

/** A tail is read from this much of a log's end, for each line that is asked for. */
const BYTES_A_LINE = 1024;

const MAX_BYTES = 16 * 1024 * 1024;
const KEPT_LINES = 1000;

/** Cuts a log that has grown too long down to its end. Its writers append, and so go on after that. */
export function trimLog(log: string): void {
  if ((fs.statSync(log, { throwIfNoEntry: false })?.size ?? 0) <= MAX_BYTES) return;
  const end = tailOf(log, KEPT_LINES);
  fs.truncateSync(log);
  fs.appendFileSync(log, `(Earlier lines were dropped at ${MAX_BYTES} bytes.)\n${end}\n`);
}

export function logOf(home: Home, crew: string, member: string): string {
  return path.join(foldersOf(home, crew).own, `${member}.log`);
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
