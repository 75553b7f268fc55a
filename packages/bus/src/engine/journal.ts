import { BusError, type JournalEntry } from '@crewline/protocol';
import type { Store } from '@crewline/store';
import type { Clock } from './clock.ts';
import { topicsOf, type Topic } from './event-kinds.ts';

interface WaitOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
}

export const JOURNAL_PAGE = 500;

/** Whether any position is missing between `after` and the last of the entries that were read on from it. */
export function hasGap(after: number, entries: readonly JournalEntry[]): boolean {
  return (entries.at(-1)?.position ?? after) - after > entries.length;
}

/** The one follower of the store's journal. It wakes whoever waits for what an event is about. */
export class Journal {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #stopListening: () => void;
  readonly #waiters = new Map<Topic, Set<() => void>>();
  #position: number;
  #following = Promise.resolve();
  #isDue = false;
  #closed = false;

  constructor(store: Store, clock: Clock, position: number, onError: (error: unknown) => void) {
    this.#store = store;
    this.#clock = clock;
    this.#position = position;
    this.#onError = onError;
    this.#stopListening = store.onCommit(() => {
      if (this.#isDue) return;
      this.#isDue = true;
      this.#following = this.#following.then(() => this.#catchUp()).catch(this.#onError);
    });
  }

  get closed(): boolean {
    return this.#closed;
  }

  /**
   * Asks `isDone` now and after each event of the topic, until it says yes (true), or time runs out or the caller goes
   * away (false). An event that comes while it is being asked is not missed.
   */
  async until(topic: Topic, isDone: () => Promise<boolean>, { timeoutMs, signal }: WaitOptions = {}): Promise<boolean> {
    let wake = (): void => undefined;
    const time = { isUp: timeoutMs === 0 };
    const notify = (): void => wake();
    const cancelTimer =
      timeoutMs === undefined
        ? undefined
        : this.#clock.setTimer(timeoutMs, () => {
            time.isUp = true;
            notify();
          });
    const waiters = this.#waiters.get(topic) ?? new Set();
    this.#waiters.set(topic, waiters.add(notify));
    signal?.addEventListener('abort', notify);

    try {
      for (;;) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        if (this.#closed) throw new BusError('daemon_stopping', 'The daemon is stopping. Try again in a moment.');
        if (await isDone()) return true;
        if (time.isUp || signal?.aborted) return false;
        await woken;
      }
    } finally {
      cancelTimer?.();
      signal?.removeEventListener('abort', notify);
      waiters.delete(notify);
      if (waiters.size === 0) this.#waiters.delete(topic);
    }
  }

  close(): void {
    this.#closed = true;
    this.#stopListening();
    this.#wake(this.#waiters.keys());
  }

  async #catchUp(): Promise<void> {
    this.#isDue = false;
    let entries: JournalEntry[];
    do {
      entries = await this.#store.readJournal(this.#position, JOURNAL_PAGE);
      // Nothing says whom a pruned event was for.
      if (hasGap(this.#position, entries)) this.#wake(this.#waiters.keys());
      this.#position = entries.at(-1)?.position ?? this.#position;
      if (entries.length > 0) this.#wake(new Set(['any', ...entries.flatMap(topicsOf)]));
    } while (entries.length === JOURNAL_PAGE);
  }

  #wake(topics: Iterable<Topic>): void {
    for (const topic of topics) for (const notify of this.#waiters.get(topic) ?? []) notify();
  }
}
