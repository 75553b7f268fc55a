import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { GitReader, StatusEntry } from '@crewline/git';
import { readSettings, type Settings } from '@crewline/home';
import { BusError, toBusError } from '@crewline/protocol/wire';
import { ABSENT, stateOf } from '../files.ts';
import type { Machine } from '../machine.ts';
import { layoutOf, listSnapshots, MEGABYTE, pruneSnapshots, savedFilesOf } from './snapshot-store.ts';
import type { SavedFile, SkippedFile, Snapshot } from './snapshot-store.ts';

export interface SnapshotOrder extends Pick<Snapshot, 'worktree' | 'reason' | 'agent' | 'head' | 'branch'> {
  entries: Pick<StatusEntry, 'path' | 'isDeleted' | 'stagedOnly'>[];
  /** Undefined for a folder outside git. */
  git?: GitReader;
  /** Take none if the worktree's last snapshot has exactly these files. */
  onlyIfChanged?: true;
  /** Remove none to make room, since one is about to be read. */
  keepsAll?: true;
}

export interface TakenSnapshot {
  /** Undefined if there was nothing to save. */
  snapshot: Snapshot | undefined;
  /** All that it lacks. */
  skipped: SkippedFile[];
  /** Those of them that the snapshot before it did not name. */
  newlySkipped: SkippedFile[];
}

const MAX_FILES = 10_000;
const MAX_NAMED = 100;
const PERMISSIONS = 0o777;

/** Two writes within one tick of the disk's clock can leave one stamp, so a stamp this young proves nothing. */
const CLOCK_TICK_MS = 20;

/** Copies uncommitted work into the home. It throws `snapshot_failed`, and then leaves nothing behind. */
export function takeSnapshot(machine: Machine, order: SnapshotOrder): TakenSnapshot {
  if (order.entries.length === 0) return { snapshot: undefined, skipped: [], newlySkipped: [] };
  const id = `s${randomBytes(4).toString('hex')}`;
  const draft = layoutOf(machine.home, `.${id}`);
  try {
    return write(machine, order, id);
  } catch (cause) {
    if (fs.existsSync(draft.folder)) fs.rmSync(draft.folder, { recursive: true, force: true });
    const why = cause instanceof Error ? cause.message : toBusError(cause).message;
    throw new BusError('snapshot_failed', `The snapshot of ${order.worktree} failed (${why}).`);
  }
}

function write(machine: Machine, order: SnapshotOrder, id: string): TakenSnapshot {
  const { home, deadline = Infinity } = machine;
  const { worktree, reason, agent, head, branch, git } = order;
  const at = new Date().toISOString();
  const settings = readSettings(home);
  const { files, skipped } = choose(order, settings);

  const all = listSnapshots(home);
  const last = all.find((snapshot) => snapshot.worktree === worktree);
  const lastFiles = (last && savedFilesOf(home, last.id)) ?? [];
  const isSame = JSON.stringify([files, skipped.length]) === JSON.stringify([lastFiles, last?.skippedCount]);
  if (order.onlyIfChanged && isSame) return { snapshot: undefined, skipped, newlySkipped: [] };

  const draft = layoutOf(home, `.${id}`);
  fs.mkdirSync(draft.folder, { recursive: true, mode: 0o700 });
  const earlier = new Map(lastFiles.map((file, index) => [file.path, { ...file, index }]));
  const saved: SavedFile[] = [];
  let [bytes, addedBytes] = [0, 0];
  for (const file of files) {
    if (Date.now() > deadline) throw new Error('it took too long');
    const [source, copy] = [path.join(worktree, file.path), draft.copy(saved.length)];
    const same = earlier.get(file.path);
    const isSettled =
      last && same?.stamp === file.stamp && stateOf(source).changedAt < Date.parse(last.at) - CLOCK_TICK_MS;
    const isLinked = file.kind !== 'deleted' && isSettled && link(layoutOf(home, last.id).copy(same.index), copy);
    const why = isLinked ? undefined : copyFile(file, source, copy);
    if (why !== undefined) {
      skipped.push({ path: file.path, why });
      continue;
    }
    const staged = file.staged && git?.readBlob(file.staged.blob);
    if (staged) fs.writeFileSync(draft.copy(saved.length, 'staged'), staged);
    bytes += file.size + (staged?.length ?? 0);
    addedBytes += (isLinked ? 0 : file.size) + (staged?.length ?? 0);
    saved.push(file);
  }

  const counts = { fileCount: saved.length, bytes, addedBytes, skippedCount: skipped.length };
  const repository = git?.repository ?? null;
  const snapshot = {
    id,
    at,
    worktree,
    repository,
    reason,
    agent,
    head,
    branch,
    ...counts,
    skipped: skipped.slice(0, MAX_NAMED),
  };
  fs.writeFileSync(draft.listing, JSON.stringify(saved));
  fs.writeFileSync(draft.header, JSON.stringify(snapshot));
  fs.renameSync(draft.folder, layoutOf(home, id).folder);
  if (!order.keepsAll) pruneSnapshots(home, settings, [snapshot, ...all]);
  const named = new Set(last?.skipped.map((file) => file.path));
  return { snapshot, skipped, newlySkipped: snapshot.skipped.filter((file) => !named.has(file.path)) };
}

