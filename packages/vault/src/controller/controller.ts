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
import type { ControllerContext } from './context.ts';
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
  readonly #context: ControllerContext;
  readonly #place: VaultPlace;
  readonly #signal: AbortSignal;
  /** The notes to exchange with the bus. */
  readonly #pending = new Set<string>();
  /** Undefined until the bus has been asked what it remembers, and again after any failure. */
  #memory: Memory | undefined;
  #isRecovered = false;
  #refusalsTriedAt = performance.now();
  hasWork = true;

  constructor(context: ControllerContext, place: VaultPlace, signal: AbortSignal) {
    this.#context = context;
    this.#place = place;
    this.#signal = signal;
  }

  /** Whether something waits for a save or a rename to end. */
  get isUnsettled(): boolean {
    const { absent } = this.#context;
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
    const { index } = this.#context.folder;
    const problems = listProblems(this.#context);
    return {
      outage: outage && `The folder ${quote(this.#place.taskFolder)} ${outage}`,
      notes: index.identifiedCount,
      problems: problems.slice(0, LIMITS.noteProblems),
      problemCount: problems.length,
    };
  }

  async #work(): Promise<string | null> {
    const context = this.#context;
    const memory = (this.#memory ??= await this.#recall());
    const folderId = await context.folder.refresh();
    if (memory.folderId !== null && this.#looksUnmounted(folderId !== memory.folderId)) {
      this.#isRecovered = false;
      context.absent.clear();
      return 'has none of its open notes. Mount it. If they are really gone, remove the vault and add it again, which cancels their tasks.';
    }
    if (folderId !== memory.folderId) {
      await context.reportVault({ folderId });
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
    const { links, folder } = this.#context;
    if (!isAnother && folder.index.size > 0) return false;
    const open = [...links.values()].filter(({ file, status }) => file !== null && !isTerminalNoteStatus(status));
    return open.length > (isAnother ? 0 : 1) && open.every(({ identifier }) => !folder.index.filesOf(identifier)[0]);
  }

  async #recall(): Promise<Memory> {
    const { folderId } = await this.#context.work();
    if (folderId === null) {
      // Only a vault that is new gets its task folder made. Later on, a missing one is an outage.
      const { mode } = await fs.stat(this.#place.folder);
      if (await fs.mkdir(this.#place.taskFolder, { recursive: true })) await fs.chmod(this.#place.taskFolder, mode);
    }
    await this.#context.loadLinks();
    this.#context.absent.clear();
    this.#isRecovered = false;
    return { folderId };
  }

  /** Takes up where the last controller, or the last failure, left off. */
  async #recover(): Promise<void> {
    const context = this.#context;
    await settleIntent(context, (await context.work()).intent);
    const linked = [...context.links.values()].filter(({ file }) => file !== null).map(({ identifier }) => identifier);
    const files = context.folder.index.files();
    const indexed = files.flatMap((file) => context.folder.index.get(file)?.identifier ?? []);
    await this.#notice(files, [...linked, ...indexed]);
    this.#isRecovered = this.hasWork = true;
  }

  async #notice(files: readonly string[], identifiers: readonly string[]): Promise<void> {
    const context = this.#context;
    const { index } = context.folder;
    for (const identifier of new Set([...identifiers, ...files.flatMap((file) => context.heardIn.get(file) ?? [])])) {
      const link = context.links.get(identifier);
      const entry = index.get(index.filesOf(identifier)[0] ?? '');
      if (entry && !context.isRevertedByGit(entry)) context.absent.end(identifier);
      else context.absent.begin(identifier);
      if (entry && (isNews(link, entry) || (entry.hasNotice && link?.refusal === null))) this.#pending.add(identifier);
      // It may be a problem note that has been mended, and is behind its task.
      this.hasWork ||= link !== undefined;
    }
    for (const file of files) if (!this.#signal.aborted) await identify(context, file);
  }

  async #followFolder(): Promise<void> {
    const context = this.#context;
    // The second pass is for the notes that the first gave an identifier.
    for (let pass = 0; pass < 2; pass++) {
      const { files, identifiers } = context.folder.takeChanges();
      await this.#notice(files, identifiers);
    }
    for (const identifier of context.absent.identifiers) {
      if (context.absent.isSettling(identifier)) continue;
      const file = context.links.get(identifier)?.file;
      // A file that is still there may have lost its frontmatter, which is listed at once.
      if (context.awaitedFile(identifier) !== undefined) {
        if (context.folder.index.get(file ?? '')?.state?.status === null) await findNote(context, identifier);
        continue;
      }
      if (file) await identify(context, file);
      if (file !== undefined) await syncNote(context, identifier);
      context.absent.end(identifier);
    }
    for (const identifier of this.#pending)
      if (!this.#signal.aborted && (await syncNote(context, identifier))) this.#pending.delete(identifier);
  }

  async #retryRefusals(): Promise<void> {
    if (performance.now() - this.#refusalsTriedAt < REFUSAL_RETRY_MS) return;
    const context = this.#context;
    const stillUnknown = new Set<string | undefined>();
    for (const identifier of [...context.refused]) {
      const link = context.links.get(identifier);
      if (stillUnknown.has(link?.assignee)) continue;
      const found = await findNote(context, identifier);
      if (found.kind !== 'note' || found.entry.problem !== null || isNews(link, found.entry)) continue;
      await context.reportNote({ identifier, note: stateOfNote(found.file, found.note) });
      if (context.refused.has(identifier)) stillUnknown.add(link?.assignee);
      else this.#pending.add(identifier);
    }
    this.#refusalsTriedAt = performance.now();
  }

  async #followBus(memory: Memory): Promise<void> {
    const context = this.#context;
    this.hasWork = false;
    const { behind, commands } = await context.work(memory.lastCommand);
    for (const identifier of behind)
      if (this.#signal.aborted || !(await syncNote(context, identifier))) this.#pending.add(identifier);

    for (const { id, command } of commands) {
      this.hasWork = true;
      if (this.#signal.aborted) return;
      if (ownsCommand(context.name, command) && !(await runCommand(context, id, command))) return;
      memory.lastCommand = id;
    }
  }
}
