import { duplicateOf, type Entry } from '../folder/note-index.ts';
import type { Note } from '../note/parse-note.ts';
import type { ControllerContext } from './context.ts';

export type Found =
  | { kind: 'note'; file: string; note: Note; entry: Entry }
  /** It is left alone. `problem` completes "The note …". */
  | { kind: 'problem'; file: string; problem: string }
  /** It was there a moment ago. */
  | { kind: 'unsettled' }
  /** It has gone, or git has put back an earlier version, and it is still waited for. */
  | { kind: 'away'; file: string }
  | { kind: 'none' };

/** The one note that has this identifier, as it is on disk now. */
export async function findNote(context: ControllerContext, identifier: string): Promise<Found> {
  const { folder } = context;
  const wasThere = folder.index.filesOf(identifier).length > 0;
  const found = (await lookUp(context, identifier)) ?? (await folder.makeSure(), await lookUp(context, identifier));
  if (found?.kind === 'note' && context.isRevertedByGit(found.entry)) {
    context.absent.begin(identifier);
    return context.absent.mayComeBack(identifier) ? { kind: 'away', file: found.file } : found;
  }
  if (found) {
    context.absent.end(identifier);
    return found;
  }
  if (wasThere) context.absent.begin(identifier);
  if (context.absent.isSettling(identifier)) return { kind: 'unsettled' };

  // A file that is still there, emptied or with its frontmatter spoilt, has not been deleted.
  const file = context.links.get(identifier)?.file ?? '';
  const entry = folder.index.get(file);
  if (entry?.identifier !== null || entry.state?.status !== null)
    return context.awaitedFile(identifier) === undefined ? { kind: 'none' } : { kind: 'away', file };
  const problem = `has lost its frontmatter. Put that back, with the task_identifier ${identifier}, or delete the note.`;
  folder.index.flag(file, problem);
  return { kind: 'problem', file, problem };
}

async function lookUp({ folder, links }: ControllerContext, identifier: string): Promise<Found | undefined> {
  const indexed = folder.index.filesOf(identifier);
  const lastFile = links.get(identifier)?.file;
  const readings = await Promise.all(
    (indexed.length === 0 && lastFile ? [lastFile] : indexed).map(async (file) => ({
      file,
      ...(await folder.read(file)),
    })),
  );
  // A note that does not parse any more has not been deleted, even if its identifier cannot be made out.
  const [first, second] = readings.filter(
    ({ entry }) => entry && (entry.identifier === identifier || (entry.identifier === null && entry.state === null)),
  );
  if (!first?.entry) return undefined;
  const { file, note, entry } = first;
  if (second) return { kind: 'problem', file, problem: duplicateOf(second.file) };
  return note ? { kind: 'note', file, note, entry } : { kind: 'problem', file, problem: entry.problem ?? '' };
}
