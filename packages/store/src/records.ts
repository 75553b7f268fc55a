import type { Header } from '@crewline/format';
import type { Presence } from '@crewline/protocol';

// Times are milliseconds since the epoch.

export interface AgentRecord {
  alias: string;
  project: string | null;
  /** The project was named on purpose, so joining from another folder does not move the agent. */
  projectPinned: boolean;
  label: string | null;
  role: string | null;
  presence: Presence;
  joinedAt: number | null;
}

export interface ProjectRecord {
  name: string;
  /** Null while the project is only a name that no folder has claimed. */
  key: string | null;
}

/** An open request that keeps an agent online. */
export interface ConnectionRecord {
  id: string;
  alias: string;
  /** The run of the daemon that has the request. */
  daemon: string;
  /** The process that holds the alias, or null for one that only waits. */
  holder: string | null;
  pid: number | null;
}

/** A write that was accepted under an idempotency key. */
export interface RequestKeyRecord {
  caller: string;
  key: string;
  fingerprint: string;
  /** What the write made: a message's id, or an alias. */
  outcome: string;
}

interface MessageFacts {
  header: Header;
  /** The end of the id, by which a message is found as well. */
  tail: string;
  /** The projects of its sender and recipients when it was sent. */
  projects: string[];
  expiresAt: number | null;
}

export interface NewMessage extends MessageFacts {
  body: string;
}

/** A message as lists load it: with only the start of a long body. */
export interface MessageRecord extends MessageFacts {
  /** The position of its event in the journal. */
  position: number;
  tailIsShared: boolean;
  bodyBytes: number;
  /** The whole body if that is within `LIMITS.listedBodyBytes`, else its start. */
  opening: string;
}

export interface DeliveryRecord {
  message: number;
  alias: string;
  readAt: number | null;
  acknowledgedAt: number | null;
  answeredAt: number | null;
  answerId: string | null;
  lapsedAt: number | null;
}
