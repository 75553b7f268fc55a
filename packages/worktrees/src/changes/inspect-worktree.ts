import { GitReader, type Status, type WorkingTree } from '@crewline/git';
import { readCalls } from '../agents/call-log.ts';
import { provisionalName } from '../agents/local-agents.ts';
import type { Machine } from '../machine.ts';
import { readRecord, saveRecord, type ChangeRecord } from './change-record.ts';
import { updateRecord } from './update-record.ts';

/** A worktree as one run of `git status` showed it. */
export interface Inspection {
  git: GitReader;
  status: Status;
  record: ChangeRecord;
}

export function readerFor({ env, deadline }: Machine, tree: WorkingTree): GitReader {
  return new GitReader(tree, env, deadline && Math.max(1, Math.ceil(deadline - Date.now())));
}

/** Brings the record of who changed what up to date. */
export function inspectWorktree(machine: Machine, git: GitReader): Inspection {
  const { env, home, conversations, live } = machine;
  const stored = readRecord(home, git.tree.root);
  const checkedAt = Date.now();
  // If the clock has been set back, the calls since then must still count.
  const before = stored.checkedAt > checkedAt ? { ...stored, checkedAt: 0 } : stored;
  const status = git.status();
  const names = new Map(conversations.map(({ base, agent }) => [provisionalName(base), agent]));
  const record = updateRecord(before, {
    git,
    env,
    status,
    checkedAt,
    calls: readCalls(conversations, before.checkedAt),
    currentName: (agent) => names.get(agent) ?? agent,
    isLive: (agent) => live.has(agent),
  });
  try {
    saveRecord(home, record);
  } catch {
    // The guard must still decide on a full disk. The calls stay in their logs for the next look.
  }
  return { git, status, record };
}

/** Makes one agent's changes in a worktree another's, who takes over its task. Gives the changed files. */
export function transferChanges(machine: Machine, git: GitReader, from: string | null, to: string): string[] {
  const { record } = inspectWorktree(machine, git);
  const files = record.files.map((file) => ({
    ...file,
    editors: file.editors.map((editor) => (from !== null && editor.agent === from ? { ...editor, agent: to } : editor)),
  }));
  saveRecord(machine.home, { ...record, files });
  return files.filter(({ state }) => state === 'changed').map((file) => file.path);
}
