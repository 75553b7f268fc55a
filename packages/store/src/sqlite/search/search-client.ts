import { BusError } from '@crewline/protocol/wire';
import type { SearchHit, SearchQuery } from '../../queries.ts';
import { INDEX_DELAY_MS } from '../../search/index-delay.ts';
import { END, type SearchFiles, type SearchRequest, type SearchResponse } from './requests.ts';

/** An idle thread holds megabytes of the daemon's memory, and another is started when it is needed. */
const IDLE_MS = 30_000;

/** The part of a `Worker` that the store uses. */
export interface SearchThread {
  postMessage(request: SearchRequest | typeof END): void;
  on(event: 'message', listener: (response: SearchResponse) => void): unknown;
  on(event: 'error', listener: (error: Error) => void): unknown;
  terminate(): Promise<unknown>;
}

/** The main thread's side of the search index. */
export class SearchClient {
  readonly #files: SearchFiles;
  readonly #startThread: () => SearchThread;
  readonly #onError: (error: unknown) => void;
  readonly #pending = new Map<number, { resolve: (hits: SearchHit[]) => void; reject: (error: unknown) => void }>();
  #thread: SearchThread | undefined;
  #timer: NodeJS.Timeout | undefined;
  #ended: SearchThread | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #lastId = 0;

  constructor(files: SearchFiles, startThread: () => SearchThread, onError: (error: unknown) => void) {
    this.#files = files;
    this.#startThread = startThread;
    this.#onError = onError;
  }

  indexSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.query(undefined).catch(this.#onError);
    }, INDEX_DELAY_MS).unref();
  }

  query(query: SearchQuery | undefined): Promise<SearchHit[]> {
    return new Promise((resolve, reject) => {
      clearTimeout(this.#idleTimer);
      const id = ++this.#lastId;
      (this.#thread ??= this.#start()).postMessage({ id, files: this.#files, query });
      this.#pending.set(id, { resolve, reject });
    });
  }

  /** Indexing that is cut short goes on at the next start. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    clearTimeout(this.#idleTimer);
    await Promise.all([this.#thread?.terminate(), this.#ended?.terminate()]);
  }

  #endIdleThread(): void {
    this.#thread?.postMessage(END);
    this.#ended = this.#thread;
    this.#thread = undefined;
  }

  #start(): SearchThread {
    const thread = this.#startThread();
    thread.on('message', (response) => {
      const caller = this.#pending.get(response.id);
      this.#pending.delete(response.id);
      if ('hits' in response) caller?.resolve(response.hits);
      else caller?.reject(BusError.fromJSON(response));
      if (this.#pending.size === 0) this.#idleTimer = setTimeout(() => this.#endIdleThread(), IDLE_MS).unref();
    });
    thread.on('error', (error) => {
      if (thread !== this.#thread) {
        this.#onError(error);
        return;
      }
      this.#thread = undefined;
      for (const { reject } of this.#pending.values()) reject(error);
      this.#pending.clear();
    });
    return thread;
  }
}
