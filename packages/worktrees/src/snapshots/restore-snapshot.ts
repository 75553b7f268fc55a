import fs from 'node:fs';
import path from 'node:path';
import { findWorkingTree, type GitReader } from '@crewline/git';
import { abridge } from '@crewline/helpers';
import type { Home } from '@crewline/home';
import { BusError, quote } from '@crewline/protocol/wire';
import { aliasOf } from '../agents/local-agents.ts';
import { inspectWorktree, readerFor } from '../changes/inspect-worktree.ts';
import { ABSENT, contentOf, isWithin, lstat } from '../files.ts';
import type { Machine } from '../machine.ts';
import { findSnapshot, layoutOf, type SavedFile, type Snapshot } from './snapshot-store.ts';
import { takeSnapshot } from './take-snapshot.ts';

export interface RestoreOrder {
  id: string;
  /** Files or folders, from the root of the worktree. With none, all that the snapshot holds. */
  paths: string[];
  /** By default the snapshot's own worktree. It is made if it is missing. */
  into?: string;
  /** Write the version that was in the index, for a file that had one. */
  isStaged?: boolean;
  /** The agent that asks, which may not replace another's changes. A person may. */
  agent: string | null;
}

export interface Restored {
  snapshot: Snapshot;
  folder: string;
  restored: string[];
  /** These were already as the snapshot has them. */
  unchanged: string[];
  /** The snapshot of what was replaced, which undoes this. */
  replaced: string | null;
}

interface Version extends SavedFile {
  copy: string;
}

const MAX_NAMED = 10;
const DEFAULT_MODE = 0o644;

/** Each saved file, and whether the worktree has it like that now. */
export function compareSnapshot(
  home: Home,
  id: string,
): { snapshot: Snapshot; files: (SavedFile & { isOnDisk: boolean })[] } {
  const { snapshot, files } = findSnapshot(home, id);
  const { copy } = layoutOf(home, snapshot.id);
  return {
    snapshot,
    files: files.map((file, index) => ({
      ...file,
      isOnDisk: isOnDisk(snapshot.worktree, { ...file, copy: copy(index) }),
    })),
  };
}

/** Writes saved files back, and leaves the index and every other file as they are. A refusal changes nothing. */
export function restoreSnapshot(machine: Machine, order: RestoreOrder): Restored {
  const { snapshot, files } = findSnapshot(machine.home, order.id);
  const folder = order.into ?? snapshot.worktree;
  if (!(lstat(folder)?.isDirectory() ?? order.into !== undefined))
    throw new BusError(
      'snapshot_failed',
      `There is no folder ${folder}, so nothing was restored. Name another with --into.`,
    );

  const { copy } = layoutOf(machine.home, snapshot.id);
  const versions = files.map((file, index): Version => {
    const staged = order.isStaged ? file.staged : undefined;
    return staged
      ? { ...file, ...staged, mode: file.mode || DEFAULT_MODE, copy: copy(index, 'staged') }
      : { ...file, copy: copy(index) };
  });
  const chosen = choose(snapshot, versions, order.paths);
  const differing = chosen.filter((version) => !isOnDisk(folder, version));
  checkWay(folder, differing);
  const tree = findWorkingTree(folder);
  const git = tree && readerFor(machine, tree);
  if (git && order.agent !== null) checkOwners(machine, git, folder, differing, order.agent);

  const entries = differing.map((file) => ({ path: file.path, isDeleted: !isReachable(folder, file.path) }));
  const reason = `before restoring ${snapshot.id}`;
  const about = { worktree: folder, git, reason, agent: aliasOf(order.agent), head: null, branch: null };
  const { snapshot: replaced, skipped } = takeSnapshot(machine, { ...about, entries, keepsAll: true });
  const [unsaved] = skipped;
  if (unsaved) {
    throw new BusError(
      'snapshot_failed',
      `Nothing was restored. ${quote(unsaved.path)} would be replaced, and cannot be saved first, since ${unsaved.why}. Move it away, and run this again.`,
    );
  }
  if (replaced) writeAll(folder, differing, replaced.id);
  const restored = new Set(differing.map((file) => file.path));
  const unchanged = chosen.map((file) => file.path).filter((file) => !restored.has(file));
  return { snapshot, folder, restored: [...restored], unchanged, replaced: replaced?.id ?? null };
}

