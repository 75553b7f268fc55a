import { findCheckout } from '@crewline/git';
import { LIMITS, type Bus, type Input, type NoteLink, type NoteReport, type Output } from '@crewline/protocol/wire';
import type { Entry } from '../folder/note-index.ts';
import type { TaskFolder } from '../folder/task-folder.ts';
import type { Absences } from './absences.ts';

/** All that a controller asks of the bus. */
export type VaultBus = Pick<Bus, 'serveVault' | 'vaultNotes' | 'vaultWork' | 'reportVault' | 'reportNote'>;

type VaultReport = Omit<Input<'reportVault'>, 'name' | 'controller'>;

/** What a controller works with: its folder, its line to the bus, and what the bus has heard of each note. */
export class ControllerContext {
  readonly name: string;
  readonly folder: TaskFolder;
  readonly links = new Map<string, NoteLink>();
  /** The identifier that the bus last heard of in each file. */
  readonly heardIn = new Map<string, string>();
  /** The identifiers that this controller gave, by file, with how the note's text began then. */
  readonly stamped = new Map<string, { identifier: string; opening: string }>();
  /** The identifiers whose assignee did not resolve. */
  readonly refused = new Set<string>();
  readonly absent: Absences;
  readonly onWrite: (file: string) => void;
  readonly #bus: VaultBus;
  readonly #as: { name: string; controller: string };

  constructor(
    bus: VaultBus,
    as: { name: string; controller: string },
    folder: TaskFolder,
    absent: Absences,
    onWrite: (file: string) => void,
  ) {
    this.absent = absent;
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
    // A task takes only the start of a long note. One character more shows the bus that it was cut.
    const note = report.note && {
      ...report.note,
      body: report.note.body.slice(0, LIMITS.taskTextLength + 1).toWellFormed(),
    };
    const answer = await this.#bus.reportNote({ ...this.#as, ...report, note });
    if (answer.link) this.#remember(answer.link);
    return answer;
  }

  /** The file of a note that the bus knows, and that has gone too recently to count as deleted. */
  awaitedFile(identifier: string): string | undefined {
    const link = this.links.get(identifier);
    return link?.hasTask && link.file !== null && this.absent.mayComeBack(identifier) ? link.file : undefined;
  }

  /** Git puts back an earlier version of a note, and a write to that would keep it from bringing back the later one. */
  isRevertedByGit({ identifier, state }: Entry): boolean {
    const link = identifier === null ? undefined : this.links.get(identifier);
    return Boolean(link?.file && state && state.steps < link.steps) && this.isInGit;
  }

  get isInGit(): boolean {
    return findCheckout(this.folder.path) !== undefined;
  }

  #remember(link: NoteLink): void {
    this.links.set(link.identifier, link);
    if (link.file !== null) this.heardIn.set(link.file, link.identifier);
    if (link.refusal === null) this.refused.delete(link.identifier);
    else this.refused.add(link.identifier);
  }
}
