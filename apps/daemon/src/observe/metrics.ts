import type { RunningBus } from '@crewline/bus';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export interface FinishedCall {
  operation: string;
  status: number;
  seconds: number;
  /** It was a stream or asked to wait, so its duration is no latency. */
  wasHeld: boolean;
}

/** What `/metrics` shows. No label holds a name that a user chose. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #registers = [this.#registry];
  readonly #calls = new Counter({
    name: 'crewline_requests_total',
    help: 'Calls that this daemon has answered',
    labelNames: ['operation', 'status'],
    registers: this.#registers,
  });
  readonly #latency = new Histogram({
    name: 'crewline_request_duration_seconds',
    help: 'How long they took, without waits and streams',
    labelNames: ['operation'],
    buckets: SECONDS,
    registers: this.#registers,
  });
  readonly waiters = this.#gauge('crewline_waiters', 'Waits and streams that are open on this daemon');
  readonly #memory = this.#gauge('process_resident_memory_bytes', "This daemon's resident memory");
  readonly #isUp = this.#gauge('crewline_database_up', 'Whether the gauges of the whole bus could be read');
  readonly #ofBus = {
    position: this.#gauge('crewline_journal_position', 'The latest event of the whole bus'),
    unread: this.#gauge('crewline_unread_messages', 'Unread mail in all inboxes'),
    oldestUnreadSeconds: this.#gauge('crewline_oldest_unread_age_seconds', 'The age of the oldest of it'),
    online: this.#gauge('crewline_agents_online', 'Agents and people who are online'),
    daemons: this.#gauge('crewline_daemons', 'Live daemons of this bus'),
  };

  get contentType(): string {
    return this.#registry.contentType;
  }

  record({ operation, status, seconds, wasHeld }: FinishedCall): void {
    this.#calls.inc({ operation, status });
    if (!wasHeld) this.#latency.observe({ operation }, seconds);
  }

  /** This daemon's own figures matter most while its database is away, so that does not fail a scrape. */
  async scrape(running: RunningBus): Promise<string> {
    const vitals = await running.vitals().catch(() => undefined);
    this.#isUp.set(Number(vitals !== undefined));
    for (const [name, gauge] of Object.entries(this.#ofBus)) gauge.set(vitals?.[name as keyof typeof vitals] ?? NaN);
    this.#memory.set(process.memoryUsage.rss());
    return this.#registry.metrics();
  }

  #gauge(name: string, help: string): Gauge {
    return new Gauge({ name, help, registers: this.#registers });
  }
}
