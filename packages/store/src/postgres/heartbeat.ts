import { isBusError } from '@crewline/protocol/wire';
import type { Address } from './address.ts';
import type { Connection } from './connection.ts';
import { Line } from './line.ts';
import { beat, removeDaemon } from './tables/daemons.ts';
import { lastPosition } from './tables/journal.ts';

const BEAT_MS = 1000;
const RECONNECT_MS = 250;
/** In case a notification is lost. */
const POLL_MS = 5000;
/** Behind a pooler nobody can listen, so the store asks for the journal's end. */
const POOLED_POLL_MS = 100;

/** A store's standing contact with the others: it says that its daemons live, and hears of their commits. */
export class Heartbeat {
  readonly #line: Line;
  readonly #onError: (error: unknown) => void;
  readonly #daemons = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #connection: Connection | undefined;
  #timer: NodeJS.Timeout | undefined;
  #announced = 0;
  #beatAt = 0;
  #polledAt = 0;
  #isFailing = false;
  #isClosed = false;

  constructor(address: Address, onError: (error: unknown) => void) {
    this.#line = new Line(address, { statementMs: 5000, idleMs: 10_000 });
    this.#onError = onError;
  }

  get daemons(): string[] {
    return [...this.#daemons];
  }

  async start(): Promise<void> {
    await this.#beat();
    this.#schedule();
  }

  async enrol(daemon: string): Promise<() => Promise<void>> {
    const withdraw = async (): Promise<void> => {
      this.#daemons.delete(daemon);
      try {
        await this.#line.useAlone((db) => removeDaemon(db, daemon));
      } catch (error) {
        // Without beats it is soon taken for dead anyway.
        if (!isBusError(error, 'storage_unavailable')) throw error;
      }
    };
    this.#daemons.add(daemon);
    try {
      await this.#beat();
    } catch (error) {
      this.#daemons.delete(daemon);
      throw error;
    }
    return withdraw;
  }

  onCommit(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A store hears of its own commit twice, and tells of it once. */
  announce(position: number): void {
    if (position <= this.#announced) return;
    this.#announced = position;
    this.#hint();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#line.close();
  }

  #hint(): void {
    for (const listener of this.#listeners) listener();
  }

  #beat(): Promise<void> {
    return this.#line.useAlone(async (db) => {
      const isNew = this.#connection !== db;
      if (isNew) {
        this.#announced = 0;
        if (!db.isPooled) await db.listen((position) => this.announce(Number(position)));
        this.#connection = db;
      }
      await beat(db, this.daemons);
      this.#beatAt = performance.now();
      if (!isNew && performance.now() - this.#polledAt < POLL_MS) return;
      this.#polledAt = performance.now();
      this.#hint();
    });
  }

  #schedule(): void {
    const ms = this.#isFailing ? RECONNECT_MS : this.#connection?.isPooled ? POOLED_POLL_MS : BEAT_MS;
    if (!this.#isClosed) this.#timer = setTimeout(() => void this.#tick(), ms).unref();
  }

  async #tick(): Promise<void> {
    try {
      const isPooled = this.#connection?.isPooled;
      if (!isPooled || this.#isFailing || performance.now() - this.#beatAt >= BEAT_MS) await this.#beat();
      if (isPooled) this.announce(await this.#line.useAlone(lastPosition));
      this.#isFailing = false;
    } catch (error) {
      // Once for each outage.
      if (!this.#isFailing && !this.#isClosed) this.#onError(error);
      this.#isFailing = true;
    }
    this.#schedule();
  }
}
