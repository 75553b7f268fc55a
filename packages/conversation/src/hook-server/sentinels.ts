import type { HarnessAdapter } from '@crewline/harness';
import { detach } from '../hooks/detach.ts';
import type { Host } from '../host.ts';
import { keepWatch } from '../waking/sentinel.ts';
import { introduce, type Introduction } from './introduce.ts';

type Order = Required<Introduction>;

/** The sentinels that run in this process. The bus ends one as soon as another attends for the same harness. */
export class Sentinels {
  readonly #adapter: HarnessAdapter;
  readonly #host: Host;
  readonly #running = new Map<Order, { stopper: AbortController; ended: Promise<void> }>();

  constructor(adapter: HarnessAdapter, host: Host) {
    this.#adapter = adapter;
    this.#host = host;
  }

  start(order: Order): void {
    const stopper = new AbortController();
    const ended = keepWatch(this.#adapter, order.watch, { ...this.#host, env: order.env }, stopper.signal)
      // The next hook learns from the bus that there is none, and starts another.
      .catch(() => undefined)
      .finally(() => {
        stopper.abort();
        this.#running.delete(order);
      });
    this.#running.set(order, { stopper, ended });
  }

  /** Resolves once none is left. */
  async ended(): Promise<void> {
    for (const { ended } of this.#running.values()) await ended;
  }

  /** Offers each to the process that answers the hooks now. */
  async handOver(): Promise<void> {
    for (const order of [...this.#running.keys()]) await introduce(this.#host, order);
  }

  /** Gives each a process of its own. */
  detach(): void {
    for (const { watch, env } of this.#running.keys())
      detach(this.#adapter, '--sentinel', watch, { ...this.#host, env });
  }

  stop(): void {
    for (const { stopper } of this.#running.values()) stopper.abort();
  }
}
