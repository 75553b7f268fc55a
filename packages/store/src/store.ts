import type { JournalEntry } from '@crewline/protocol';
import type { Change } from './changes.ts';
import type {
  Backlog,
  InboxEntry,
  InboxPage,
  InboxQuery,
  SearchHit,
  SearchQuery,
  TaskQuery,
  ThreadQuery,
} from './queries.ts';
import type { AgentRecord, ConnectionRecord, ProjectRecord } from './records/agents.ts';
import type { CrossingRecord, LinkRecord, Original } from './records/amq.ts';
import type { ChangeReportRecord } from './records/change-reports.ts';
import type { CrewRecord } from './records/crews.ts';
import type { HelperRequestRecord } from './records/helper-requests.ts';
import type { DeliveryRecord, MessageRecord } from './records/mail.ts';
import type { PlanRecord } from './records/plans.ts';
import type { PruningMarks, SurveyedEvent, SurveyedMessage, TombstoneRange, Tombstones } from './records/pruning.ts';
import type { RequestKeyRecord } from './records/request-keys.ts';
import type { ReservationRecord } from './records/reservations.ts';
import type { CascadeRecord, NoteKey, OfferRecord, TaskRecord, TaskStep } from './records/tasks.ts';
import type { IssuedTokenRecord, TokenRecord } from './records/tokens.ts';
import type { ValueRecord } from './records/values.ts';
import type { NoteRecord, QueuedStep, VaultCommandRecord, VaultRecord } from './records/vaults.ts';

/**
 * Each method sees one consistent state, but for a filtered list that passes over thousands of rows.
 * A `find` that takes a list keeps its order, without what does not exist.
 */
export interface StoreReader {
  findAgents(aliases: readonly string[]): Promise<AgentRecord[]>;
  /** In order of alias. */
  listAgents(options: { includeDeparted: boolean }): Promise<AgentRecord[]>;
  /** The aliases of the teammates, in no order. */
  listPeople(): Promise<string[]>;
  /** In the order asked, from a counter. */
  countUnread(aliases: readonly string[]): Promise<number[]>;
  /** From the counters and an index, so it costs the same however much mail there is. */
  readBacklog(): Promise<Backlog>;
  findProject(by: { key: string } | { name: string }): Promise<ProjectRecord | undefined>;
  listProjects(): Promise<ProjectRecord[]>;
  /** The alias that a conversation is bound to. */
  findConversation(conversation: string): Promise<string | undefined>;
  isOutsideSender(alias: string): Promise<boolean>;
  /** One agent's, or else everyone's. */
  listConnections(alias?: string): Promise<ConnectionRecord[]>;
  findRequestKeys(keys: readonly { caller: string; key: string }[]): Promise<RequestKeyRecord[]>;

  /** The message with this id, or else up to `limit` whose id or tail starts with it. */
  matchMessages(reference: string, limit: number): Promise<MessageRecord[]>;
  readBody(message: MessageRecord): Promise<string>;
  /** In no order. */
  listDeliveries(message: number): Promise<DeliveryRecord[]>;
  findDeliveries(alias: string, messages: readonly number[]): Promise<DeliveryRecord[]>;
  readInbox(query: InboxQuery): Promise<InboxPage>;
  /** The oldest unread mail after a position, up to `limitEach` from each sender, in order of position. */
  listUnreadBySender(alias: string, after: number, limitEach: number): Promise<MessageRecord[]>;
  /** Oldest first. */
  readThread(query: ThreadQuery): Promise<MessageRecord[]>;
  /** The deliveries that have lapsed since a time, and are neither acknowledged nor answered, the latest first. */
  listLapsed(since: number, limit: number): Promise<Omit<InboxEntry, 'place'>[]>;
  /** The messages whose expiry has not been cleared, soonest first. */
  listExpiring(limit: number): Promise<MessageRecord[]>;

  lastTaskNumber(): Promise<number>;
  findTasks(numbers: readonly number[]): Promise<TaskRecord[]>;
  /** With as many of its latest steps as keep within both bounds, oldest first. */
  readTaskDetail(task: number, maxSteps: number, maxNoteBytes?: number): Promise<{ body: string; steps: TaskStep[] }>;
  /** The most urgent and then oldest open task for any of these targets that has nothing unmet, from an index. */
  nextReadyTask(targets: readonly string[]): Promise<TaskRecord | undefined>;
  /** The ready tasks of one target, in the same order. */
  listReadyTasks(target: string, limit: number): Promise<TaskRecord[]>;
  /** The numbers of those that come directly after this task, oldest first. */
  listDependents(prerequisite: number, after: number, limit: number): Promise<number[]>;
  /** The numbers of all that come after it, however far, in no order. With `onlyOpen` the walk ends at any other. */
  listTasksAfter(task: number, options: { onlyOpen: boolean; limit?: number }): Promise<number[]>;
  /** For each of these, in the order asked, how many of its prerequisites are not completed. */
  countUnmet(tasks: readonly number[]): Promise<number[]>;
  findPlan(number: number): Promise<{ plan: PlanRecord; context: string } | undefined>;
  /** Newest first. */
  listPlans(project: string): Promise<PlanRecord[]>;
  findOffer(target: string): Promise<OfferRecord | undefined>;
  /** Those that have a due time, soonest first. */
  listTimedOffers(limit: number): Promise<OfferRecord[]>;
  /** In order of task. */
  listCascades(): Promise<CascadeRecord[]>;
  /** Those with a lease: one holder's, or else everyone's. */
  listHeldTasks(holder?: string): Promise<TaskRecord[]>;
  /** The ready tasks whose target is an agent that has departed, oldest first. */
  listStrandedTasks(limit: number): Promise<TaskRecord[]>;
  /** Oldest first. */
  listTasks(query: TaskQuery): Promise<TaskRecord[]>;

