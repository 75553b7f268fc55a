import { BusError, type JournalEntry } from '@crewline/protocol';
import type { Store } from '@crewline/store';
import type { Clock } from './clock.ts';

/** What a waiter can be woken for. */
export type Topic =
  | 'any'
  | 'nothing'
  | 'arrivals'
  | 'expiry'
  | 'lease'
  | 'ready task'
  | 'tokens'
  | 'vaults'
  | `crew ${string}`
  | `task ${string}`
  | `reservations ${string}`
  | `agent ${string}`
  | `inbox ${string}`
  | `message ${string}`;

interface Patience {
  timeoutMs?: number;
  signal?: AbortSignal;
}

export const JOURNAL_PAGE = 500;

/** Whether any position is missing between `after` and the last of the entries that were read on from it. */
export function hasGap(after: number, entries: readonly JournalEntry[]): boolean {
  return (entries.at(-1)?.position ?? after) - after > entries.length;
}

function topicsOf(entry: JournalEntry): Topic[] {
  if ('to' in entry) {
    if (entry.type === 'message.imported') return [];
    const inboxes = entry.to.flatMap((alias): Topic[] => [`inbox ${alias}`, `agent ${alias}`]);
    return entry.expires === undefined ? inboxes : [...inboxes, 'expiry'];
  }
  if ('id' in entry) return [`message ${entry.id}`, `agent ${entry.alias}`];
  // A new role or project opens other pools to an agent.
  if ('alias' in entry)
    return [
      `agent ${entry.alias}`,
      ...(/joined|updated|left/.test(entry.type) ? (['ready task', 'arrivals'] as const) : []),
    ];
  if ('task' in entry) {
    const topics: Topic[] = [`task ${entry.task}`, entry.status === 'claimed' ? 'lease' : 'ready task'];
    return entry.vault === undefined ? topics : [...topics, 'vaults'];
  }
  if ('tokenId' in entry) return ['tokens'];
  if ('crew' in entry) return [`crew ${entry.crew}`];
  if (entry.type.startsWith('vault.')) return ['vaults'];
  return 'pattern' in entry ? ['lease', `reservations ${entry.projects.join()}`] : [];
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
  async until(topic: Topic, isDone: () => Promise<boolean>, { timeoutMs, signal }: Patience = {}): Promise<boolean> {
    let wake = (): void => undefined;
    const time = { isUp: false };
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