/** Fills the room with the smallest files first, so that one large file cannot crowd out the source. */
function choose(
  { worktree, entries, git }: SnapshotOrder,
  { snapshots }: Settings,
): { files: SavedFile[]; skipped: SkippedFile[] } {
  const sized = entries.map((entry) => {
    const { stamp, stats } = entry.isDeleted
      ? { stamp: ABSENT, stats: undefined }
      : stateOf(path.join(worktree, entry.path));
    const stagedSize = entry.stagedOnly ? (git?.sizeOf(entry.stagedOnly.blob) ?? 0) : 0;
    return { ...entry, stamp, stats, size: stats?.size ?? 0, stagedSize };
  });
  const [files, skipped]: [SavedFile[], SkippedFile[]] = [[], []];
  let room = (snapshots.totalMegabytes * MEGABYTE) / 4;
  for (const { path: file, isDeleted, stagedOnly, stamp, stats, size, stagedSize } of sized.sort(
    (a, b) => a.size - b.size,
  )) {
    const kind = isDeleted ? 'deleted' : stats?.isSymbolicLink() ? 'link' : stats?.isFile() ? 'file' : undefined;
    if (kind === undefined) skipped.push({ path: file, why: 'it cannot be read as a file' });
    else if (Math.max(size, stagedSize) > snapshots.fileMegabytes * MEGABYTE)
      skipped.push({ path: file, why: `it is larger than ${snapshots.fileMegabytes} MB` });
    else if (size + stagedSize > room || files.length >= MAX_FILES)
      skipped.push({ path: file, why: 'the snapshot was full' });
    else {
      room -= size + stagedSize;
      const staged = stagedOnly && {
        blob: stagedOnly.blob,
        kind: stagedOnly.isLink ? ('link' as const) : ('file' as const),
      };
      files.push({ path: file, kind, mode: (stats?.mode ?? 0) & PERMISSIONS, size, stamp, staged });
    }
  }
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), skipped };
}

/** False if the earlier copy has just been pruned, or the disk has no hard links. */
function link(earlier: string, copy: string): boolean {
  try {
    fs.linkSync(earlier, copy);
    return true;
  } catch {
    return false;
  }
}

/** Gives why this one file could not be read. Trouble with the home fails the whole snapshot. */
function copyFile({ kind }: SavedFile, source: string, copy: string): string | undefined {
  try {
    if (kind === 'link') fs.writeFileSync(copy, fs.readlinkSync(source, 'buffer'));
    if (kind === 'file') fs.copyFileSync(source, copy, fs.constants.COPYFILE_FICLONE);
    return undefined;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'EACCES') return 'it cannot be read as a file';
    throw error;
  }
}
