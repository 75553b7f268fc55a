import type { SearchHit, SearchQuery } from '../../queries.ts';
import { INDEX_DELAY_MS } from '../../search/index-delay.ts';
import type { Address } from '../address.ts';
import { EVERYDAY, LONG_WORK } from '../connection.ts';
import { Line } from '../line.ts';
import { findHits } from './find-hits.ts';
import { catchUp } from './index-messages.ts';

/** Searches and indexes on connections of its own, so that no send or read waits behind either. */
export class Search {
  readonly #indexing: Line;
  readonly #searching: Line;
  readonly #onError: (error: unknown) => void;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(address: Address, onError: (error: unknown) => void) {
    this.#indexing = new Line(address, LONG_WORK);
    this.#searching = new Line(address, EVERYDAY);
    this.#onError = onError;
  }

  indexSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#indexing
        .useAlone((db) => {
          this.#timer = undefined;
          return catchUp(db);
        })
        .catch((error: unknown) => {
          this.#timer = undefined;
          if (!this.#isClosed) this.#onError(error);
        });
    }, INDEX_DELAY_MS).unref();
  }

  async query(query: SearchQuery): Promise<SearchHit[]> {
    await this.#indexing.useAlone(catchUp);
    return this.#searching.use((db) => findHits(db, query));
  }

  /** Indexing that is cut short goes on with the next send or search. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await Promise.all([this.#indexing.close(), this.#searching.close()]);
  }
}
