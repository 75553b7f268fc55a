import { LIMITS, type Bus, type Input, type NoteLink, type NoteReport, type Output } from '@crewline/protocol/wire';
import type { TaskFolder } from '../folder/task-folder.ts';

/** A note that has gone may be in the middle of a save or a rename for this long. */
const ABSENCE_MS = 800;

type VaultReport = Omit<Input<'reportVault'>, 'name' | 'controller'>;

/** What a controller works with: its folder, its line to the bus, and what the bus has heard of each note. */
export class Desk {
  readonly name: string;
  readonly folder: TaskFolder;
  readonly links = new Map<string, NoteLink>();
  /** The identifier that the bus last heard of in each file. */
  readonly heardIn = new Map<string, string>();
  /** The identifiers that this controller gave, by file, with how the note's text began then. */
  readonly stamped = new Map<string, { identifier: string; opening: string }>();
  /** The identifiers whose assignee did not resolve. */
  readonly refused = new Set<string>();
  /** Since when each identifier has had no file. */
  readonly absent = new Map<string, number>();
  readonly onWrite: (file: string) => void;
  readonly #bus: Bus;
  readonly #as: { name: string; controller: string };

  constructor(bus: Bus, as: { name: string; controller: string }, folder: TaskFolder, onWrite: (file: string) => void) {
    this.name = as.name;
    this.folder = folder;
    this.onWrite = onWrite;
    this.#bus = bus;
    this.#as = as;
  }

  async loadLinks(): Promise<void> {
    this.links.clear();
    this.refused.clear();
    let cursor: string | undefined;
    do {
      const page = await this.#bus.vaultNotes({ ...this.#as, cursor, limit: LIMITS.largestPage });
      for (const link of page.notes) this.#remember(link);
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined);
  }

  work(after?: string): Promise<Output<'vaultWork'>> {
    return this.#bus.vaultWork({ ...this.#as, after });
  }

  async reportVault(report: VaultReport): Promise<void> {
    await this.#bus.reportVault({ ...this.#as, ...report });
  }

  async reportNote(report: NoteReport): Promise<Output<'reportNote'>> {
    const answer = await this.#bus.reportNote({ ...this.#as, ...report });
    if (answer.link) this.#remember(answer.link);
    return answer;
  }

  mayComeBack(identifier: string): boolean {
    return performance.now() - (this.absent.get(identifier) ?? -Infinity) < ABSENCE_MS;
  }

  #remember(link: NoteLink): void {
    this.links.set(link.identifier, link);
    if (link.file !== null) this.heardIn.set(link.file, link.identifier);
    if (link.refusal === null) this.refused.delete(link.identifier);
    else this.refused.add(link.identifier);
  }
}
