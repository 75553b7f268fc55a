import path from 'node:path';
import { editConflictText, type HookReply } from '@crewline/harness';
import { locateHome, readSettings } from '@crewline/home';
import { checkoutOf, detectProject, diskIgnoresCase, toProjectPath } from '@crewline/identity';
import type { Caller, EditConflict } from '@crewline/protocol/wire';
import { clientFor } from '../program/session.ts';
import type { Hook } from './read-hook.ts';

/** What to say to an edit of files that somebody else has reserved, if anything. */
export async function guardEdit(caller: Caller, { event, env, cwd }: Hook): Promise<HookReply | undefined> {
  const { editGuard: policy } = readSettings(locateHome(env));
  if (policy === 'off' || cwd === undefined) return undefined;

  // A file is the conversation's project's, and its own checkout's too where the conversation started outside that.
  const pathsIn = new Map<string, Set<string>>();
  for (const file of event.files.map((given) => path.resolve(cwd, given))) {
    for (const folder of [cwd, checkoutOf(file) ?? cwd]) {
      const found = toProjectPath(file, folder, env);
      if (found) pathsIn.set(found.worktree, (pathsIn.get(found.worktree) ?? new Set<string>()).add(found.path));
    }
  }

  const conflicts: EditConflict[] = [];
  for (const [worktree, paths] of pathsIn) {
    // Each project's reservations are on its own bus.
    const bus = clientFor(env, { ...caller, project: detectProject(worktree, env) });
    const edit = { paths: [...paths], worktree, ignoreCase: diskIgnoresCase(worktree), policy };
    conflicts.push(...(await bus.checkEdit(edit)).conflicts);
  }
  if (conflicts.length === 0) return undefined;
  const text = editConflictText(conflicts, policy).join('\n');
  return conflicts.some(({ verdict }) => verdict === 'deny') ? { denial: text } : { toAgent: text, toUser: text };
}
