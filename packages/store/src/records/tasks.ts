import type { Priority } from '@crewline/format';
import type { Landed, LandingObstacle, TaskGit, TaskStatus } from '@crewline/protocol';
import type { Lease } from './leases.ts';
import type { CarriedReservation } from './reservations.ts';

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
  /** When it last became ready, whom the mail that offers it is from, and who need not hear of it. */
  offer?: { at: number; from: string; except: string[] };
  inNote?: NoteKey;
  /** The number of the plan that it was imported from, and the headings above its item. */
  inPlan?: { plan: number; section?: string };
  reservations?: CarriedReservation[];
  /** An alias or a pool that must approve it. */
  reviewer?: string;
  lands?: true;
  git?: TaskGit;
  /** The start of the note with which its holder completed it. */
  result?: string | null;
  /** Its latest completion, if that had to pass a review or a landing. */
  submission?: Submission;
  /** How often it has been sent back since a person last did that, or opened it. */
  reworks?: number;
  landed?: Landed;
  createdAt: number;
  updatedAt: number;
}

export interface Submission {
  /** The first is 1. */
  number: number;
  /** Whose lander takes it. */
  project: string | null;
  hasNoChange?: true;
  skipsLanding?: true;
  isApprovedByPerson?: true;
  /** It changes what grants agents their rights, so its review is a person's. */
  changesRights?: true;
  isReviewOverdue?: true;
  obstacle?: { reason: LandingObstacle; detail: string };
  /** A lander is about to move its branch, or has. Until one says which, nobody may take the task away. */
  move?: { commit: string; machine: string };
}

export interface TaskStep {
  at: number;
  by: string;
  status: TaskStatus;
  note: string | null;
  /** Set if the step left the status as it was, so its note is neither a result nor a question. */
  kind?: 'comment' | 'edit';
}

/** What the takers of one target have been told of its ready tasks. It exists while there are some. */
export interface OfferRecord {
  target: string;
  /** The mail that may still be unread. */
  messages: OfferMessage[];
  /** The takers in a pool whom the mail was meant to wake, and who have claimed nothing since. */
  woken: string[];
  /** When the next taker is to be woken. */
  dueAt: number | null;
}

export interface OfferMessage {
  id: string;
  /** Null for a summary of several tasks. */
  task: number | null;
  priority: Priority;
  to: string[];
}

/** A task's change of status that has yet to reach all that come after it. */
export interface CascadeRecord {
  task: number;
  by: string;
  /** The last dependent that it has reached. It is null once only the creators of stuck tasks remain to be told. */
  after: number | null;
}
