import fs from 'node:fs/promises';
import {
  isTerminalNoteStatus,
  LIMITS,
  ownsCommand,
  quote,
  type VaultHealth,
  type VaultPlace,
} from '@crewline/protocol/wire';
import { stateOfNote } from '../rules/show-task.ts';
import type { Desk } from './desk.ts';
import { findNote } from './find-note.ts';
import { listProblems } from './list-problems.ts';
import { runCommand } from './run-command.ts';
import { identify, isNews, syncNote } from './sync-note.ts';
import { settleIntent } from './write-note.ts';

/** How often an assignee that did not resolve is tried again, since its agent may have joined. */
const REFUSAL_RETRY_MS = 2000;

interface Memory {
  folderId: string | null;
  /** The last that was dealt with, this vault's or not. */
  lastCommand?: string;
}

/** Keeps one folder and the bus in step, a round at a time. Whatever a round leaves undone, the next one finds. */
export class Controller {
  readonly #desk: Desk;
  readonly #place: VaultPlace;
  readonly #signal: AbortSignal;
  /** The notes to exchange with the bus. */
  readonly #pending = new Set<string>();
  /** Undefined until the bus has been asked what it remembers, and again after any failure. */
  #memory: Memory | undefined;
  #isRecovered = false;
  #refusalsTriedAt = performance.now();
  hasWork = true;

  constructor(desk: Desk, place: VaultPlace, signal: AbortSignal) {
    this.#desk = desk;
    this.#place = place;
    this.#signal = signal;
  }

  /** Whether something waits for a save or a rename to end. */
  get isUnsettled(): boolean {
    const { absent } = this.#desk;
    return this.#pending.size > 0 || absent.identifiers.some((identifier) => absent.isSettling(identifier));
  }

