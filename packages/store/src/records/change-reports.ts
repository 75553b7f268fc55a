import type { ChangeConflict, FileChange } from '@crewline/protocol';

export interface ChangeReportKey {
  project: string;
  /** The person whose machine it is: a teammate, or the operator. */
  owner: string;
  machine: string;
}

/** What one machine last said of the uncommitted changes in one project. */
export interface ChangeReportRecord extends ChangeReportKey {
  /** By the machine's clock. */
  at: number;
  /** When the bus received the worktrees and conflicts, by its own clock. */
  receivedAt: number;
  worktrees: ReportedWorktree[];
  conflicts: Omit<ChangeConflict, 'project'>[];
  /** Those of the latest notices that the machine asked for, oldest first. */
  noticeIds: string[];
  /** The notices of overlaps that this machine's reports led to, oldest first. */
  told: OverlapNotice[];
}

export interface ReportedWorktree {
  path: string;
  branch: string | null;
  agents: string[];
  changes: Pick<FileChange, 'path' | 'agent' | 'at'>[];
  more: number;
}

/** Mail that told `reader` of files that `other` has changed too. */
export interface OverlapNotice {
  id: string;
  reader: string;
  other: string;
  paths: { path: string; isConflict: boolean }[];
  /** It was found to have been read, so it can no longer be withdrawn. */
  isRead: boolean;
}
