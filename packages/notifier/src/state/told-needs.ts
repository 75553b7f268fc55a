import type { Home } from '@crewline/home';
import type { Need } from '@crewline/protocol/wire';
import { readState, writeState } from './state-file.ts';

interface Told extends Pick<Need, 'key' | 'kind'> {
  /** When it left the list of needs, in milliseconds since 1970. */
  goneAt?: number;
}

/** A need can leave the list and come back unsettled, as when its agent takes a turn or reconnects. */
const REMEMBER_GONE_MS = 60 * 60_000;

/**
 * The needs of one bus that one destination has been told of. Nothing else has to outlive the process, because what is
 * still to be sent follows from the bus's present needs.
 */
export class ToldNeeds {
  readonly #home: Home;
  readonly #file: string;
  readonly #told: Map<string, Told>;
  #isSaved = true;

  constructor(home: Home, name: string) {
    this.#home = home;
    this.#file = `${name}.told.json`;
    const saved = readState(home, this.#file);
    const entries = (Array.isArray(saved) ? saved : []) as (Told | null)[];
    this.#told = new Map(entries.flatMap((told) => (told ? [[told.key, told]] : [])));
  }

  has({ key }: Need): boolean {
    return this.#told.has(key);
  }

  add(needs: readonly Need[]): void {
    for (const { key, kind } of needs) this.#told.set(key, { key, kind });
    this.#isSaved = false;
  }

  /** Forgets the needs that have been gone for long enough. */
  prune(present: readonly Need[], now: number): void {
    const presentKeys = new Set(present.map(({ key }) => key));
    for (const told of this.#told.values()) {
      const goneAt = presentKeys.has(told.key) ? undefined : (told.goneAt ?? now);
      // A crew's member that is started again and dies again has the same key, and that is news.
      const isOver = goneAt !== undefined && (told.kind === 'died' || now - goneAt >= REMEMBER_GONE_MS);
      if (isOver) this.#told.delete(told.key);
      if (isOver || goneAt !== told.goneAt) this.#isSaved = false;
      told.goneAt = goneAt;
    }
  }

  /** Writes only if something has changed since the last write that succeeded. */
  save(): void {
    if (this.#isSaved) return;
    writeState(this.#home, this.#file, [...this.#told.values()]);
    this.#isSaved = true;
  }
}
