import type { Priority } from '@crewline/format';
import type { TaskStatus } from '@crewline/protocol';
import type { Lease } from './leases.ts';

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
  /** Who last changed its text in its note, if that is not its creator. */
  author?: string;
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
