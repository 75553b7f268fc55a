import type { Address } from './address.ts';
import { Connection } from './connection.ts';
import type { Timeouts } from './session-settings.ts';
import { unavailable } from './translate-error.ts';

/** A connection that is opened when it is first needed, and again after it has ended. */
export class Line {
  readonly #address: Address;
  readonly #timeouts: Timeouts;
  #connection: Connection | undefined;
  #opening: Promise<Connection> | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  #users = 0;

  constructor(address: Address, timeouts: Timeouts) {
    this.#address = address;
    this.#timeouts = timeouts;
  }

  get users(): number {
    return this.#users;
  }

  /** Beside any other user, so not for a transaction. */
  async use<T>(work: (db: Connection) => Promise<T>): Promise<T> {
    if (this.#isClosed) throw unavailable(this.#address, 'the store is closed');
    this.#users++;
    try {
      return await work(this.#connection?.hasEnded === false ? this.#connection : await this.#open());
    } finally {
      this.#users--;
    }
  }

  useAlone<T>(work: (db: Connection) => Promise<T>): Promise<T> {
    const result = this.#lastTurn.then(() => this.use(work));
    this.#lastTurn = result.catch(() => undefined);
    return result;
  }

  /** Resolves once those who have asked to use it alone have done so. */
  async drained(): Promise<void> {
    await this.#lastTurn;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#opening?.catch(() => undefined);
    await this.#connection?.close();
  }

  #open(): Promise<Connection> {
    return (this.#opening ??= Connection.open(this.#address, this.#timeouts)
      .then((connection) => (this.#connection = connection))
      .finally(() => (this.#opening = undefined)));
  }
}
