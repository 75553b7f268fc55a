import { FormatError } from '@crewline/format';
import { isBusError } from '@crewline/protocol/wire';
import type { Place } from './root/files.ts';

export interface Skipped {
  /** Within the root. */
  file: string;
  reason: string;
}

/** Makes a fault of one file or folder an entry of `skipped`. */
export function skipping<T>(skipped: Skipped[], place: Place, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    const isDenied = (error as NodeJS.ErrnoException).code === 'EACCES';
    if (!(error instanceof FormatError || isBusError(error, 'invalid_root') || isDenied)) throw error;
    skipped.push({ file: place.join('/'), reason: (error as Error).message });
    return undefined;
  }
}
