import path from 'node:path';
import { editConflictText, type HookReply } from '@crewline/harness';
import { locateHome, readSettings } from '@crewline/home';
import { checkoutOf, detectProject, diskIgnoresCase, toProjectPath } from '@crewline/identity';
import type { Bus, Caller, EditConflict } from '@crewline/protocol/wire';
import type { Hook } from '../hooks/read-hook.ts';
import { busClient } from '../host.ts';
import { confirmTold } from './confirm-told.ts';

export interface EditVerdict {
  reply: HookReply;
  /** For once the reply has been written out. */
  confirm: () => Promise<void>;
}

/** What to say to an edit of files that somebody else has reserved, if anything. */
export async function guardEdit(caller: Caller, { event, host, env, cwd }: Hook): Promise<EditVerdict | undefined> {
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

  const found: { bus: Bus; conflicts: EditConflict[] }[] = [];
  // Where only the user could be warned before the edit, the model is warned after it.
  const isAfter = event.moment === 'tool';
  const occasion = isAfter ? 'edited' : 'edit';
  for (const [worktree, paths] of pathsIn) {
    // Each project's reservations are on its own bus.
    const bus = busClient(host, { ...caller, project: detectProject(worktree, env) });
    const edit = { paths: [...paths], worktree, ignoreCase: diskIgnoresCase(worktree), policy, confirmsLater: true };
    const { conflicts } = await bus.checkEdit({ ...edit, occasion });
    found.push({ bus, conflicts: conflicts.filter(({ verdict }) => !isAfter || verdict === 'warn') });
  }
  const conflicts = found.flatMap((each) => each.conflicts);
  const isDenied = conflicts.some(({ verdict }) => verdict === 'deny');
  if (conflicts.length === 0) return undefined;
  const text = editConflictText(conflicts).join('\n');
  return {
    reply: isDenied ? { denial: text } : { toAgent: text, toUser: text },
    async confirm() {
      for (const each of found) await confirmTold(each.bus, each.conflicts, occasion);
    },
  };
}
