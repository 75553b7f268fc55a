import type { Need } from '@crewline/protocol/wire';
import type { Failure } from './channels/failure.ts';

const BURST = 10;
const SUSTAINED_INTERVAL_MS = 60_000;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 5 * 60_000;
const MAX_RETRY_AFTER_MS = 60 * 60_000;

/** Stalls and deaths have a rate limit of their own, so that a flood of mail or prompts never delays one. */
function limitFor(needs: readonly Pick<Need, 'kind'>[]): 'stops' | 'others' {
  return needs.some(({ kind }) => kind === 'stalled' || kind === 'died') ? 'stops' : 'others';
}

/** Decides when one destination may be sent to. Times are in milliseconds on a monotonic clock. */
export class Pacing {
  /** When each rate limit will allow a whole burst again. */
  readonly #fullAt = { stops: 0, others: 0 };
  #failures = 0;
  #retryAt = 0;

  allows(needs: readonly Pick<Need, 'kind'>[], now: number): boolean {
    return now >= this.#retryAt && this.#fullAt[limitFor(needs)] - now <= (BURST - 1) * SUSTAINED_INTERVAL_MS;
  }

  sent(needs: readonly Pick<Need, 'kind'>[], now: number): void {
    const limit = limitFor(needs);
    this.#fullAt[limit] = Math.max(this.#fullAt[limit], now) + SUSTAINED_INTERVAL_MS;
    this.#failures = 0;
  }

  failed({ retryAfterMs = 0 }: Pick<Failure, 'retryAfterMs'>, now: number): void {
    const backoffMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, MAX_RETRY_MS);
    this.#failures += 1;
    this.#retryAt = now + Math.max(backoffMs, Math.min(retryAfterMs, MAX_RETRY_AFTER_MS));
  }
}
