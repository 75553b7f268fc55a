import path from 'node:path';
import { commonDirectoryOf, findWorkingTree, realFile, realPath } from '@crewline/git';
import { locateHome, readSettings } from '@crewline/home';
import { currentFolder, shellOriginOf } from '@crewline/identity';
import { ago, dateAndTime } from '@crewline/station';
import {
  agentOfShell,
  compareSnapshot,
  findSnapshot,
  isWithin,
  pruneSnapshots,
  restoreSnapshot,
  surveyMachine,
  type Snapshot,
} from '@crewline/worktrees';
import { styled, type Block, type Table } from '../output/view.ts';
import type { Session } from '../program/session.ts';

export interface ListOptions {
  all?: boolean;
  limit?: number;
}

export interface RestoreOptions {
  into?: string;
  staged?: boolean;
}

const DEFAULT_LIMIT = 20;

/** What only the store needs is left out. */
function described({
  id,
  at,
  worktree,
  reason,
  agent,
  head,
  branch,
  fileCount,
  bytes,
  skipped,
  skippedCount,
}: Snapshot): object {
  return { id, at, worktree, reason, agent, head, branch, fileCount, bytes, skipped, skippedCount };
}

export async function listSnapshots({ env, output }: Session, { all, limit }: ListOptions): Promise<void> {
  const home = locateHome(env);
  const tree = all ? undefined : findWorkingTree(currentFolder() ?? '/');
  const repository = tree && commonDirectoryOf(tree.gitDirectory);
  const found = pruneSnapshots(home, readSettings(home)).filter(
    (each) => !repository || each.repository === repository,
  );
  const shown = found.slice(0, limit ?? (output.isJson ? undefined : DEFAULT_LIMIT));
  const table: Table = {
    columns: ['ID', 'TAKEN', 'WORKTREE', 'AGENT', 'FILES', 'REASON'],
    rows: shown.map(({ id, at, worktree, agent, fileCount, skippedCount, reason }) => [
      styled('cyan', id),
      styled('dim', ago(at)),
      path.basename(worktree),
      agent ?? '-',
      `${fileCount}${skippedCount > 0 ? `, lacks ${skippedCount}` : ''}`,
      reason,
    ]),
  };
  const more = found.length - shown.length;
  await output.show({ snapshots: shown.map(described), more }, () =>
    found.length === 0
      ? [repository ? 'No snapshots of this repository. For those of others, add --all.' : 'No snapshots.']
      : [table, ...(more > 0 ? [`And ${more} older. To see them, add: --limit ${found.length}`] : [])],
  );
}

export async function showSnapshot({ env, output }: Session, id: string): Promise<void> {
  const { snapshot, files: saved } = compareSnapshot(locateHome(env), id);
  const files = saved.map(({ path: file, kind, size, staged, isOnDisk }) => ({
    path: file,
    kind,
    size,
    hasStagedVersion: staged !== undefined,
    isOnDisk,
  }));
  const table: Table = {
    columns: ['PATH', 'SAVED', 'NOW'],
    rows: files.map(({ path: file, kind, size, hasStagedVersion, isOnDisk }) => [
      file,
      `${kind === 'file' ? `${size} bytes` : kind}${hasStagedVersion ? ', and a staged version' : ''}`,
      isOnDisk ? styled('dim', 'the same') : styled('bold', 'different'),
    ]),
  };
  await output.show({ snapshot: described(snapshot), files }, () => [
    [styled('cyan', snapshot.id), ` of ${snapshot.worktree}, ${dateAndTime(snapshot.at)}: ${snapshot.reason}`],
    table,
    ...skippedLines(snapshot),
  ]);
}

function skippedLines({ skipped, skippedCount }: Snapshot): Block[] {
  const more = skippedCount - skipped.length;
  return [
    ...skipped.map((file) => `Not saved: ${file.path}, since ${file.why}.`),
    ...(more > 0 ? [`Not saved: ${more} more.`] : []),
  ];
}

export async function restore(
  { env, output }: Session,
  id: string,
  typed: string[],
  options: RestoreOptions,
): Promise<void> {
  const machine = surveyMachine(env);
  const { worktree } = findSnapshot(machine.home, id).snapshot;
  // From outside its worktree, a relative path can only be meant from that worktree's root.
  const here = realPath(currentFolder() ?? worktree);
  const paths = typed
    .map((each) => path.resolve(isWithin(worktree, here) ? here : worktree, each))
    .map((file) => path.relative(worktree, isWithin(worktree, file) ? file : realFile(file)));
  const { snapshot, ...result } = restoreSnapshot(machine, {
    id,
    paths,
    into: options.into === undefined ? undefined : realFile(path.resolve(options.into)),
    isStaged: options.staged,
    agent: agentOfShell(machine, shellOriginOf(env)),
  });
  const { folder, restored, replaced } = result;
  await output.show({ snapshot: described(snapshot), ...result }, () => [
    ...restored.map((file): Block => ['Restored ', styled('cyan', file)]),
    ...(paths.length === 0 ? skippedLines(snapshot) : []),
    replaced === null
      ? `Nothing was changed: ${folder} has these files as the snapshot does.`
      : `That is in ${folder}. To undo it, run: crewline snapshot restore ${replaced}`,
  ]);
}
