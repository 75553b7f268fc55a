import type { Priority } from '@crewline/format';
import { BUS_SENDER } from '@crewline/protocol';
import type { AgentRecord, Change, MessageRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { planMessage } from './compose.ts';
import { shortIdOf } from './message-record.ts';

interface BusNotice {
  subject: string;
  /** It speaks with the bus's voice, so it must hold no text that another agent chose. */
  body: string;
  priority?: Priority;
  context?: Record<string, string>;
  about?: MessageRecord;
  /** By default that of `about`, or else the recipient's thread of notices. */
  thread?: string;
}

/** A notice names this many of anything. */
export const MAX_LISTED = 20;

export const noticesThread = (alias: string): string => `notices/${alias}`;

/** Mail from the bus itself. */
export function busNotice(batch: Batch, to: AgentRecord, { about, thread: named, ...draft }: BusNotice): Change[] {
  const thread = named ?? about?.header.thread ?? noticesThread(to.alias);
  const envelope = { from: BUS_SENDER, fromProject: null, recipients: [to], thread, refs: about && [about.header.id] };
  return planMessage(batch, envelope, { ...draft, kind: 'status' }).changes;
}

/** The ids of the messages among some changes. */
export function sentIds(changes: readonly Change[]): string[] {
  return changes.flatMap((change) => (change.type === 'add-message' ? change.message.header.id : []));
}

/** Each path is whole, so that it can be passed to a command, and quoted, so that it cannot pose as more of the notice. */
export function pathList(paths: readonly string[]): string {
  return bulletList(paths.slice(0, MAX_LISTED + 1).map((path) => JSON.stringify(path)));
}

export function bulletList(items: readonly string[]): string {
  const listed = items.length > MAX_LISTED ? [...items.slice(0, MAX_LISTED), 'and more'] : items;
  return listed.map((item) => `- ${item}`).join('\n');
}

export function listOf(messages: readonly MessageRecord[]): string {
  return bulletList(messages.map((message) => `${shortIdOf(message)} from ${message.header.from}`));
}
