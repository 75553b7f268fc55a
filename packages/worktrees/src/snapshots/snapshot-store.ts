// A snapshot is a folder in the home, with a plain copy of each changed file. Nothing of it is in the repository, so no
// push carries it, and neither `git gc` nor removing the worktree loses it. A file that an earlier snapshot has
// already is a hard link to that copy.
import fs from 'node:fs';
import path from 'node:path';
import type { Home, Settings } from '@crewline/home';
import { BusError, quote } from '@crewline/protocol/wire';
import { lstat, namesIn, readState } from '../files.ts';

export interface Snapshot {
  id: string;
  at: string;
  worktree: string;
  /** The git directory that the worktree shared with its repository's others. */
  repository: string | null;
  reason: string;
  /** Whose command or turn caused it. */
  agent: string | null;
  /** The commit that the worktree was at. */
  head: string | null;
  branch: string | null;
  fileCount: number;
  bytes: number;
  /** What it does not share with the one before it. */
  addedBytes: number;
  /** The first few of the files that it lacks. */
  skipped: SkippedFile[];
  skippedCount: number;
}

export interface SkippedFile {
  path: string;
  why: string;
}

export interface SavedFile {
  path: string;
  /** `deleted` means that the file was not on disk. */
  kind: 'file' | 'link' | 'deleted';
  mode: number;
  size: number;
  stamp: string;
  /** The index had a third version, which is saved too. */
  staged?: { blob: string; kind: 'file' | 'link' };
}

export const MEGABYTE = 1024 * 1024;
const DAY_MS = 24 * 60 * 60_000;
const MAX_SNAPSHOTS = 1000;
const ID = /^[a-z0-9]+$/;

/** Where the parts of a snapshot are. A draft has the same parts, in a folder whose name is no id. */
export function layoutOf(
  home: Home,
  name: string,
): {
  folder: string;
  header: string;
  listing: string;
  copy: (index: number, version?: 'staged') => string;
} {
  const folder = path.join(home.snapshots, name);
  return {
    folder,
    header: path.join(folder, 'snapshot.json'),
    listing: path.join(folder, 'files.json'),
    copy: (index, version) => path.join(folder, version ? `${index}.${version}` : String(index)),
  };
}

/** Newest first. */
export function listSnapshots(home: Home): Snapshot[] {
  return namesIn(home.snapshots)
    .filter((name) => ID.test(name))
    .flatMap((id) => (readState(layoutOf(home, id).header) as Snapshot | undefined) ?? [])
    .sort((a, b) => (a.at < b.at ? 1 : -1));
}

export function findSnapshot(home: Home, given: string): { snapshot: Snapshot; files: SavedFile[] } {
  const id = given.toLowerCase();
  const snapshot = ID.test(id) ? (readState(layoutOf(home, id).header) as Snapshot | undefined) : undefined;
  const files = snapshot && savedFilesOf(home, id);
  if (snapshot && files) return { snapshot, files };
  throw new BusError('unknown_snapshot', `No snapshot has the id ${quote(given)}. See: crewline snapshot list`);
}

export function savedFilesOf(home: Home, id: string): SavedFile[] | undefined {
  return readState(layoutOf(home, id).listing) as SavedFile[] | undefined;
}

const MAX_SEARCHED = 20;

/** The id of the last snapshot before a time that holds all of these paths. */
export function latestSnapshotWith(home: Home, worktree: string, paths: string[], before: number): string | undefined {
  return listSnapshots(home)
    .filter((snapshot) => snapshot.worktree === worktree && Date.parse(snapshot.at) < before)
    .slice(0, MAX_SEARCHED)
    .find(({ id }) => {
      const saved = new Set(savedFilesOf(home, id)?.map((file) => file.path));
      return paths.every((file) => saved.has(file));
    })?.id;
}

/** Removes those past the bounds, oldest first, and gives the rest. `snapshots` are all of them, newest first. */
export function pruneSnapshots(
  home: Home,
  { snapshots: bounds }: Settings,
  snapshots = listSnapshots(home),
): Snapshot[] {
  // The oldest that is kept of a worktree bears its whole size, and each later one what it adds.
  const sharedBytes = new Map<string, number>();
  let total = 0;
  const firstPast = snapshots.findIndex(({ worktree, bytes, addedBytes, at }, index) => {
    total += bytes - (sharedBytes.get(worktree) ?? 0);
    sharedBytes.set(worktree, bytes - addedBytes);
    const isOld = Date.now() - Date.parse(at) > bounds.days * DAY_MS;
    return isOld || index >= MAX_SNAPSHOTS || total > bounds.totalMegabytes * MEGABYTE;
  });
  const kept = firstPast < 0 ? snapshots : snapshots.slice(0, firstPast);

  const keptIds = new Set(kept.map(({ id }) => id));
  const pastIds = new Set(snapshots.slice(kept.length).map(({ id }) => id));
  for (const name of namesIn(home.snapshots).filter((each) => !keptIds.has(each))) {
    const { folder } = layoutOf(home, name);
    // Any other is new, or a draft that a killed process has left.
    const isAbandoned = Date.now() - (lstat(folder)?.mtimeMs ?? Infinity) > DAY_MS;
    if (pastIds.has(name) || isAbandoned) fs.rmSync(folder, { recursive: true, force: true });
  }
  return kept;
}
