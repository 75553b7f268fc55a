import fs from 'node:fs';
import { tooLarge } from './input-fault.ts';

/** Follows links. Undefined if nothing is there. */
export function statIfPresent(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Undefined if nothing is there. Throws an `InputFault` past the limit, and a plain error if it cannot be read. */
export function readSmallFile(file: string, limit: number): Buffer | undefined {
  const stats = statIfPresent(file);
  if (!stats) return undefined;
  sizeOf(stats, limit);

  // A FIFO put in its place since the stat would block an ordinary open.
  const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const bytes = Buffer.alloc(sizeOf(fs.fstatSync(descriptor), limit));
    let filled = 0;
    while (filled < bytes.length) {
      const count = fs.readSync(descriptor, bytes, filled, bytes.length - filled, filled);
      if (count === 0) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    fs.closeSync(descriptor);
  }
}

function sizeOf(stats: fs.Stats, limit: number): number {
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > limit) throw tooLarge(limit);
  return stats.size;
}
