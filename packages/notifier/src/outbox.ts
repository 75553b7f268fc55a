import type { Need } from '@crewline/protocol/wire';
import { deliver, type DeliveryOptions } from './deliver.ts';
import { digestOf, type Destination } from './destination.ts';
import { notificationOf } from './notification.ts';
import { Pacing } from './pacing.ts';
import { recordHealth } from './state/health.ts';
import { ToldNeeds } from './state/told-needs.ts';

/** One try at one destination. It holds no secret, and no text that an agent wrote. */
export interface Attempt {
  destination: string;
  /** The summary of each need in the notification. */
  needs: string[];
  failure: { cause: string; fix: string } | null;
}

export interface OutboxOptions extends DeliveryOptions {
  /** The address of the bus, if it is remote. */
  url?: string;
  onAttempt: (attempt: Attempt) => void;
  onError: (error: unknown) => void;
}

/** Tells one destination of each need once. A slow or failing destination holds up no other. */
export class Outbox {
  readonly #options: OutboxOptions;
  readonly #told: ToldNeeds;
  readonly #pacing = new Pacing();
  #hadNews = false;
  #sending: Promise<void> | undefined;

  constructor({ id }: Destination, options: OutboxOptions) {
    this.#options = options;
    this.#told = new ToldNeeds(options.home, `${id}.${options.url === undefined ? 'local' : digestOf(options.url)}`);
  }

  /** The attempt that is under way, if any. It never rejects. */
  get sending(): Promise<void> | undefined {
    return this.#sending;
  }

  /**
   * Takes the present needs, once in each round. News waits for one round, so that a burst becomes one notification.
   * Every attempt is made from the present needs, so one that has been settled meanwhile is left out.
   */
  update(destination: Destination, needs: readonly Need[], stationUrl?: string): void {
    const news = needs.filter((need) => !this.#told.has(need));
    const isDue = this.#hadNews && news.length > 0 && this.#pacing.allows(news, performance.now());
    this.#hadNews = news.length > 0;
    if (isDue && !this.#sending) {
      this.#sending = this.#send(destination, news, stationUrl)
        .catch(this.#options.onError)
        .finally(() => (this.#sending = undefined));
    }
    this.#told.prune(needs, Date.now());
    try {
      this.#told.save();
    } catch (error) {
      this.#options.onError(error);
    }
  }

  async #send(destination: Destination, needs: readonly Need[], stationUrl: string | undefined): Promise<void> {
    const { home, signal, onAttempt } = this.#options;
    const notification = notificationOf(needs, destination.text, stationUrl);
    const failure = await deliver(destination, notification, this.#options);
    // Being stopped says nothing about the destination, and the next run sends these again.
    if (failure && signal?.aborted) return;
    if (failure) this.#pacing.failed(failure, performance.now());
    else {
      this.#pacing.sent(needs, performance.now());
      this.#told.add(needs);
      this.#hadNews = false;
    }
    try {
      this.#told.save();
      recordHealth(home, destination, failure);
    } finally {
      onAttempt({
        destination: destination.label,
        needs: notification.needs.map(({ summary }) => summary),
        failure: failure ? { cause: failure.cause, fix: failure.fix } : null,
      });
    }
  }
}
