import {
  FINAL_STATUSES,
  HELD_STATUSES,
  isBusError,
  isEvent,
  isFinalStatus,
  LIMITS,
  OPERATOR,
  SUBMITTED_STATUSES,
  type Agent,
  type Bus,
  type Delivery,
  type EventOf,
  type JournalEntry,
  type Message,
  type Output,
  type Task,
  type TaskSummary,
} from '@crewline/protocol/wire';
import { allPages } from './all-pages.ts';
import { listSlice } from './list-slice.ts';
import { overviewOf } from './overview.ts';
import { Slice, type Observer, type SliceObserver } from './slice.ts';
import { Traffic } from './traffic.ts';

const JOURNAL_KEPT = 500;
const THREAD_PAGE = 50;
export const MAX_THREADS = 200;
const MAX_DETAILS = 20;
/** Of agents, open tasks or reservations. */
const MAX_PAGES = 20;
export const MAX_ROWS = MAX_PAGES * LIMITS.largestPage;

export interface Letters {
  letters: { message: Message; deliveries: Delivery[] }[];
  /** The index of the letter before which some of the thread is left out. */
  gap: number | undefined;
}

export type MailEvent = EventOf<'message'>;

type AnySlice = Pick<Slice<unknown>, 'observer' | 'isShown' | 'isBehind' | 'invalidate'>;

