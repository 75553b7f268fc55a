import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '@crewline/helpers';
import { writeAtomically, type Home } from '@crewline/home';
import { namesIn, readState } from '../files.ts';

export interface Editor {
  /** Null if nobody knows who it was. */
  agent: string | null;
  at: number;
  /** Its command ran at the time, and did not name the file. */
  isInferred?: true;
}

export interface ChangedFile {
  path: string;
  /** An entry that has ended is kept for a while, since its change may come back or conflict at a merge. */
  state: 'changed' | 'ignored' | 'ended';
  editors: Editor[];
  stamp: string;
  /** Of its content, so that a write of the same bytes makes nobody an editor. */
  digest?: string;
}

/** One agent's uncommitted changes were ended by another. */
export interface Ending {
  id: string;
  kind: 'committed' | 'discarded';
  agent: string;
  by: string;
  paths: string[];
  at: number;
}

/** Who has changed what in one worktree. */
export interface ChangeRecord {
  worktree: string;
  /** When git was asked. Calls that ended before this have been taken into account. */
  checkedAt: number;
  head: string | null;
  branch: string | null;
  files: ChangedFile[];
  endings: Ending[];
}

const EXTENSION = '.changes';

function recordFile(home: Home, worktree: string): string {
  return path.join(home.worktrees, `${path.basename(worktree).slice(0, 40)}-${shortHash(worktree)}${EXTENSION}`);
}

export function readRecord(home: Home, worktree: string): ChangeRecord {
  const stored = readState(recordFile(home, worktree)) as ChangeRecord | undefined;
  if (stored?.worktree === worktree) return stored;
  return { worktree, checkedAt: 0, head: null, branch: null, files: [], endings: [] };
}

/** It takes no lock. If an older look does win a race, the next one reads the same calls again and makes up for it. */
export function saveRecord(home: Home, record: ChangeRecord): void {
  const { checkedAt } = readRecord(home, record.worktree);
  if (checkedAt > record.checkedAt && checkedAt <= Date.now()) return;
  writeAtomically(recordFile(home, record.worktree), JSON.stringify(record));
}

/** Those of worktrees that still exist. The others are removed. */
export function listRecords(home: Home): ChangeRecord[] {
  return namesIn(home.worktrees)
    .filter((name) => name.endsWith(EXTENSION))
    .flatMap((name) => {
      const record = readState(path.join(home.worktrees, name)) as ChangeRecord | undefined;
      if (record && fs.existsSync(path.join(record.worktree, '.git'))) return record;
      fs.rmSync(path.join(home.worktrees, name), { force: true });
      return [];
    });
}
