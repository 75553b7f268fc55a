import type { Lease } from './leases.ts';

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
