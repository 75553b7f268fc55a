import { editConflictText } from '@crewline/harness';
import { locateHome, readSettings } from '@crewline/home';
import { detectPlace, diskIgnoresCase, Git } from '@crewline/identity';
import { BusError, LIMITS, toBusError, type EditConflict } from '@crewline/protocol/wire';
import type { Session } from '../program/session.ts';
import { confirmTold } from './confirm-told.ts';

export async function checkCommit(session: Session): Promise<void> {
  const { env, output } = session;
  const policy = readSettings(locateHome(env)).editGuard;
  if (policy === 'off') return output.show({ checked: false, conflicts: [] }, () => []);

  const git = new Git(env);
  const { worktree } = detectPlace(git.worktree());
  const ignoreCase = diskIgnoresCase(worktree);
  const staged = stagedPaths(git);
  // Being told at an edit, or at an earlier commit, does not let this one through.
  const occasion = `commit ${git.ask('rev-parse', '--verify', '--quiet', 'HEAD') ?? ''}`;
  const conflicts: EditConflict[] = [];
  let checked = true;
  try {
    for (let start = 0; start < staged.length; start += LIMITS.largestPage) {
      const paths = staged.slice(start, start + LIMITS.largestPage);
      const edit = { paths, worktree, ignoreCase, policy, occasion, confirmsLater: true };
      conflicts.push(...(await session.bus.checkEdit(edit)).conflicts);
    }
  } catch (error) {
    // Reservations are advisory, so trouble with the bus must not keep anybody from committing.
    checked = false;
    await output.note(`crewline: This commit was not checked for reserved files. ${toBusError(error).message}`);
  }

  if (conflicts.length > 0 && !output.isJson) {
    for (const line of editConflictText(conflicts, policy)) await output.note(line);
  }
  // If this fails, they are only told again.
  if (conflicts.length > 0) await confirmTold(session.bus, conflicts, occasion).catch(() => undefined);
  if (conflicts.some(({ verdict }) => verdict === 'deny')) {
    throw new BusError('reserved', 'This commit has reserved files. Ask their holder, or leave them out.', {
      conflicts,
    });
  }
  await output.show({ checked, conflicts }, () => []);
}

/** Without rename detection, a rename is a deletion and an addition, so both of its sides count. */
function stagedPaths(git: Git): string[] {
  return git
    .run(
      '-c',
      'diff.relative=false',
      'diff',
      '--cached',
      '--name-only',
      '--no-renames',
      '--ignore-submodules=none',
      '-z',
    )
    .split('\0')
    .filter((path) => path !== '')
    .map((path) => path.normalize('NFC'));
}