function choose({ id, skipped }: Snapshot, versions: Version[], paths: string[]): Version[] {
  const matches = (wanted: string, file: string): boolean => wanted === '' || isWithin(wanted, file);
  for (const wanted of paths.filter((each) => !versions.some((file) => matches(each, file.path)))) {
    const why = skipped.find((file) => file.path === wanted)?.why ?? 'it had no uncommitted change then';
    throw new BusError(
      'unknown_snapshot',
      `The snapshot ${id} does not hold ${quote(wanted)}, since ${why}. Nothing was restored. See: crewline snapshot show ${id}`,
    );
  }
  return versions.filter((file) => paths.length === 0 || paths.some((wanted) => matches(wanted, file.path)));
}

function foldersAbove(file: string): string[] {
  const parent = path.dirname(file);
  return parent === '.' ? [] : [...foldersAbove(parent), parent];
}

/** Whether something is at this path, without a link on the way there. */
function isReachable(folder: string, file: string): boolean {
  const isPlain = foldersAbove(file).every((above) => lstat(path.join(folder, above))?.isDirectory());
  return isPlain && lstat(path.join(folder, file)) !== undefined;
}

function isOnDisk(folder: string, { path: file, kind, mode, copy }: Version): boolean {
  const stats = isReachable(folder, file) ? lstat(path.join(folder, file)) : undefined;
  if (kind === 'deleted' || !stats) return kind === 'deleted' && (!stats || stats.isDirectory());
  const isAlike = kind === 'link' ? stats.isSymbolicLink() : stats.isFile() && (stats.mode & 0o777) === mode;
  if (!isAlike || stats.size !== lstat(copy)?.size) return false;
  return contentOf(path.join(folder, file), stats)?.equals(fs.readFileSync(copy)) ?? false;
}

/** A link in place of a folder would lead the write out of the worktree. */
function checkWay(folder: string, versions: Version[]): void {
  const removed = new Set(versions.filter(({ kind }) => kind === 'deleted').map((file) => file.path));
  for (const { path: file } of versions.filter(({ kind }) => kind !== 'deleted')) {
    const notFolder = foldersAbove(file).find((above) => lstat(path.join(folder, above))?.isDirectory() === false);
    if (notFolder !== undefined && removed.has(notFolder)) continue;
    const obstacle = notFolder ?? (lstat(path.join(folder, file))?.isDirectory() ? file : undefined);
    if (obstacle === undefined) continue;
    throw new BusError(
      'snapshot_failed',
      `Nothing was restored, since ${quote(obstacle)} is in the way of the file ${quote(file)}. Move it away, and run this again.`,
    );
  }
}

function checkOwners(machine: Machine, git: GitReader, folder: string, versions: Version[], caller: string): void {
  const wanted = new Set(versions.map((file) => path.join(folder, file.path)));
  const theirs = inspectWorktree(machine, git)
    .record.files.filter((file) => file.state !== 'ended' && wanted.has(path.join(git.tree.root, file.path)))
    // An agent may bring back its own work where another has deleted the file.
    .filter(({ stamp, editors }) => stamp !== ABSENT || !editors.some(({ agent }) => agent === caller))
    .flatMap((file) =>
      file.editors.flatMap(({ agent }) =>
        agent !== null && agent !== caller && machine.live.has(agent)
          ? `${quote(file.path)} (${aliasOf(agent) ?? 'another agent'})`
          : [],
      ),
    );
  if (theirs.length === 0) return;
  throw new BusError(
    'changed_by_other',
    `Nothing was restored, since that would replace another agent's uncommitted changes: ${abridge(theirs, MAX_NAMED)}. Name only your own paths, or restore --into an empty folder.`,
  );
}

function writeAll(folder: string, versions: Version[], replaced: string): void {
  // A deleted file may stand where a saved one needs its folder.
  const inOrder = versions.toSorted((a, b) => Number(b.kind === 'deleted') - Number(a.kind === 'deleted'));
  for (const [done, version] of inOrder.entries()) {
    try {
      writeOne(path.join(folder, version.path), version);
    } catch (error) {
      throw new BusError(
        'snapshot_failed',
        `${quote(version.path)} could not be restored (${(error as Error).message}), after ${done} others were. Correct that, and run this again. The snapshot ${replaced} holds what was there before.`,
      );
    }
  }
}

/** It replaces a link itself, and never the file that the link leads to. */
function writeOne(file: string, { kind, mode, copy }: Version): void {
  if (kind === 'deleted') {
    fs.rmSync(file);
    return;
  }
  const draft = path.join(path.dirname(file), `.crewline-restore-${process.pid}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    if (kind === 'link') fs.symlinkSync(fs.readFileSync(copy), draft);
    else fs.copyFileSync(copy, draft, fs.constants.COPYFILE_EXCL);
    if (kind === 'file') fs.chmodSync(draft, mode);
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
