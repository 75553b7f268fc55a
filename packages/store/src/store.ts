import type { JournalEntry } from '@crewline/protocol';
import type { Change } from './changes.ts';
import type { InboxPage, InboxQuery, SearchHit, SearchQuery, ThreadQuery } from './queries.ts';
import type {
  AgentRecord,
  ConnectionRecord,
  DeliveryRecord,
  MessageRecord,
  ProjectRecord,
  RequestKeyRecord,
} from './records.ts';

/** Each method sees one consistent state. A `find` that takes a list keeps its order, without what does not exist. */
export interface StoreReader {
  findAgents(aliases: readonly string[]): Promise<AgentRecord[]>;
  /** In order of alias. */
  listAgents(options: { includeDeparted: boolean }): Promise<AgentRecord[]>;
  /** In the order asked, from a counter. */
  countUnread(aliases: readonly string[]): Promise<number[]>;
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
  /** Oldest first. */
  readThread(query: ThreadQuery): Promise<MessageRecord[]>;
  /** The messages whose expiry has not been cleared, soonest first. */
  listExpiring(limit: number): Promise<MessageRecord[]>;

  /** Positions become visible in order, so a follower that goes on from its last one misses nothing. */
  readJournal(after: number, limit: number): Promise<JournalEntry[]>;
  lastPosition(): Promise<number>;
}

/** Reads see the transaction's own changes. */
export interface Transaction extends StoreReader {
  /** `at` is the time of the changes' events. */
  apply(changes: readonly Change[], at: number): Promise<void>;
}

/** Reads see only what is committed. */
export interface Store extends StoreReader {
  /** Runs alone among writers. It resolves once its changes are on disk, and a rejection has stored nothing. */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Best match first. It covers every message that was committed before the call. */
  search(query: SearchQuery): Promise<SearchHit[]>;
  /** A hint that the journal may have grown. Returns how to stop listening. */
  onCommit(listener: () => void): () => void;
  close(): Promise<void>;
}
