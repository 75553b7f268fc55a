import type { AmqCopy, AmqLink } from '@crewline/protocol';

/** What an agent that came from a root is there. */
export interface AmqIdentity {
  origins: string[];
  handle: string;
  /** Somebody has joined under its alias since, so it is an agent of the bus now. */
  hasJoined: boolean;
  /** The root that its mail goes to, while that is linked. */
  linkedRoot: string | null;
  /** The root that it was last linked from, for which its receipts wait. */
  formerRoot?: string;
}

/** How a message that came as a file goes back to being one. */
export interface Original {
  /** Null where writing the stored message gives the same bytes. */
  file: string | null;
  /** Null where its header says it all. */
  copies: (Pick<AmqCopy, 'session' | 'handle' | 'box'> & { alias: string })[] | null;
}

export interface LinkRecord extends Omit<AmqLink, 'backlog'> {
  origins: string[];
  /** The machine and home of the daemon that bridges it. */
  site?: string;
}

/** A message for one of a root's handles, or the receipt of a bus agent that has read one from there. */
export interface CrossingRecord {
  root: string;
  kind: 'message' | 'receipt';
  id: string;
  alias: string;
}
