import type { NoteState, VaultHealth } from '@crewline/protocol/wire';

/** What is remembered of a file, so that nothing has to be searched for. */
export interface Entry {
  /** Changes whenever the file does. */
  signature: string;
  identifier: string | null;
  /** Null if it cannot be read as a note. */
  state: Omit<NoteState, 'body'> | null;
  hasCounts: boolean;
  hasNotice: boolean;
  /** Completes "The note …". */
  problem: string | null;
}

export const DUPLICATE = 'is a duplicate';

/** Names that some file system takes for one. */
const fold = (file: string): string => file.normalize().toLowerCase();

export class NoteIndex {
  readonly #entries = new Map<string, Entry>();
  readonly #filesByIdentifier = new Map<string, Set<string>>();
  readonly #filesByFoldedName = new Map<string, Set<string>>();
  readonly #troubled = new Set<string>();
  readonly #duplicated = new Set<string>();
  readonly #inProgress = new Set<string>();

  get size(): number {
    return this.#entries.size;
  }

  get identifiedCount(): number {
    return this.#filesByIdentifier.size;
  }

  files(): string[] {
    return [...this.#entries.keys()];
  }

  /** Those that say that their assignee is working on them. */
  filesInProgress(): string[] {
    return [...this.#inProgress];
  }

  get(file: string): Entry | undefined {
    return this.#entries.get(file);
  }

  filesOf(identifier: string): string[] {
    return [...(this.#filesByIdentifier.get(identifier) ?? [])].sort();
  }

  /** The file that has this name, whatever its case and normal form. */
  occupantOf(name: string): string | undefined {
    return [...(this.#filesByFoldedName.get(fold(name)) ?? [])][0];
  }

  /** Without an entry, forgets the file. */
  set(file: string, entry: Entry | undefined): void {
    const before = this.#entries.get(file)?.identifier ?? null;
    if (before !== null) this.#identify(before, file, false);
    if (entry && entry.identifier !== null) this.#identify(entry.identifier, file, true);
    if (entry) this.#entries.set(file, entry);
    else this.#entries.delete(file);
    toggleIn(this.#filesByFoldedName, fold(file), file, entry !== undefined);
    toggle(this.#troubled, file, Boolean(entry?.problem));
    toggle(this.#inProgress, file, entry?.state?.status === 'in_progress' && entry.state.assignee !== '');
  }

  /** It holds until the file changes. */
  flag(file: string, problem: string): void {
    const entry = this.#entries.get(file);
    if (entry) this.set(file, { ...entry, problem });
  }

  /** In order of file. */
  problems(): VaultHealth['problems'] {
    const reasons = new Map([...this.#troubled].map((file) => [file, this.#entries.get(file)?.problem ?? '']));
    for (const identifier of this.#duplicated) {
      const files = this.filesOf(identifier);
      for (const file of files) reasons.set(file, duplicateOf(files[0] === file ? files[1] : files[0]));
    }
    return [...reasons]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([note, reason]) => ({ note, reason, isDuplicate: reason.startsWith(DUPLICATE) }));
  }

  #identify(identifier: string, file: string, isIn: boolean): void {
    toggle(this.#duplicated, identifier, toggleIn(this.#filesByIdentifier, identifier, file, isIn) > 1);
  }
}

export function duplicateOf(other: string | undefined): string {
  return `${DUPLICATE}: ${JSON.stringify(other)} has the same task_identifier. Delete one, or take that key out of it.`;
}

function toggle(set: Set<string>, item: string, isIn: boolean): void {
  if (isIn) set.add(item);
  else set.delete(item);
}

/** Gives how many the key has then. */
function toggleIn(groups: Map<string, Set<string>>, key: string, item: string, isIn: boolean): number {
  const group = groups.get(key) ?? new Set();
  toggle(group, item, isIn);
  if (group.size > 0) groups.set(key, group);
  else groups.delete(key);
  return group.size;
}
