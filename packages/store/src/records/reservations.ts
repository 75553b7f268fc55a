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
  /** The tasks that its holder held when it was made. It lasts while the holder has any of them. */
  tasks?: number[];
  /** It came with a task, so its pattern is text that another agent chose. */
  isInherited?: boolean;
}

/** A reservation that nobody holds. Its task keeps it for whoever has that task next. */
export type CarriedReservation = Pick<
  ReservationRecord,
  'project' | 'pattern' | 'isShared' | 'reason' | 'ignoreCase' | 'lease'
>;
