import type { VaultHealth } from '@crewline/protocol/wire';
import type { ControllerContext } from './context.ts';

const AWAY =
  'has gone, or git has put back an earlier version. Its task stays as it is for some minutes, in case it returns.';
const NO_TASK = 'says in_progress, and has no task, so nobody is working on it. Set it to next to make one.';

/** What is wrong with the notes themselves, and where they and the bus disagree. In order of file. */
export function listProblems(context: ControllerContext): VaultHealth['problems'] {
  const { index } = context.folder;
  const reasons = new Map<string, string>();
  for (const identifier of context.absent.identifiers) {
    const file = context.absent.isSettling(identifier) ? undefined : context.awaitedFile(identifier);
    if (file !== undefined) reasons.set(file, AWAY);
  }
  for (const file of index.filesInProgress())
    if (!context.links.get(index.get(file)?.identifier ?? '')?.hasTask) reasons.set(file, NO_TASK);

  const own = index.problems();
  for (const { note } of own) reasons.delete(note);
  const others = [...reasons].map(([note, reason]) => ({ note, reason, isDuplicate: false }));
  return [...own, ...others].sort((a, b) => (a.note < b.note ? -1 : 1));
}
