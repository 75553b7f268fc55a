import { watch, type FSWatcher } from 'node:fs';
import fs from 'node:fs/promises';
import { isNoteName, NoteFiles } from './note-files.ts';
import { NoteIndex } from './note-index.ts';
import { readNote, signatureOf, type Reading } from './read-note.ts';
import { unlessMissing } from './unless-missing.ts';

/** An editor's save is several steps, and is read once they are over. */
const SAVE_MS = 100;
const FILES_AT_ONCE = 64;

/** Sweeps are for file systems that announce nothing, and take at most this share of the time. */
const SWEEP_SHARE = 0.02;
const MIN_SWEEP_PAUSE_MS = 1000;

/** A folder of notes, and an index of it that follows what people save. */
export class TaskFolder {
  readonly path: string;
  readonly index = new NoteIndex();
  readonly #files: NoteFiles;
  readonly #onSave: () => void;
  readonly #announced = new Set<string>();
  readonly #changed = { files: new Set<string>(), identifiers: new Set<string>() };
  #watcher: FSWatcher | undefined;
  #saving: NodeJS.Timeout | undefined;
  #id = '';
  #listedAt = 0n;
  #sweepDue = 0;

  constructor(folder: string, onSave: () => void) {
    this.path = folder;
    this.#files = new NoteFiles(folder);
    this.#onSave = onSave;
  }

  /** Brings the index up to date. Gives what tells this folder from another at its path, and throws if there is none. */
  async refresh(): Promise<string> {
    const { dev, ino, birthtimeNs } = await fs.stat(this.path, { bigint: true });
    const id = `${dev} ${ino} ${birthtimeNs}`;
    if (id !== this.#id) {
      this.#watch();
      this.#sweepDue = 0;
    }
    if (!this.#saving) {
      const files = [...this.#announced];
      this.#announced.clear();
      await inTurns(files, (file) => this.read(file));
    }
    if (performance.now() >= this.#sweepDue) await this.#sweep();
    return (this.#id = id);
  }

  /** For before a note is said not to exist: reads what has been saved this instant, and what went unannounced. */
  async makeSure(): Promise<void> {
    await inTurns([...this.#announced], (file) => this.read(file));
    if ((await fs.stat(this.path, { bigint: true })).ctimeNs !== this.#listedAt) await this.#sweep();
  }

  /** Reads a file as it is now, and has the index follow. */
  async read(file: string): Promise<Reading | undefined> {
    const reading = await readNote(file, this.#files.pathOf(file));
    const before = this.index.get(file);
    if (before && JSON.stringify(before) === JSON.stringify(reading && { ...reading.entry, problem: before.problem }))
      return reading;

    this.index.set(file, reading?.entry);
    if (reading ?? before) this.#changed.files.add(file);
    for (const identifier of [before?.identifier, reading?.entry.identifier])
      if (typeof identifier === 'string') this.#changed.identifiers.add(identifier);
    return reading;
  }

  /** What has changed since this was last asked. */
  takeChanges(): { files: string[]; identifiers: string[] } {
    const changes = { files: [...this.#changed.files], identifiers: [...this.#changed.identifiers] };
    this.#changed.files.clear();
    this.#changed.identifiers.clear();
    return changes;
  }

  close(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    this.#watcher?.close();
  }

  #watch(): void {
    this.close();
    try {
      this.#watcher = watch(this.path, (_event, file) => {
        if (file === null || !isNoteName(file)) return;
        this.#announced.add(file);
        this.#saving ??= setTimeout(() => {
          this.#saving = undefined;
          this.#onSave();
        }, SAVE_MS);
      }).on('error', () => this.#watcher?.close());
    } catch {
      // The system has no watches left. Sweeps find the same changes.
    }
  }

  async #sweep(): Promise<void> {
    const start = performance.now();
    const { ctimeNs } = await fs.stat(this.path, { bigint: true });
    const listed = await this.#files.list();
    const changed: string[] = [];
    await inTurns([...new Set([...listed, ...this.index.files()])], async (file) => {
      const stats = await fs.lstat(this.#files.pathOf(file), { bigint: true }).catch(unlessMissing);
      if ((stats && signatureOf(stats)) !== this.index.get(file)?.signature) changed.push(file);
    });
    const pause = Math.max(MIN_SWEEP_PAUSE_MS, (performance.now() - start) / SWEEP_SHARE);
    await inTurns(changed.sort(), (file) => this.read(file));
    this.#listedAt = ctimeNs;
    this.#sweepDue = performance.now() + pause;
  }
}

async function inTurns(files: readonly string[], work: (file: string) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < files.length; start += FILES_AT_ONCE)
    await Promise.all(files.slice(start, start + FILES_AT_ONCE).map(work));
}
