/** A note that has gone may be in the middle of a save or a rename for this long. */
const SETTLE_MS = 800;

/** A sync, or `git stash`, takes a note away for longer. Its task is left as it is meanwhile. */
export const DEFAULT_NOTE_GRACE_MS = 5 * 60_000;

/** Since when each note has been gone, or has been an earlier version of itself, by its identifier. */
export class Absences {
  readonly #graceMs: number;
  readonly #since = new Map<string, number>();

  constructor(graceMs: number) {
    this.#graceMs = graceMs;
  }

  get identifiers(): string[] {
    return [...this.#since.keys()];
  }

  /** Does nothing for one that is absent already. */
  begin(identifier: string): void {
    if (!this.#since.has(identifier)) this.#since.set(identifier, performance.now());
  }

  end(identifier: string): void {
    this.#since.delete(identifier);
  }

  clear(): void {
    this.#since.clear();
  }

  isSettling(identifier: string): boolean {
    return this.#ageOf(identifier) < SETTLE_MS;
  }

  mayComeBack(identifier: string): boolean {
    return this.#ageOf(identifier) < this.#graceMs;
  }

  #ageOf(identifier: string): number {
    return performance.now() - (this.#since.get(identifier) ?? -Infinity);
  }
}
