import type { Activity, Asked, Pane, Place, Presence, PromptAnswer, StallReason } from '@crewline/protocol';
import type { AmqIdentity } from './amq.ts';
import type { Membership } from './crews.ts';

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
  stall?: StallRecord;
  /** When its process or its conversation ended while it held tasks. It is cleared when the agent comes back. */
  diedAt?: number;
  /** The latest stretches of time that it spent at a usage limit. */
  pastLimits?: { from: number; to: number }[];
  /** The mail that was sent about a state of this agent, and is withdrawn when that state ends. */
  statusNotices?: { about: 'stall' | 'death' | 'budget'; id: string }[];
  crew?: Membership;
  runner?: RunnerRecord;
  amq?: AmqIdentity;
  /** The teammate whose agent it is. */
  owner?: string;
  person?: PersonRecord;
}

/** What the bus knows of an agent that `spawn` or `run` has started. */
export interface RunnerRecord {
  harness: string;
  tokenHash: string;
  /** The one task that it works on or reviews. */
  task?: { number: number; as: 'worker' | 'reviewer' };
  isStopping?: true;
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
  /** Of its turn. A prompt or a stall outranks it. */
  activity: Exclude<Activity, 'needs_permission' | 'stalled'> | null;
  /** When its turn began, or ended. */
  activitySince?: number;
  /** Its sentinel sees a turn end for which no hook runs, so a silent turn is known to be running. */
  isWatched?: boolean;
  prompts?: PromptRecord[];
  lastWords?: string;
  reportsPermission: boolean;
  pane: Pane | null;
  /** How many of its turns have ended. A waiting call belongs to the turn in which it began. */
  turnsEnded?: number;
  /** A shell command joined it, and so left no connection that would show when it ends. */
  isShell?: boolean;
  /** Of the harness's process on the daemon's machine, for a conversation that no hook watches. */
  pid?: number;
}

/** A dialog that is open in the conversation's terminal. */
export interface PromptRecord extends Asked {
  id: string;
  /** The subagent that asks, if it is not the conversation itself. */
  subagent?: string;
  since: number;
  answer?: PromptAnswer;
}

export interface StallRecord {
  reason: StallReason;
  since: number;
  until: number | null;
  /** Null once only a person can help. */
  retryAt: number | null;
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
  /** The failures since its last turn that got an answer: when they began, and how many wakes were spent on them. */
  recovery?: { since: number; tries: number };
  /** It held a task in silence, and has not changed one since. */
  reminder?: { at: number; isDue: boolean };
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
  kind: 'wait' | 'server' | 'sentinel' | 'waiter' | 'lander' | 'helper';
  /** New mail ends this wait, or makes this attendant wake the agent. */
  hearsMail: boolean;
  /** Names the process behind it, or for a sentinel or waiter the harness's, the same on each reconnection. A lander's names its project, and a helper's the harnesses that it can start. */
  holder: string | null;
  pid: number | null;
}
