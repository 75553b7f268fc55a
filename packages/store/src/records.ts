import type { Header } from '@crewline/format';
import type { Activity, Pane, Place, Presence } from '@crewline/protocol';
import type { AmqIdentity, Original } from './amq-records.ts';
import type { Membership } from './crew-records.ts';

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
  presenceSince: number;
  lastActiveAt: number | null;
  /** It is a conversation or a server, and so departs once it has been away for long. A script's agent does not. */
  livesInProcess: boolean;
  /** What would notice new mail at once, as its connections have it. */
  listener: 'wait' | 'waker' | null;
  hasWaker: boolean;
  isPaused: boolean;
  place: Place | null;
  session: SessionRecord | null;
  attention: AttentionRecord;
  crew?: Membership;
  amq?: AmqIdentity;
  /** The teammate whose agent it is. */
  owner?: string;
  person?: PersonRecord;
}

/** A teammate has an agent's record, for its inbox, and this. */
export interface PersonRecord {
  /** Those of their tokens. */
  projects: string[];
  /** The people whose group mail wakes their agents, or `@all`. */
  wakers: string[];
}

/** The conversation that an agent is. */
export interface SessionRecord {
  harness: string;
  conversation: string | null;
  process: string | null;
  /** A hook has reported it, and not only a server or a command. */
  isHooked: boolean;
  isBriefed: boolean;
  hasQuit: boolean;
  /** As last reported, however long ago. */
  activity: Exclude<Activity, 'needs_permission'> | null;
  /** Who was last seen at a permission prompt: subagents by id, and the conversation itself. */
  askingPermission: string[];
  reportsPermission: boolean;
  pane: Pane | null;
}

/** What has been done about an agent's unread mail. Each `UpTo` is a position in the journal. */
export interface AttentionRecord {
  /** A wake or a continuation was spent on it. */
  urgedUpTo: number;
  /** The operator was told that it sits unread. */
  overdueUpTo: number;
  /** Its senders were told that the agent left. */
  abandonedUpTo: number;
  recentWakes: number[];
  wakesWithoutPerson: number;
  wakesWithoutTool: number;
  isOverBudgetTold: boolean;
  quietUntil: number;
  /** A wake that no hook has followed yet. */
  pendingWake: { at: number; urgedBefore: number; wasCharged: boolean } | null;
  wakeFailure: string | null;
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
  kind: 'wait' | 'server' | 'sentinel' | 'waiter';
  /** New mail ends this wait, or makes this attendant wake the agent. */
  hearsMail: boolean;
  /** Names the process behind it, the same on each reconnection. */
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
  /** By default when it is stored. */
  sentAt?: number;
  /** By default an unread one for each recipient. */
  deliveries?: Pick<DeliveryRecord, 'alias' | 'readAt'>[];
  /** The recipients whom it must not wake. */
  quietFor?: string[];
  original?: Original;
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
  notifiedAt: number | null;
  readAt: number | null;
  acknowledgedAt: number | null;
  answeredAt: number | null;
  answerId: string | null;
  lapsedAt: number | null;
}
