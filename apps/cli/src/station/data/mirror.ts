import {
  FINAL_STATUSES,
  HELD_STATUSES,
  isBusError,
  LIMITS,
  OPERATOR,
  type Bus,
  type Delivery,
  type JournalEntry,
  type Message,
  type MessageSummary,
  type Page,
  type Task,
} from '@crewline/protocol/wire';
import { Slice, type Observer } from './slice.ts';
import { Traffic } from './traffic.ts';

const JOURNAL_KEPT = 500;
const THREAD_PAGE = 50;
const MOST_DETAILS = 20;
/** Of agents, open tasks or reservations. */
const MOST_PAGES = 5;

export interface Letters {
  letters: { message: Message; deliveries: Delivery[] }[];
  hasEarlier: boolean;
}

export type MailEvent = Extract<JournalEntry, { to: string[] }>;

async function allOf<P extends Page, T>(
  ask: (page: { limit: number; cursor?: string }) => Promise<P>,
  pick: (page: P) => T[],
): Promise<T[]> {
  const items: T[] = [];
  for (let pages = 0, cursor: string | null | undefined; pages < MOST_PAGES && cursor !== null; pages++) {
    const page: P = await ask({ limit: LIMITS.largestPage, cursor });
    items.push(...pick(page));
    cursor = page.nextCursor;
  }
  return items;
}

/** The bus as the station shows it. The journal only says what is out of date, so no rule is repeated here. */
export class Mirror {
  isLive = true;
  /** Oldest first. */
  journal: JournalEntry[] = [];
  readonly traffic = new Traffic();
  readonly overview = new Slice(() => this.#bus.overview({}));
  readonly inbox = new Slice(() => this.#bus.inbox({ order: 'priority' }));
  readonly agents = new Slice(() =>
    allOf(
      (page) => this.#bus.agents(page),
      ({ agents }) => agents,
    ),
  );
  readonly threads = new Slice(() => this.#bus.threads({}));
  readonly crews = new Slice(() => this.#bus.crews({}));
  readonly reservations = new Slice(() =>
    allOf(
      (page) => this.#bus.reservations(page),
      ({ reservations }) => reservations,
    ),
  );
  readonly tasks = new Slice(() =>
    allOf(
      (page) => this.#bus.tasks({ ...page, status: ['open', ...HELD_STATUSES] }),
      ({ tasks }) => tasks,
    ),
  );
  readonly finished = new Slice(() => this.#bus.tasks({ status: [...FINAL_STATUSES], newestFirst: true }));
  readonly #bus: Bus;
  readonly #details = new Map<string, Slice<unknown>>();
  #observer: Observer | undefined;
  #isJournalShown = false;

  constructor(bus: Bus) {
    this.#bus = bus;
  }

  /** Whatever the frame then asks for is kept up to date. */
  beginFrame(): void {
    for (const slice of this.#slices()) slice.isShown = false;
    this.#isJournalShown = false;
  }

  showJournal(): JournalEntry[] {
    this.#isJournalShown = true;
    return this.journal;
  }

  refresh(): void {
    for (const slice of this.#slices()) slice.invalidate();
  }

  task(id: string): Task | undefined {
    return this.#detail(`task ${id}`, async () => (await this.#bus.task({ id })).task);
  }

  /** Read or not. Looking marks nothing. */
  mailOf(target: string): MessageSummary[] | undefined {
    return this.#detail(`mail ${target}`, async () => (await this.#bus.inbox({ target, status: 'all' })).messages);
  }

  /** One message, or with it the end of its thread. */
  letters(id: string, isWhole: boolean): Letters | undefined {
    return this.#detail(`letters ${String(isWhole)} ${id}`, async () => {
      const page = isWhole ? await this.#bus.thread({ id, latest: true, limit: THREAD_PAGE }) : undefined;
      const latest = page?.messages ?? [];
      const own = latest.some((message) => message.id === id) ? [] : (await this.#bus.messages({ ids: [id] })).messages;
      const letters = [];
      for (const message of [...own, ...latest])
        letters.push({ message, deliveries: (await this.#bus.receipts({ id: message.id })).deliveries });
      return { letters, hasEarlier: page?.more ?? false };
    });
  }

  /** Until the signal. A lost daemon is waited for, and what happened meanwhile is caught up on. */
  async follow(observer: Observer, onMail: (mail: MailEvent) => void, signal: AbortSignal): Promise<void> {
    const isOutage = (error: unknown): boolean => isBusError(error) && error.code.startsWith('daemon_');
    this.#observer = { onChange: observer.onChange, onError: (error) => isOutage(error) || observer.onError(error) };
    for (const slice of this.#slices()) slice.observer = this.#observer;
    const onLink = (isUp: boolean): void => {
      if (isUp) this.refresh();
      this.isLive = isUp;
      observer.onChange();
    };

    const { position: start } = await this.#bus.journal({});
    for await (const entry of this.#bus.events({ after: Math.max(0, start - JOURNAL_KEPT) }, { signal, onLink })) {
      if (this.journal.push(entry) > 2 * JOURNAL_KEPT) this.journal = this.journal.slice(-JOURNAL_KEPT);
      this.traffic.count(entry.at);
      if (this.#isJournalShown) observer.onChange();
      if (entry.position <= start) continue;
      for (const slice of [...this.#outdatedBy(entry), ...this.#details.values()]) slice.invalidate();
      if (entry.type === 'message.sent' && entry.to.includes(OPERATOR) && entry.from !== OPERATOR) onMail(entry);
    }
  }

  #outdatedBy(entry: JournalEntry): Slice<unknown>[] {
    if ('task' in entry) return [this.tasks, this.finished, this.overview];
    if ('pattern' in entry) return [this.reservations];
    if ('crew' in entry) return [this.crews, this.overview];
    if ('id' in entry) {
      const isOwn = 'to' in entry ? entry.to.includes(OPERATOR) : entry.alias === OPERATOR;
      return [this.agents, this.threads, this.overview, ...(isOwn ? [this.inbox] : [])];
    }
    return 'alias' in entry ? [this.agents, this.overview] : [];
  }

  #detail<T>(key: string, load: () => Promise<T>): T | undefined {
    const slice = (this.#details.get(key) ?? new Slice(load)) as Slice<T>;
    slice.observer = this.#observer;
    // Put last, so that the one that has gone longest unseen is the one to drop.
    this.#details.delete(key);
    this.#details.set(key, slice);
    const [oldest = ''] = this.#details.keys();
    if (this.#details.size > MOST_DETAILS) this.#details.delete(oldest);
    return slice.get();
  }

  #slices(): Slice<unknown>[] {
    const { overview, inbox, agents, threads, crews, reservations, tasks, finished } = this;
    return [overview, inbox, agents, threads, crews, reservations, tasks, finished, ...this.#details.values()];
  }
}