  /** A fault of the folder is an outage. Any other is thrown. */
  async round(): Promise<VaultHealth> {
    let outage: string | null;
    try {
      outage = await this.#work();
    } catch (error) {
      this.#memory = undefined;
      const { syscall, code, message } = error as NodeJS.ErrnoException;
      if (syscall === undefined) throw error;
      outage = code === 'ENOENT' ? 'is missing. Put it back, or mount it.' : `cannot be used (${message}). Mend that.`;
    }
    const { index } = this.#desk.folder;
    const problems = listProblems(this.#desk);
    return {
      outage: outage && `The folder ${quote(this.#place.taskFolder)} ${outage}`,
      notes: index.identifiedCount,
      problems: problems.slice(0, LIMITS.noteProblems),
      problemCount: problems.length,
    };
  }

  async #work(): Promise<string | null> {
    const desk = this.#desk;
    const memory = (this.#memory ??= await this.#recall());
    const folderId = await desk.folder.refresh();
    if (memory.folderId !== null && this.#looksUnmounted(folderId !== memory.folderId)) {
      this.#isRecovered = false;
      desk.absent.clear();
      return 'has none of its open notes. Mount it. If they are really gone, remove the vault and add it again, which cancels their tasks.';
    }
    if (folderId !== memory.folderId) {
      await desk.reportVault({ folderId });
      memory.folderId = folderId;
    }
    if (!this.#isRecovered) await this.#recover();

    await this.#followFolder();
    await this.#retryRefusals();
    if (this.hasWork) await this.#followBus(memory);
    return null;
  }

  /** A folder that was swapped, or emptied of several open notes at once, has more likely gone than been cleared out. */
  #looksUnmounted(isAnother: boolean): boolean {
    const { links, folder } = this.#desk;
    if (!isAnother && folder.index.size > 0) return false;
    const open = [...links.values()].filter(({ file, status }) => file !== null && !isTerminalNoteStatus(status));
    return open.length > (isAnother ? 0 : 1) && open.every(({ identifier }) => !folder.index.filesOf(identifier)[0]);
  }

  async #recall(): Promise<Memory> {
    const { folderId } = await this.#desk.work();
    if (folderId === null) {
      // Only a vault that is new gets its task folder made. Later on, a missing one is an outage.
      const { mode } = await fs.stat(this.#place.folder);
      if (await fs.mkdir(this.#place.taskFolder, { recursive: true })) await fs.chmod(this.#place.taskFolder, mode);
    }
    await this.#desk.loadLinks();
    this.#desk.absent.clear();
    this.#isRecovered = false;
    return { folderId };
  }

  /** Takes up where the last controller, or the last failure, left off. */
  async #recover(): Promise<void> {
    const desk = this.#desk;
    await settleIntent(desk, (await desk.work()).intent);
    const linked = [...desk.links.values()].filter(({ file }) => file !== null).map(({ identifier }) => identifier);
    const files = desk.folder.index.files();
    const indexed = files.flatMap((file) => desk.folder.index.get(file)?.identifier ?? []);
    await this.#notice(files, [...linked, ...indexed]);
    this.#isRecovered = this.hasWork = true;
  }

  async #notice(files: readonly string[], identifiers: readonly string[]): Promise<void> {
    const desk = this.#desk;
    const { index } = desk.folder;
    for (const identifier of new Set([...identifiers, ...files.flatMap((file) => desk.heardIn.get(file) ?? [])])) {
      const link = desk.links.get(identifier);
      const entry = index.get(index.filesOf(identifier)[0] ?? '');
      if (entry && !desk.isRevertedByGit(entry)) desk.absent.end(identifier);
      else desk.absent.begin(identifier);
      if (entry && (isNews(link, entry) || (entry.hasNotice && link?.refusal === null))) this.#pending.add(identifier);
      // It may be a problem note that has been mended, and is behind its task.
      this.hasWork ||= link !== undefined;
    }
    for (const file of files) if (!this.#signal.aborted) await identify(desk, file);
  }

  async #followFolder(): Promise<void> {
    const desk = this.#desk;
    // The second pass is for the notes that the first gave an identifier.
    for (let pass = 0; pass < 2; pass++) {
      const { files, identifiers } = desk.folder.takeChanges();
      await this.#notice(files, identifiers);
    }
    for (const identifier of desk.absent.identifiers) {
      if (desk.absent.isSettling(identifier)) continue;
      const file = desk.links.get(identifier)?.file;
      // A file that is still there may have lost its frontmatter, which is listed at once.
      if (desk.awaitedFile(identifier) !== undefined) {
        if (desk.folder.index.get(file ?? '')?.state?.status === null) await findNote(desk, identifier);
        continue;
      }
      if (file) await identify(desk, file);
      if (file !== undefined) await syncNote(desk, identifier);
      desk.absent.end(identifier);
    }
    for (const identifier of this.#pending)
      if (!this.#signal.aborted && (await syncNote(desk, identifier))) this.#pending.delete(identifier);
  }

  async #retryRefusals(): Promise<void> {
    if (performance.now() - this.#refusalsTriedAt < REFUSAL_RETRY_MS) return;
    const desk = this.#desk;
    const stillUnknown = new Set<string | undefined>();
    for (const identifier of [...desk.refused]) {
      const link = desk.links.get(identifier);
      if (stillUnknown.has(link?.assignee)) continue;
      const found = await findNote(desk, identifier);
      if (found.kind !== 'note' || found.entry.problem !== null || isNews(link, found.entry)) continue;
      await desk.reportNote({ identifier, note: stateOfNote(found.file, found.note) });
      if (desk.refused.has(identifier)) stillUnknown.add(link?.assignee);
      else this.#pending.add(identifier);
    }
    this.#refusalsTriedAt = performance.now();
  }

  async #followBus(memory: Memory): Promise<void> {
    const desk = this.#desk;
    this.hasWork = false;
    const { behind, commands } = await desk.work(memory.lastCommand);
    for (const identifier of behind)
      if (this.#signal.aborted || !(await syncNote(desk, identifier))) this.#pending.add(identifier);

    for (const { id, command } of commands) {
      this.hasWork = true;
      if (this.#signal.aborted) return;
      if (ownsCommand(desk.name, command) && !(await runCommand(desk, id, command))) return;
      memory.lastCommand = id;
    }
  }
}
