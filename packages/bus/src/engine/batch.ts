import type { AgentRecord, Change, RequestKeyRecord } from '@crewline/store';
import type { View } from './view.ts';

export type RequestKey = Pick<RequestKeyRecord, 'caller' | 'key'>;

/** The store's reads that give the highest number of a kind of record. */
export type Sequence = 'lastTaskNumber' | 'lastVaultCommandNumber';

/** The state within one transaction, as a rule sees it. It has no way to write, so a refusal leaves nothing to undo. */
export interface Batch extends View {
  /** Those that exist, in the order asked. */
  agents(aliases: readonly string[]): Promise<AgentRecord[]>;
  requestKey(key: RequestKey): Promise<RequestKeyRecord | undefined>;
  listDaemons(): Promise<string[]>;
  /** Gives a new number at each call. Ask only once the record is certain, since a gap reads as a pruned record. */
  nextNumber(sequence: Sequence): Promise<number>;
}

/** For work in which each step must see the one before. What it stages is stored whole, or not at all if it throws. */
export interface Steps extends Batch {
  stage(changes: readonly Change[]): void;
}

export interface Plan<T> {
  changes: Change[];
  result: T;
}

/** Reads, and then returns a plan or throws a refusal. */
export type Rule<T> = (batch: Batch) => Promise<Plan<T>>;

/** Adds what follows from all the changes of a batch, once every request has been decided. It refuses nothing. */
export type FollowUp = (steps: Steps, changes: readonly Change[]) => Promise<void>;
