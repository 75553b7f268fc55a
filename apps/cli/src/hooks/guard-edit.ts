import path from 'node:path';
import { editConflictText, type HookReply } from '@crewline/harness';
import { locateHome, readSettings } from '@crewline/home';
import { toProjectPath } from '@crewline/identity';
import type { Bus, EditConflict } from '@crewline/protocol/wire';
import type { Hook } from './read-hook.ts';

/** What to say to an edit of files that somebody else has reserved, if anything. */
export async function guardEdit(bus: Bus, { event, env, cwd }: Hook): Promise<HookReply | undefined> {
  const { editGuard: policy } = readSettings(locateHome(env));
  if (policy === 'off' || cwd === undefined) return undefined;

  const files = event.files.flatMap((file) => toProjectPath(path.resolve(cwd, file), cwd) ?? []);
  const conflicts: EditConflict[] = [];
  for (const worktree of new Set(files.map((file) => file.worktree))) {
    const paths = [...new Set(files.filter((file) => file.worktree === worktree).map((file) => file.path))];
    conflicts.push(...(await bus.checkEdit({ paths, worktree, policy })).conflicts);
  }
  if (conflicts.length === 0) return undefined;
  const text = editConflictText(conflicts, policy).join('\n');
  return conflicts.some(({ verdict }) => verdict === 'deny') ? { denial: text } : { toAgent: text, toUser: text };
}
