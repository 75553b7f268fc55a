import { Repository } from '@crewline/git';
import { editConflictText } from '@crewline/harness';
import { locateHome, readSettings, type Environment } from '@crewline/home';
import { detectPlace, diskIgnoresCase } from '@crewline/identity';
import { LIMITS, toBusError, type Bus, type EditConflict } from '@crewline/protocol/wire';
import { confirmTold } from './confirm-told.ts';

interface CommitCheck {
  /** False if the guard is off, or the bus could not be asked. */
  checked: boolean;
  /** Why the bus could not be asked. Reservations are advisory, so that keeps nobody from committing. */
  failure?: string;
  conflicts: EditConflict[];
  /** The conflicts in words. */
  lines: string[];
  /** Call this once the conflicts have been shown. If it fails, they are only told again. */
  confirm: () => Promise<void>;
}

/** Checks the files that are staged in the current folder's worktree against the reservations. */
export async function checkCommit(env: Environment, connect: () => Bus): Promise<CommitCheck> {
  const policy = readSettings(locateHome(env)).editGuard;
  if (policy === 'off') return { checked: false, conflicts: [], lines: [], confirm: async () => undefined };

  const repository = new Repository(env);
  const { worktree } = detectPlace(repository.worktree());
  const ignoreCase = diskIgnoresCase(worktree);
  const staged = repository.stagedPaths();
  // Being told at an edit, or at an earlier commit, does not let this one through.
  const occasion = `commit ${repository.head() ?? ''}`;

  const conflicts: EditConflict[] = [];
  let failure: string | undefined;
  try {
    for (let start = 0; start < staged.length; start += LIMITS.largestPage) {
      const paths = staged.slice(start, start + LIMITS.largestPage);
      const edit = { paths, worktree, ignoreCase, policy, occasion, confirmsLater: true };
      conflicts.push(...(await connect().checkEdit(edit)).conflicts);
    }
  } catch (error) {
    failure = toBusError(error).message;
  }
  return {
    checked: failure === undefined,
    failure,
    conflicts,
    lines: conflicts.length > 0 ? editConflictText(conflicts) : [],
    async confirm() {
      if (conflicts.length > 0) await confirmTold(connect(), conflicts, occasion).catch(() => undefined);
    },
  };
}
