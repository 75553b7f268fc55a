import fs from 'node:fs';
import path from 'node:path';
import { realPath, type StatusEntry } from '@crewline/git';
import { isKnown } from '@crewline/shell';
import { isWithin, type Editor, type Inspection } from '@crewline/worktrees';
import type { FileKind, Selection } from './effects.ts';

/** An uncommitted change, as it will stand once the earlier commands of a line have run. */
export interface Change {
  path: string;
  kinds: Set<FileKind>;
  /** HEAD lacks the file. */
  isNew: boolean;
  /** As git lists it before the line. Undefined for an ignored file. */
  entry: StatusEntry | undefined;
  editors: Editor[];
  /** An earlier command of the line has committed, stashed or discarded it, unless that command failed. */
  mayBeGone?: boolean;
}

export interface Worktree extends Inspection {
  changes: Change[];
  /** An earlier command of the line changes what git tracks, so git cannot say now what a later one would reach. */
  isIndexChanged: boolean;
}

export function worktreeOf(inspection: Inspection): Worktree {
  const entries = new Map(inspection.status.entries.map((entry) => [entry.path, entry]));
  const changes = inspection.record.files
    .filter(({ state }) => state !== 'ended')
    .map(({ path: file, editors }) => {
      const entry = entries.get(file);
      const kinds = new Set<FileKind>([entry?.kind ?? 'ignored']);
      if (entry?.isDeleted) kinds.add('deleted');
      if (entry?.isStaged) kinds.add('staged').add('tracked');
      return { path: file, kinds, isNew: entry?.isNew ?? true, entry, editors };
    });
  return { ...inspection, changes, isIndexChanged: false };
}

/** Those of the candidates that a command run in this folder reaches. Git is asked only where a prefix cannot tell. */
export function selectFiles(worktree: Worktree, candidates: Change[], selection: Selection, folder: string): Change[] {
  const { kinds, pathspecs = [], replacedFrom, cleanArgs } = selection;
  const { git } = worktree;
  const isOfKind = (change: Change): boolean => kinds.some((kind) => change.kinds.has(kind));
  const possible = candidates.filter((change) => isOfKind(change) || replacedFrom !== undefined);
  if (possible.length === 0) return [];

  const removed = cleanArgs && !worktree.isIndexChanged ? git.wouldClean(cleanArgs, folder) : undefined;
  if (removed) return possible.filter(isAtOrBelow(removed, git.tree.root));

  const matched = matchPathspecs(worktree, possible, pathspecs, folder);
  const others = matched.filter((change) => !isOfKind(change)).map((change) => change.path);
  // A commit that cannot be read yet, such as one that the line is about to fetch, is taken to have none of them.
  const replaced = others.length > 0 && replacedFrom !== undefined ? git.blobsIn(replacedFrom, others) : undefined;
  return matched.filter((change) => isOfKind(change) || replaced?.has(change.path));
}

function isAtOrBelow(places: string[], root: string): (change: Change) => boolean {
  const wanted = new Set(places);
  const isWanted = (file: string): boolean => wanted.has(file) || (file !== '/' && isWanted(path.dirname(file)));
  return (change) => isWanted(path.join(root, change.path));
}

const LITERAL = ':(literal)';

export function matchPathspecs({ git }: Worktree, changes: Change[], pathspecs: string[], folder: string): Change[] {
  const { root } = git.tree;
  if (pathspecs.length === 0 || !pathspecs.every(isKnown)) return changes;
  if (pathspecs.every((spec) => spec.startsWith(LITERAL) || !/^:|[*?[\\]/.test(spec))) {
    const places = pathspecs.map((spec) => path.resolve(folder, spec.replace(LITERAL, '')));
    // An absolute path may lead into the worktree through a link.
    return changes.filter(
      isAtOrBelow(
        places.map((place) => (isWithin(root, place) ? place : realPath(place))),
        root,
      ),
    );
  }
  if (!fs.existsSync(folder)) return changes;
  const matched = git.matching(
    pathspecs,
    folder,
    changes.some(({ kinds }) => kinds.has('ignored')),
  );
  return changes.filter((change) => matched?.has(change.path) ?? true);
}
