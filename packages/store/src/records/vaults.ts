import type {
  CommandStanding,
  NoteLink,
  TaskStatus,
  VaultCommand,
  VaultHealth,
  VaultPlace,
  WriteIntent,
} from '@crewline/protocol';
import type { TaskStep } from './tasks.ts';

export interface VaultRecord {
  name: string;
  place: VaultPlace;
  project: string | null;
  runBy: 'daemon' | 'command';
  /** The machine and home of that daemon. */
  site?: string;
  /** The record stays, so that adding the vault again goes on with its notes' tasks. */
  isRemoved: boolean;
  /** The last to hold it. `daemon` is null once it has let go. */
  controller: { id: string; daemon: string | null; hold: string } | null;
  /** Null until that controller has looked at the folder. */
  health: VaultHealth | null;
  folderId: string | null;
  /** The number of the last command that it answered. */
  position: number;
  intent: WriteIntent | null;
}

export interface VaultCommandRecord {
  number: number;
  command: VaultCommand;
  by: string;
  projects: string[];
  submittedAt: number;
  /** The vaults that `routing` gave it to, and that have not answered. */
  awaiting: string[];
  outcomes: CommandStanding['outcomes'];
  warnings: string[];
  /** Its sender has stopped waiting, and so gets the outcome by mail. */
  isUnattended: boolean;
  /** It was queued in a backup that has been restored, and may have run since that was made. */
  isInDoubt?: boolean;
}

export interface NoteRecord extends Omit<NoteLink, 'hasTask'> {
  vault: string;
  /** Whose assignment the refusal is of. */
  refusedFor?: string;
  /** Since when its `after` has kept it from getting a task, unless the operator has been told of that. */
  waitingSince?: number;
  /** The tasks that its `after` last resolved to. */
  afterTasks?: number[];
  /** Who last changed its text: the sender of a command, or the operator by saving it. */
  author?: string;
  /** An edit gave it a status or an assignee that its task did not take, so both are to be written again. */
  isUntrue?: true;
  /** Where the note was last seen. Null before it is written. */
  taskFolder: string | null;
  /** Its task, and how that stood when the note last showed it. */
  task: { number: number; status: TaskStatus; target: string } | null;
}

/** Numbered in the order in which they were queued. */
export type QueuedStep = TaskStep & { step: number };
