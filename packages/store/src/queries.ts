import type { Kind, Priority } from '@crewline/format';
import type { TaskStatus } from '@crewline/protocol';
import type { DeliveryRecord, MessageRecord } from './records/mail.ts';

/** Admits a message that this alias sent or got, or that belongs to one of these projects. */
export interface Audience {
  alias: string | null;
  projects: readonly string[];
  /** Their mail with one other party is private, and so is all mail to the operator. A project shares neither. */
  otherPeople?: readonly string[];
}

export interface MessageFilter {
  from?: string;
  to?: string;
  kind?: Kind;
  priority?: Priority;
  label?: string;
  thread?: string;
  project?: string;
  sentSince?: number;
  visibleTo?: Audience;
}

export interface InboxQuery {
  alias: string;
  status: 'unread' | 'read' | 'all';
  /** `priority` lists unread mail from urgent to low, then read mail, each oldest first. */
  order: 'oldest' | 'newest' | 'priority';
  filter: MessageFilter;
  /** Leaves out what is quiet for this alias. */
  withoutQuiet?: boolean;
  after?: InboxPlace;
  /** Leaves out the mail up to this position, in any order of listing. */
  newerThan?: number;
  limit: number;
}

/** Where a message stands in an inbox. It is good for going on from, even once that message has been read. */
export interface InboxPlace {
  lane: number;
  position: number;
}

export interface InboxEntry {
  message: MessageRecord;
  delivery: DeliveryRecord;
  place: InboxPlace;
}

export interface InboxPage {
  entries: InboxEntry[];
  unread: number;
}

export interface Backlog {
  /** Over all inboxes. */
  unread: number;
  oldestSentAt: number | null;
}

export interface ThreadQuery {
  /** Without one, every message. */
  thread?: string;
  visibleTo?: Audience;
  /** The newest first. */
  fromEnd?: boolean;
  after: number;
  before?: number;
  limit: number;
}

export interface SearchQuery {
  /** Words, all of which must occur. Nothing in it is syntax. */
  text: string;
  filter: MessageFilter;
  /** Later messages are left out, so that they do not shift the pages of one search. */
  upTo: number;
  offset: number;
  limit: number;
}

export interface SearchHit {
  message: MessageRecord;
  /** The body from a little before the first match. */
  excerpt: string;
}

export interface TaskQuery {
  /** Any of these, or any at all if there are none. */
  statuses: readonly TaskStatus[];
  onlyReady: boolean;
  /** Held by this alias, in review or landing as its work, or open for one of these targets. */
  for?: { alias: string; targets: readonly string[] };
  creator?: string;
  label?: string;
  project?: string;
  visibleTo?: Audience;
  /** The newest first. Then `after` is the number to go on below, or 0. */
  fromEnd?: boolean;
  after: number;
  limit: number;
}
