export const BUCKET_MS = 5000;
const MAX_BUCKETS = 240;

/** How many events there were in each recent stretch of time. */
export class Traffic {
  readonly #counts = new Map<number, number>();

  count(at: string): void {
    const bucket = Math.floor(Date.parse(at) / BUCKET_MS);
    this.#counts.set(bucket, (this.#counts.get(bucket) ?? 0) + 1);
    const [oldest] = this.#counts.keys();
    if (this.#counts.size > MAX_BUCKETS && oldest !== undefined) this.#counts.delete(oldest);
  }

  /** Oldest first, up to now. */
  latest(buckets: number): number[] {
    const last = Math.floor(Date.now() / BUCKET_MS);
    const length = Math.min(buckets, MAX_BUCKETS);
    return Array.from({ length }, (_, index) => this.#counts.get(last - length + 1 + index) ?? 0);
  }
}
