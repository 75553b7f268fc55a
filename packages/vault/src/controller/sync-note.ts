import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isTerminalNoteStatus, type NoteDue, type NoteLink } from '@crewline/protocol/wire';
import type { Entry } from '../folder/note-index.ts';
import { editNote } from '../note/edit-note.ts';
import { NoteError } from '../note/note-error.ts';
import { resetCounters } from '../rules/counters.ts';
import { asFileName, fileNamesFor } from '../rules/create-note.ts';
import { showTask, stateOfNote } from '../rules/show-task.ts';
import { addNote } from './add-note.ts';
import type { ControllerContext } from './context.ts';
import { findNote, type Found } from './find-note.ts';
import { writeNote } from './write-note.ts';

/** A note that changes under this many tries in a row is left for the next round. */
export const MAX_TRIES = 10;

const OPENING_LENGTH = 20;

type State = NonNullable<Entry['state']>;

const asksForTask = ({ status, assignee }: State): boolean => status === 'next' && assignee !== '';

/** Whether a note says something that the bus should know and does not. The controller's own writes never do. */
export function isNews(link: NoteLink | undefined, { state, hasCounts }: Pick<Entry, 'state' | 'hasCounts'>): boolean {
  if (!state?.status) return false;
  // A parked note is remembered, so that its counters are reset even if it is assigned while nobody is watching.
  if (!link) return asksForTask(state) || (state.assignee === '' && hasCounts);
  const fields = ['file', 'status', 'assignee', 'after', 'priority', 'digest', 'steps'] as const;
  return fields.some((field) => !isDeepStrictEqual(state[field], link[field]));
}

/** Gives an identifier to a note that asks for a task. */
export async function identify(context: ControllerContext, file: string): Promise<void> {
  const isUnidentified = (entry: Entry | undefined): entry is Entry & { state: State } =>
    entry?.identifier === null && entry.problem === null && entry.state !== null && asksForTask(entry.state);
  if (!isUnidentified(context.folder.index.get(file))) return;
  // Git may have put back a version from before the note had its identifier.
  if (context.awaitedFile(context.heardIn.get(file) ?? '') === file && context.isInGit) return;
  const { entry, note } = (await context.folder.read(file)) ?? {};
  if (!note || !isUnidentified(entry)) return;

  const { body } = stateOfNote(file, note);
  const identifier = lostIdentifier(context, file, body) ?? randomUUID();
  context.stamped.set(file, { identifier, opening: body.slice(0, OPENING_LENGTH) });
  const set = { task_identifier: identifier };
  await flaggingFaults(context, file, () => writeNote(context, { file, before: note, after: editNote(note, { set }) }));
}

/** An editor that never saw the identifier saves the note without it. Another note under the same name starts otherwise. */
function lostIdentifier({ stamped, links, folder }: ControllerContext, file: string, body: string): string | undefined {
  const { identifier = '', opening = '' } = stamped.get(file) ?? {};
  const link = links.get(identifier);
  if (link?.file !== file || folder.index.filesOf(identifier).length > 0) return undefined;
  return (opening === '' ? !isTerminalNoteStatus(link.status) : body.startsWith(opening)) ? identifier : undefined;
}

/** Tells the bus how a note stands, and writes into it what it lacks of its task. False if it must be tried later. */
export async function syncNote(context: ControllerContext, identifier: string): Promise<boolean> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const found = await findNote(context, identifier);
    if (found.kind === 'unsettled') return false;
    if (found.kind === 'problem' || found.kind === 'away') return true;
    if (found.kind === 'note') {
      if (await flaggingFaults(context, found.file, () => exchange(context, identifier, found))) return true;
      continue;
    }
    const { due } = await context.reportNote({ identifier, note: null });
    if (!due?.draft) return true;
    await addNote(context, creationOf(identifier, due.draft));
  }
  return false;
}

async function exchange(
  context: ControllerContext,
  identifier: string,
  found: Extract<Found, { kind: 'note' }>,
): Promise<boolean> {
  const { file, note: before, entry } = found;
  const state = stateOfNote(file, before);
  // It is listed as a problem, and its task goes on meanwhile.
  if (state.status === null) return true;
  if (context.links.get(identifier)?.assignee === '' && state.assignee !== '' && entry.hasCounts) {
    await writeNote(context, { file, before, after: resetCounters(before) });
    return false;
  }

  const { link, due } = await context.reportNote({ identifier, note: state });
  const after = showTask(before, due, link?.refusal ?? null);
  const receipt = due ? { identifier, note: stateOfNote(file, after), shown: due.shown } : undefined;
  return writeNote(context, { file, before, after, receipt });
}

function creationOf(
  taskIdentifier: string,
  { title, body, assignee }: NonNullable<NoteDue['draft']>,
): Parameters<typeof addNote>[1] {
  const command = { operation: 'create-task', taskIdentifier, title: asFileName(title), body } as const;
  const isNamedByTitle = fileNamesFor(command)[0] === `${title.normalize()}.md`;
  return { ...command, frontmatter: { ...(!isNamedByTitle && { title }), status: 'next', assignee } };
}

/** A note that cannot take a write becomes a problem note, and there is nothing more to try (true). */
async function flaggingFaults(
  context: ControllerContext,
  file: string,
  work: () => Promise<boolean>,
): Promise<boolean> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof NoteError)) throw error;
    context.folder.index.flag(file, error.message);
    return true;
  }
}
