import { BusError, isBusError } from '@crewline/protocol/wire';

/** Names the file and the next step when a write fails. */
export function writing<T>(file: string, write: () => T): T {
  try {
    return write();
  } catch (cause) {
    if (isBusError(cause)) throw cause;
    throw new BusError(
      'file_unwritable',
      `Cannot write ${file} (${(cause as Error).message}). Make sure that you can write it and its folder, and run this again.`,
      { file },
      { cause },
    );
  }
}
