import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import {
  isBusError,
  LIMITS,
  OPERATOR,
  type AmqLink,
  type Bus,
  type Crossing,
  type Input,
} from '@crewline/protocol/wire';
import { RootFiles, type Place } from '../root/files.ts';
import { isMessageName, MailRoot } from '../root/layout.ts';
import { AwaitedReceipts } from './awaited-receipts.ts';
import { carryOut } from './carry-out.ts';
import { takeIn } from './take-in.ts';
import { Watcher } from './watcher.ts';

/** For file systems that announce nothing, and for what has failed. */
const SWEEP_MS = 2000;
const LOOK_AGAIN_MS = 250;
/** Of one mailbox, so that a burst holds up no other mail. */
const FILES_A_ROUND = 100;

type Report = Required<Omit<Input<'reportLink'>, 'root' | 'problems'>>;

/** Carries mail between the bus and one root, a round at a time. Whatever a round leaves undone, a later one finds. */
export class Bridge {
  readonly #bus: Bus;
  readonly #root: MailRoot;
  readonly #watcher = new Watcher(() => this.#news.abort());
  /** By what has failed. Each is tried again at the next sweep. */
  readonly #problems = new Map<string, string>();
  readonly #awaited: AwaitedReceipts;
  readonly #prepared = new Set<string>();
  #news = new AbortController();
  #link: AmqLink | undefined;
  #sweptAt = -Infinity;
  #lastCrossing = 0;
  #isUnsettled = false;

  constructor(bus: Bus, root: string) {
    this.#bus = bus;
    this.#root = new MailRoot(new RootFiles(root));
    this.#awaited = new AwaitedReceipts(bus, this.#root);
  }

  async round(): Promise<void> {
    this.#news = new AbortController();
    this.#isUnsettled = false;
    if (performance.now() - this.#sweptAt >= SWEEP_MS) this.#sweep();
    const root = this.#root.files.root;
    const report: Report = { handles: [], written: [], receipts: [], deadLetters: [] };
    let link = (this.#link ??= (await this.#bus.reportLink({ root })).link);

    // A root that is gone is not made anew: it may only be unmounted.
    const isThere = await this.#attempt('root', () => (fs.statSync(`${root}/agents`), true));
    if (isThere) {
      link = await this.#admit(link);
      await this.#prepare(link);
      await this.#carryOut(link, report);
      for (const { handle } of link.mailboxes)
        await this.#attempt(`inbox ${handle}`, () => this.#takeIn(handle, report));
      for (const pair of link.handles)
        await this.#attempt(`receipts ${pair.handle}`, () => this.#findReceipts(pair, report));
    }

    const problems = [...new Set(this.#problems.values())].slice(0, LIMITS.pageSize);
    if (Object.values(report).some((news) => news.length > 0) || problems.join() !== link.problems.join())
      this.#link = (await this.#bus.reportLink({ root, ...report, problems })).link;
  }

  /** Resolves when there may be something to do. */
  async rest(signal: AbortSignal): Promise<void> {
    const ms = this.#isUnsettled || this.#watcher.isBlind ? LOOK_AGAIN_MS : SWEEP_MS;
    const news = this.#news;
    const end = (): void => news.abort();
    signal.addEventListener('abort', end);
    const work = { root: this.#root.files.root, after: this.#lastCrossing, wait: ms / 1000 };
    try {
      // While the root is gone, the work that waits for it must not end the rest.
      if (this.#problems.has('root')) await delay(SWEEP_MS, undefined, { signal: news.signal }).catch(() => undefined);
      else if (!signal.aborted && !news.signal.aborted) await this.#bus.linkWork(work, { signal: news.signal });
    } finally {
      signal.removeEventListener('abort', end);
    }
  }

  /** After a failure of the bus, nothing that was remembered is trusted. */
  forget(): void {
    this.#link = undefined;
    this.#awaited.clear();
    this.#sweep();
  }

  close(): void {
    this.#watcher.close();
  }

  #sweep(): void {
    this.#sweptAt = performance.now();
    this.#lastCrossing = 0;
    this.#problems.clear();
    this.#watcher.sweep();
  }

  /** A fault in one part of the root is a problem to report, and stops no other part. */
  async #attempt<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      const result = await work();
      if (what === 'root') this.#problems.delete(what);
      return result;
    } catch (error) {
      const { syscall, code = '', message } = error as NodeJS.ErrnoException;
      if (syscall === undefined && !isBusError(error, 'invalid_root')) throw error;
      // Without the name of a draft, which is new each time and would make the problem news again.
      const fault = syscall === undefined ? message : `It cannot be used (${code}, at ${what}). Mend that.`;
      this.#problems.set(what, what === 'root' && code === 'ENOENT' ? 'The root is missing. Put it back.' : fault);
      return undefined;
    }
  }

  #hasChanged(place: Place): boolean {
    return this.#watcher.hasChanged(place.join('/'), () => this.#root.files.folder(place));
  }

  /** Tells the bus of new handles, and learns of its new agents. */
  async #admit(link: AmqLink): Promise<AmqLink> {
    const known = new Set([OPERATOR, ...[...link.handles, ...link.mailboxes].map(({ handle }) => handle)]);
    const listed = await this.#attempt('agents', () =>
      this.#hasChanged(['agents']) ? this.#root.mailboxes().handles : [],
    );
    const handles = (listed ?? []).filter((handle) => !known.has(handle)).map((handle) => this.#root.describe(handle));
    const { hasNewcomers } = await this.#bus.linkWork({ root: link.root, after: Number.MAX_SAFE_INTEGER });
    if (handles.length === 0 && !hasNewcomers) return link;

    const { link: admitted, warnings } = await this.#bus.reportLink({ root: link.root, handles });
    for (const warning of warnings) this.#problems.set(warning, warning);
    return (this.#link = admitted);
  }

  async #prepare({ mailboxes }: AmqLink): Promise<void> {
    const fresh = mailboxes.filter(({ handle }) => !this.#prepared.has(handle));
    if (fresh.length === 0) return;
    const isListed = await this.#attempt('meta', () => (this.#root.list(fresh.map(({ handle }) => handle)), true));
    for (const { handle, joined } of fresh) {
      await this.#attempt(`mailbox ${handle}`, () => {
        this.#root.makeMailbox(handle, handle === OPERATOR ? null : joined);
        if (isListed) this.#prepared.add(handle);
      });
    }
  }

