/** Numbers that pruning keeps about itself. Each starts at 0. */
export interface PruningMarks {
  /** The highest position that has left the journal. Some events before it may remain. */
  prunedUpTo: number;
  messagesPruned: number;
  /** When a daemon last took on the retention job. */
  retentionAt: number;
}

/** What decides whether a message may go. */
export interface SurveyedMessage {
  position: number;
  id: string;
  thread: string;
  refs: string[];
  bodyBytes: number;
  /** When it was stored, or any of its deliveries last moved. */
  touchedAt: number;
  /** A recipient who has not left has yet to read or acknowledge it, or its expiry or a crossing waits. */
  isPending: boolean;
}

export interface SurveyedEvent {
  position: number;
  at: number;
  /** It is the event of a message that is still stored. */
  hasMessage: boolean;
}

/** Messages and events by position, and the others by number. */
export type Prunable = 'messages' | 'tasks' | 'vaultCommands' | 'events';

/** What is kept only so that a request or a file is known again: idempotency keys, and the ids of pruned mail. */
export type Tombstones = 'requestKeys' | 'prunedIds';

/** The names after `after`, in byte order and up to `upTo`, that were stored at the cutoff or earlier. */
export interface TombstoneRange {
  what: Tombstones;
  after: string;
  upTo: string;
  cutoff: number;
}
