import fs from 'node:fs';

/** Loses nothing: the index is built anew from the messages. */
export function removeSearchIndex(searchFile: string): void {
  for (const suffix of ['', '-wal', '-shm']) fs.rmSync(searchFile + suffix, { force: true });
}
