import fs from 'node:fs';
import path from 'node:path';
import { temporaryStore } from '@crewline/store/testing';

const FOLDER = path.join(import.meta.dirname, 'samples');

/** A database of one format, and what the version that wrote it read from it. */
export function sampleOf(format) {
  const stem = path.join(FOLDER, `format-${format}`);
  return { database: `${stem}.db`, answers: `${stem}.json` };
}

export function sampleFormats() {
  return fs.readdirSync(FOLDER).flatMap((name) => /^format-(\d+)\.db$/.exec(name)?.slice(1).map(Number) ?? []);
}

/** Opening a database writes to it, so nothing opens a sample itself. */
export function copyOf(database) {
  const copy = temporaryStore();
  fs.copyFileSync(database, copy.file);
  return copy;
}
