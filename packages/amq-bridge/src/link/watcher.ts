import fs from 'node:fs';
import path from 'node:path';

/** Watches folders, and remembers by name which have changed. A sweep counts them all as changed. */
export class Watcher {
  /** Some folder could not be watched. */
  isBlind = false;
  readonly #watchers = new Map<string, { ino: number; watcher: fs.FSWatcher }>();
  readonly #quiet = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Whether it may have changed since this was last asked. One that cannot be watched always may have. */
  hasChanged(name: string, locate: () => string | undefined): boolean {
    if (this.#quiet.has(name)) return false;
    const folder = locate();
    if (folder !== undefined && this.#watch(name, folder)) this.#quiet.add(name);
    return true;
  }

  lookAgain(name: string): void {
    this.#quiet.delete(name);
  }

  sweep(): void {
    this.#quiet.clear();
    this.isBlind = false;
  }

  close(): void {
    for (const { watcher } of this.#watchers.values()) watcher.close();
  }

  #forget(name: string): void {
    this.#watchers.get(name)?.watcher.close();
    this.#watchers.delete(name);
  }

  #watch(name: string, folder: string): boolean {
    const changed = (): void => {
      this.#quiet.delete(name);
      this.#onChange();
    };
    const lost = (): void => {
      this.#forget(name);
      changed();
    };
    // A watch ends with its folder, and one that is made in its place often gets the same inode.
    const onEvent = (event: string, file: string | null): void =>
      event === 'rename' && file === path.basename(folder) ? lost() : changed();
    try {
      const { ino } = fs.statSync(folder);
      if (this.#watchers.get(name)?.ino === ino) return true;
      this.#forget(name);
      this.#watchers.set(name, { ino, watcher: fs.watch(folder, onEvent).on('error', lost) });
      return true;
    } catch {
      this.isBlind = true;
      return false;
    }
  }
}