type Concerns = (entry: JournalEntry) => boolean;

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The bus as the station shows it. The journal only says what is out of date, so no rule is repeated here. */
export class Mirror {
  /** Who is looking: the operator, or a teammate. */
  readonly viewer: string;
  /** Oldest first. */
  journal: JournalEntry[] = [];
  readonly traffic = new Traffic();
  readonly overview = new Slice(() => overviewOf(this.#bus));
  readonly agents = listSlice<Agent>({
    all: async () => {
      const agents = await allPages(
        (page) => this.#bus.agents(page),
        (page) => page.agents,
        MAX_PAGES,
      );
      this.#firstProject = agents[0]?.project;
      return agents;
    },
    some: async (aliases) => (await this.#bus.agents({ aliases })).agents,
    keyOf: ({ alias }) => alias,
    compare: (a, b) =>
      this.#placeOf(a) - this.#placeOf(b) ||
      compareText(a.project ?? '', b.project ?? '') ||
      compareText(a.alias, b.alias),
  });
  readonly threads = new Slice(() => this.#bus.threads({ limit: MAX_THREADS }));
  readonly crews = new Slice(() => this.#bus.crews({}));
  readonly reservations = new Slice(() =>
    allPages(
      (page) => this.#bus.reservations(page),
      ({ reservations }) => reservations,
      MAX_PAGES,
    ),
  );
  readonly changes = new Slice(() => this.#bus.changes({}));
  readonly tasks = listSlice<TaskSummary>({
    all: () =>
      allPages(
        (page) => this.#bus.tasks({ ...page, status: ['open', ...HELD_STATUSES, ...SUBMITTED_STATUSES] }),
        ({ tasks }) => tasks,
        MAX_PAGES,
      ),
    some: async (ids) => (await this.#bus.tasks({ ids })).tasks.filter(({ status }) => !isFinalStatus(status)),
    keyOf: ({ id }) => id,
    compare: (a, b) => a.id.length - b.id.length || compareText(a.id, b.id),
  });
  readonly finished = new Slice(() => this.#bus.tasks({ status: [...FINAL_STATUSES], newestFirst: true }));
  readonly #bus: Bus;
  readonly #details = new Map<string, { slice: Slice<unknown>; isOutdatedBy: Concerns }>();
  /** The bus lists the viewer's own project first, and the people last. */
  #firstProject: string | null | undefined;
  #observer: SliceObserver | undefined;
  #isConnected = true;
  #isAnswering = true;
  #isBehind = false;
  #isJournalShown = false;

  constructor(bus: Bus, viewer: string) {
    this.#bus = bus;
    this.viewer = viewer;
  }

  get isOperator(): boolean {
    return this.viewer === OPERATOR;
  }

  /** Anybody else's agent runs on another machine. */
  isViewers({ owner }: Agent): boolean {
    return (owner ?? OPERATOR) === this.viewer;
  }

  /** A frozen daemon keeps its stream open, and shows only in that it answers nothing. */
  get link(): 'live' | 'silent' | 'lost' {
    if (!this.#isConnected) return 'lost';
    return this.#isAnswering && !this.#isBehind ? 'live' : 'silent';
  }

  /** Whatever the frame then asks for is kept up to date. */
  beginFrame(): void {
    // Those that have gone longest unseen come first.
    for (const [key, { slice }] of this.#details)
      if (this.#details.size > MAX_DETAILS && !slice.isShown) this.#details.delete(key);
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

  /** Any other answer of the bus, which is kept up to date while it is shown. */
  detail<T>(key: string, load: () => Promise<T>, isOutdatedBy: Concerns = () => true): T | undefined {
    const detail = this.#details.get(key) ?? { slice: new Slice<unknown>(load), isOutdatedBy };
    detail.slice.observer = this.#observer;
    this.#details.delete(key);
    this.#details.set(key, detail);
    return detail.slice.get() as T | undefined;
  }

  task(id: string): Task | undefined {
    return this.detail(`task ${id}`, async () => (await this.#bus.task({ id })).task);
  }

  /** Read or not. Looking marks nothing. */
  mailOf(target: string): Output<'inbox'> | undefined {
    return this.detail(`mail ${target}`, () => this.#bus.inbox({ target, status: 'all' }));
  }

  /** One message, or with it the end of its thread. */
  letters(id: string, isWhole: boolean): Letters | undefined {
    return this.detail(`letters ${String(isWhole)} ${id}`, async () => {
      const page = isWhole ? await this.#bus.thread({ id, latest: true, limit: THREAD_PAGE }) : undefined;
      const latest = page?.messages ?? [];
      const own = latest.some((message) => message.id === id) ? [] : (await this.#bus.messages({ ids: [id] })).messages;
      const letters = [];
      for (const message of [...own, ...latest])
        letters.push({ message, deliveries: (await this.#bus.receipts({ id: message.id })).deliveries });
      return { letters, gap: page?.more ? own.length : undefined };
    });
  }

  /** Until the signal. A lost daemon is waited for, and what happened meanwhile is caught up on. */
  async follow(
    observer: Observer,
    onMail: (mail: MailEvent) => void,
    signal: AbortSignal,
    pastEvents = JOURNAL_KEPT,
  ): Promise<void> {
    const isOutage = (error: unknown): boolean =>
      isBusError(error) && error.code.startsWith('daemon_') && error.code !== 'daemon_outdated';
    const hear = (isAnswering: boolean): void => {
      this.#isAnswering = isAnswering;
      this.#isBehind = this.#slices().some(({ isShown, isBehind }) => isShown && isBehind);
      observer.onChange();
    };
    this.#observer = {
      signal,
      onChange: () => hear(true),
      onOverdue: () => hear(false),
      onError: (error) => {
        // A question is kept open, so that the first sign of life is noticed.
        if (isBusError(error, 'daemon_unresponsive')) this.refresh();
        if (!isOutage(error)) observer.onError(error);
      },
    };
    for (const slice of this.#slices()) slice.observer = this.#observer;
    const onLink = (isUp: boolean): void => {
      if (isUp) this.refresh();
      this.#isConnected = isUp;
      observer.onChange();
    };

    const { position: start, prunedUpTo = 0 } = await this.#bus.journal({});
    for await (const entry of this.#bus.events(
      { after: Math.max(prunedUpTo, start - pastEvents) },
      { signal, onLink },
    )) {
      if (this.journal.push(entry) > 2 * JOURNAL_KEPT) this.journal = this.journal.slice(-JOURNAL_KEPT);
      this.traffic.count(entry.at);
      if (this.#isJournalShown) observer.onChange();
      if (entry.position <= start) continue;
      this.#invalidateItems(entry);
      for (const slice of this.#outdatedBy(entry)) slice.invalidate();
      for (const { slice, isOutdatedBy } of this.#details.values()) if (isOutdatedBy(entry)) slice.invalidate();
      if (entry.type === 'message.sent' && entry.to.includes(this.viewer) && entry.from !== this.viewer) onMail(entry);
    }
  }

  #invalidateItems(entry: JournalEntry): void {
    if (isEvent(entry, 'task')) this.tasks.invalidate([entry.task]);
    else if (isEvent(entry, 'message')) this.agents.invalidate([entry.from, ...entry.to]);
    else if (isEvent(entry, 'agent', 'prompt', 'delivery')) this.agents.invalidate([entry.alias]);
  }

  #outdatedBy(entry: JournalEntry): AnySlice[] {
    if (isEvent(entry, 'task')) return [this.finished, this.overview];
    if (isEvent(entry, 'reservation')) return [this.reservations];
    if (isEvent(entry, 'changes')) return [this.changes];
    if (isEvent(entry, 'crew')) return [this.crews, this.overview];
    if (isEvent(entry, 'message', 'delivery')) return [this.threads, this.overview];
    return isEvent(entry, 'agent', 'prompt') ? [this.overview] : [];
  }

  #placeOf({ project }: Agent): number {
    return project === null ? 2 : Number(project !== this.#firstProject);
  }

  #slices(): AnySlice[] {
    const { overview, agents, threads, crews, reservations, changes, tasks, finished } = this;
    return [
      overview,
      agents,
      threads,
      crews,
      reservations,
      changes,
      tasks,
      finished,
      ...[...this.#details.values()].map(({ slice }) => slice),
    ];
  }
}