  async #carryOut(link: AmqLink, { written }: Report): Promise<void> {
    const { crossings } = await this.#bus.linkWork({ root: link.root, after: this.#lastCrossing });
    const carry = (crossing: Crossing): void => {
      carryOut(this.#root, link, crossing);
      written.push(crossing.number);
      if (crossing.kind === 'receipt') return;
      this.#awaited.add(crossing.to, crossing.id);
      this.#watcher.lookAgain(this.#root.in(crossing.to, 'receipts').join('/'));
    };
    for (const crossing of crossings) {
      await this.#attempt(`mailbox ${crossing.to}`, () => carry(crossing));
      this.#lastCrossing = crossing.number;
    }
  }

  async #takeIn(handle: string, { deadLetters }: Report): Promise<void> {
    const inbox = this.#root.in(handle, 'inbox/new');
    if (!this.#hasChanged(inbox)) return;
    // AMQ cannot write to a mailbox that somebody has removed, so the next round makes it again.
    if (this.#root.files.folder(inbox) === undefined) this.#prepared.delete(handle);
    const whatOf = (name: string): string => `${handle}'s ${JSON.stringify(name)}`;
    const names = [...this.#root.files.names(inbox)]
      .map(({ name }) => name)
      .filter((name) => isMessageName(name) && !this.#problems.has(whatOf(name)));
    if (names.length > FILES_A_ROUND) {
      this.#watcher.lookAgain(inbox.join('/'));
      this.#news.abort();
    }
    for (const name of names.sort().slice(0, FILES_A_ROUND)) {
      const taken = await this.#attempt(whatOf(name), () => takeIn(this.#bus, this.#root, handle, name));
      if (taken?.kind === 'dead') deadLetters.push(taken.news);
      if (taken?.kind !== 'unsettled') continue;
      this.#isUnsettled = true;
      this.#watcher.lookAgain(inbox.join('/'));
    }
  }

  async #findReceipts(pair: AmqLink['handles'][number], { receipts }: Report): Promise<void> {
    if (this.#hasChanged(this.#root.in(pair.handle, 'receipts'))) receipts.push(...(await this.#awaited.collect(pair)));
  }
}
