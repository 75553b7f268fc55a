import path from 'node:path';
import { findWorkingTree } from '@crewline/git';
import { groupBy } from '@crewline/helpers';
import type { ChangeConflict } from '@crewline/protocol/wire';
import { aliasOf } from '../agents/local-agents.ts';
import { contentOf, lstat, stateOf } from '../files.ts';
import type { Machine } from '../machine.ts';
import type { ChangeRecord } from './change-record.ts';
import { readerFor } from './inspect-worktree.ts';

type Conflict = Omit<ChangeConflict, 'project'>;

/** `none` means that one side no longer differs from their common commit. */
export type Verdict = Conflict['kind'] | 'none';

/** Each trial starts git, and a hook may be waiting. Those that are left over come at the next report. */
const MAX_TRIALS = 25;
const MAX_MERGED_BYTES = 5 * 1024 * 1024;

interface Side {
  record: ChangeRecord;
  agent: string;
  path: string;
  isCommitted: boolean;
}

/**
 * The files that live agents have changed in two worktrees. A change counts after its commit too, for as long as the
 * other worktree lacks it. `earlier` holds the verdicts of the last call, so that no trial is made twice.
 */
export function findConflicts(
  machine: Machine,
  records: readonly ChangeRecord[],
  earlier: Partial<Record<string, Verdict>>,
): { conflicts: Conflict[]; verdicts: Record<string, Verdict>; isComplete: boolean } {
  const sides = records.flatMap((record) => sidesOf(machine, record));
  const verdicts: Record<string, Verdict> = {};
  const found: (Omit<Conflict, 'paths'> & { path: string })[] = [];
  let trials = 0;
  for (const [file, group] of groupBy(sides, (side) => side.path)) {
    for (const [one, other] of group.flatMap((side, at) => group.slice(at + 1).map((next) => [side, next] as const))) {
      if (one.record === other.record || one.agent === other.agent) continue;
      const key = JSON.stringify([file, ...[one, other].map(stateKey)]);
      const kind =
        verdicts[key] ?? earlier[key] ?? (++trials <= MAX_TRIALS ? tryMerge(machine, one, other) : undefined);
      if (kind !== undefined) verdicts[key] = kind;
      if (kind === undefined || kind === 'none') continue;
      const worktrees: Conflict['worktrees'] = [one.record.worktree, other.record.worktree];
      found.push({ agents: [one.agent, other.agent], worktrees, kind, path: file });
    }
  }
  const groups = groupBy(found, ({ agents, worktrees, kind }) => JSON.stringify([agents, worktrees, kind]));
  const conflicts = Array.from(groups.values(), (group) => {
    const [{ agents, worktrees, kind }] = group;
    return { agents, worktrees, kind, paths: group.map((each) => each.path) };
  });
  return { conflicts, verdicts, isComplete: trials <= MAX_TRIALS };
}

function sidesOf({ live }: Machine, record: ChangeRecord): Side[] {
  return record.files
    .filter(({ state }) => state !== 'ignored')
    .flatMap(({ path: file, state, editors }) =>
      editors.flatMap((editor) => {
        const agent = aliasOf(editor.agent);
        return agent !== null && live.has(agent) ? { record, agent, path: file, isCommitted: state === 'ended' } : [];
      }),
    );
}

function stateKey({ record, path: file, isCommitted }: Side): string {
  return [record.head, isCommitted, stateOf(path.join(record.worktree, file)).stamp].join();
}

function tryMerge(machine: Machine, one: Side, other: Side): Verdict {
  const untried = one.isCommitted || other.isCommitted ? 'none' : 'untried';
  const [tree, otherTree] = [one, other].map(({ record }) => findWorkingTree(record.worktree));
  const [head, otherHead] = [one.record.head, other.record.head];
  const files = [one, other].map((side) => path.join(side.record.worktree, side.path));
  if (!tree || !otherTree || head === null || otherHead === null) return untried;
  if (files.some((file) => (lstat(file)?.size ?? 0) > MAX_MERGED_BYTES)) return untried;

  const git = readerFor(machine, tree);
  const base = head === otherHead ? head : git.mergeBase(head, { commit: otherHead, tree: otherTree });
  if (base === undefined) return untried;
  const blob = git.blobsIn(base, [one.path])?.get(one.path);
  const [original, ours, theirs] = [
    blob === undefined ? undefined : git.readBlob(blob),
    ...files.map((file) => contentOf(file)),
  ].map(textOf);

  if (ours === original || theirs === original) return 'none';
  // A squashed or picked commit leaves both sides the same, with no common commit to show for it.
  if (ours === theirs) return one.isCommitted || other.isCommitted ? 'none' : 'overlap';
  if (original === undefined || ours === undefined || theirs === undefined) return 'conflict';
  const bytes = (text: string): Buffer => Buffer.from(text, 'latin1');
  return git.mergesCleanly(bytes(original), bytes(ours), bytes(theirs)) ? 'overlap' : 'conflict';
}

/** Git may keep LF in its objects and write CRLF to the disk. */
function textOf(content: Buffer | undefined): string | undefined {
  return content?.toString('latin1').replaceAll('\r\n', '\n');
}