  /** Everyone who holds a task or a reservation, once each. */
  listHolders(): Promise<string[]>;
  /** In byte order of project, holder and pattern. */
  listReservations(only: { project?: string; holder?: string }): Promise<ReservationRecord[]>;
  /** One project's, or else all. In byte order of project, owner and machine. */
  listChangeReports(project?: string): Promise<ChangeReportRecord[]>;
  /** A deleted one too. */
  findValue(project: string, key: string): Promise<ValueRecord | undefined>;
  /** In byte order of key, without the deleted. */
  listValues(project: string, after: string, limit: number): Promise<ValueRecord[]>;

  /** A removed one too. */
  findVault(name: string): Promise<VaultRecord | undefined>;
  /** In order of name, without the removed. */
  listVaults(): Promise<VaultRecord[]>;
  lastVaultCommandNumber(): Promise<number>;
  findVaultCommand(number: number): Promise<VaultCommandRecord | undefined>;
  /** Oldest first. */
  listVaultCommands(after: number, limit: number): Promise<VaultCommandRecord[]>;
  /** The numbers of those that this vault has yet to answer, oldest first. */
  listCommandsAwaiting(vault: string): Promise<number[]>;
  findNote(note: NoteKey): Promise<NoteRecord | undefined>;
  /** In byte order of identifier. */
  listNotes(vault: string, after: string, limit: number): Promise<NoteRecord[]>;
  /** Oldest first. */
  listNoteSteps(note: NoteKey): Promise<QueuedStep[]>;
  /** The identifiers that have queued steps, the longest waiting first. */
  listNotesBehind(vault: string): Promise<string[]>;

  findCrew(id: string): Promise<CrewRecord | undefined>;
  /** All that have not stopped, then up to this many that have, each newest first. */
  listCrews(maxStopped: number): Promise<CrewRecord[]>;
  findToken(hash: string): Promise<TokenRecord | undefined>;
  /** In no order. */
  listIssuedTokens(): Promise<IssuedTokenRecord[]>;
  listHelperRequests(person: string): Promise<HelperRequestRecord[]>;

  findOriginal(message: number): Promise<Original | undefined>;
  /** In order of root. */
  listLinks(): Promise<LinkRecord[]>;
  /** Oldest first. */
  listCrossings(root: string, after: number, limit: number): Promise<(CrossingRecord & { number: number })[]>;
  countCrossings(root: string): Promise<number>;

  /** In order of position, as are the events. */
  surveyMessages(after: number, limit: number): Promise<SurveyedMessage[]>;
  surveyEvents(after: number, limit: number): Promise<SurveyedEvent[]>;
  /** The last of up to `limit` names that follow this one. */
  lastTombstone(what: Tombstones, after: string, limit: number): Promise<string | undefined>;
  countTombstones(range: TombstoneRange): Promise<number>;
  /** Whether a message with exactly this id has been pruned. */
  wasPruned(id: string): Promise<boolean>;
  readPruningMarks(): Promise<PruningMarks>;

  /** Positions become visible in order, so a follower that goes on from its last one misses nothing. */
  readJournal(after: number, limit: number): Promise<JournalEntry[]>;
  lastPosition(): Promise<number>;
}

/**
 * Reads see the transaction's own changes. Its work must wait for no call to the store itself: that takes a second
 * connection, and a pooler may have none to give until this one is free.
 */
export interface Transaction extends StoreReader, Pick<Store, 'listDaemons'> {
  /** `at` is the time of the changes' events. */
  apply(changes: readonly Change[], at: number): Promise<void>;
  /** Marks a point to which the transaction can go back. */
  savepoint(): Promise<Savepoint>;
}

/** Exactly one of these is called, and on the latest savepoint first. */
interface Savepoint {
  /** Keeps what was applied since, as part of the transaction. */
  release(): Promise<void>;
  /** Undoes what was applied since, with its events. */
  rollBack(): Promise<void>;
}

/** Reads see only what is committed. */
export interface Store extends StoreReader {
  /** Whether other daemons may have it open too. */
  readonly isShared: boolean;
  /** Counts a run of a daemon as live until it withdraws, or its process dies. Gives how to withdraw. */
  enrol(daemon: string): Promise<() => Promise<void>>;
  /** The live ones, in no order. One that has died stays listed for a few seconds at most. */
  listDaemons(): Promise<string[]>;
  /**
   * Runs alone among writers, and resolves once its changes are on disk. A rejection has stored nothing, except that
   * after `storage_unavailable` nobody can tell.
   */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Best match first. It covers every message that was committed before the call. */
  search(query: SearchQuery): Promise<SearchHit[]>;
  /** A hint that the journal may have grown. Returns how to stop listening. */
  onCommit(listener: () => void): () => void;
  close(): Promise<void>;
}
