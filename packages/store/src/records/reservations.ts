import type { Lease } from './leases.ts';

export interface ReservationRecord {
  project: string;
  holder: string;
  pattern: string;
  isShared: boolean;
  reason: string | null;
  worktree: string | null;
  /** The holder's disk ignores letter case, so the pattern covers every spelling of its paths. */
  ignoreCase?: boolean;
  lease: Lease;
  createdAt: number;
  /** Each an alias and a path: an edit that was denied or warned of once already. */
  told: string[];
}
