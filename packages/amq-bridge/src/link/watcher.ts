import fs from 'node:fs';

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

  #watch(name: string, folder: string): boolean {
    const changed = (): void => {
      this.#quiet.delete(name);
      this.#onChange();
    };
    try {
      const { ino } = fs.statSync(folder);
      if (this.#watchers.get(name)?.ino === ino) return true;
      this.#watchers.get(name)?.watcher.close();
      this.#watchers.set(name, { ino, watcher: fs.watch(folder, changed).on('error', changed) });
      return true;
    } catch {
      this.isBlind = true;
      return false;
    }
  }
}
