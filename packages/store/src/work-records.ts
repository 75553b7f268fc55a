import type { Priority } from '@crewline/format';
import type { TaskStatus } from '@crewline/protocol';
import type { Audience } from './queries.ts';

/** It runs from the latest of `runsFrom`, its holder's last call and its holder's going away. */
export interface Lease {
  ms: number;
  runsFrom: number;
}

export interface NoteKey {
  vault: string;
  identifier: string;
}

export interface TaskRecord {
  number: number;
  title: string;
  status: TaskStatus;
  priority: Priority;
  labels: string[];
  creator: string;
  /** The teammate who made it, or whose agent did. */
  owner?: string;
  /** An alias, or a pool such as `shop:@all`. */
  target: string;
  /** Those of its creator and its target. */
  projects: string[];
  holder: string | null;
  /** Null unless it is held. */
  lease: Lease | null;
  after: number[];
  /** How many of those are not completed. */
  unmet: number;
  inNote?: NoteKey;
  createdAt: number;
  updatedAt: number;
}

export interface TaskStep {
  at: number;
  by: string;
  status: TaskStatus;
  note: string | null;
}

export interface TaskQuery {
  /** Any of these, or any at all if there are none. */
  statuses: readonly TaskStatus[];
  onlyReady: boolean;
  /** Held by this alias, or open for one of these targets. */
  for?: { alias: string; targets: readonly string[] };
  creator?: string;
  label?: string;
  project?: string;
  visibleTo?: Audience;
  /** The newest first. Then `after` is the number to go on below, or 0. */
  fromEnd?: boolean;
  after: number;
  limit: number;
}

export interface ReservationRecord {
  project: string;
  holder: string;
  pattern: string;
  isShared: boolean;
  reason: string | null;
  worktree: string | null;
  lease: Lease;
  createdAt: number;
  /** Each an alias and a path: an edit that was denied or warned of once already. */
  told: string[];
}

export interface ValueRecord {
  project: string;
  key: string;
  /** Null once deleted. The record stays, so that a revision never comes twice. */
  value: string | null;
  author: string;
  revision: number;
  updatedAt: number;
}
