import { Connection } from './connection.ts';

/** The writer folds the log into the database itself only at this many pages, and then finds most of it done. */
export const MAX_LOG_PAGES = 8000;

/** Folds the log into the database from another thread, so that no caller waits for that. */
export class Checkpointer {
  #connection: Connection | undefined;

  /** A failure loses nothing, and the writer meets and reports whatever caused it. */
  run(file: string): void {
    try {
      this.#connection ??= new Connection(file, { fileMustExist: true });
      this.#connection.exec(
        'PRAGMA synchronous = FULL; PRAGMA checkpoint_fullfsync = ON; PRAGMA wal_checkpoint(PASSIVE)',
      );
    } catch {
      this.close();
    }
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
