import type { Kind } from './header/kinds.ts';
import type { Priority } from './header/priorities.ts';

/** The JSON at the top of a message file, where the keys are in snake_case. */
export interface Header {
  schema: number;
  /** Also the file's name, before `.md`. */
  id: string;
  from: string;
  to: string[];
  thread: string;
  subject?: string;
  /** An RFC 3339 time. It stays text because a `Date` would drop its nanoseconds. */
  created: string;
  /** Written whenever it is set, even to false, so files with and without it both keep their bytes. */
  ackRequired?: boolean;
  /** The ids of the earlier messages that this one follows. */
  refs?: string[];
  priority?: Priority;
  kind?: Kind;
  labels?: string[];
  /** Any JSON that travels with the message, such as paths or symbols. */
  context?: Record<string, unknown>;
  /** Where a reply goes when the sender is in another AMQ session, such as `ada@billing`. */
  replyTo?: string;
  /** The project that a reply goes to. */
  replyProject?: string;
  /** The sender's project, which tells apart two senders with one handle. */
  fromProject?: string;
  /** The file's keys that are none of the above, under their own spelling. */
  extra?: Record<string, unknown>;
}

export interface Message {
  header: Header;
  /** Markdown. */
  body: string;
}
