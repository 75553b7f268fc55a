import { CURRENT_SCHEMA, formatTimestamp, messageSize, newMessageId, type Header } from '@crewline/format';
import {
  BusError,
  LIMITS,
  messageTooLarge,
  parseDuration,
  type Delivery,
  type Output,
  type ParsedInput,
  type Resolution,
} from '@crewline/protocol';
import type { AgentRecord, Change, NewMessage } from '@crewline/store';
import type { Plan } from '../../engine/batch.ts';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import { projectsOf, sharedWith } from '../access/visibility.ts';
import { JUST_STORED, toDelivery } from './delivery-record.ts';
import { tailOf, toSummary } from './message-record.ts';

type Draft = Omit<ParsedInput<'reply'>, 'id' | 'all'>;

/** What a sender is answered, but for who will be woken. */
export type Composed = Omit<Output<'send'>, 'deliveries'> & { deliveries: Delivery[]; quietFor?: string[] };

interface Envelope {
  from: string;
  fromProject: string | null;
  recipients: readonly AgentRecord[];
  /** By default a new thread. */
  thread?: string;
  refs?: string[];
  /** What the sender typed. */
  targets?: string[];
  resolved?: Resolution[];
  /** The recipients whom it must not wake. */
  quietFor?: string[];
}

/** The one way in which a message is written, whether it is sent, a reply or a notice of the bus's own. */
export function planMessage(view: View, envelope: Envelope, draft: Draft): Plan<Composed> {
  const { now } = view;
  const header = composeHeader(envelope, draft, new Date(now));
  const { body } = draft;
  if (mayBeTooLarge(header, body) && messageSize({ header, body }) > LIMITS.messageBytes) throw messageTooLarge();
  const expiresAt = draft.expires === undefined ? null : now + lifetimeOf(draft.expires);
  return planStoring(view, { header, body, expiresAt, quietFor: envelope.quietFor }, envelope);
}

/** The one way in which a message is stored, also one that came as a file. `isOld` is for mail that is only history. */
export function planStoring(
  { hooks }: View,
  given: Omit<NewMessage, 'tail' | 'projects' | 'expiresAt'> & { expiresAt?: number | null },
  envelope: Pick<Envelope, 'fromProject' | 'recipients' | 'targets' | 'resolved'> & { isOld?: boolean },
): Plan<Composed> {
  const { header, body } = given;
  const { fromProject, recipients, isOld = false } = envelope;
  const message: NewMessage = {
    expiresAt: null,
    ...given,
    tail: tailOf(header.id),
    projects: projectsOf([fromProject, ...recipients.map(sharedWith)]),
    sentAt: isOld ? Date.parse(header.created.replace(',', '.')) : undefined,
  };
  const changes = [addMessage(message, isOld, envelope)];
  for (const { onMessageStored } of hooks) changes.push(...(onMessageStored?.(message, recipients) ?? []));
  return {
    changes,
    result: {
      message: toSummary({ tailIsShared: false, bodyBytes: Buffer.byteLength(body), opening: body, ...message }),
      deliveries: recipients.map((agent) => toDelivery(agent, JUST_STORED)),
      quietFor: message.quietFor,
      duplicate: false,
      warnings: [],
    },
  };
}

/** Spares most sends the measuring: limits keep a header small, but a context grows as it is indented. */
function mayBeTooLarge({ context, refs = [] }: Header, body: string): boolean {
  return context !== undefined || refs.length > LIMITS.refs || body.length > LIMITS.listedBodyBytes;
}

function composeHeader({ from, recipients, thread, refs }: Envelope, draft: Draft, now: Date): Header {
  const id = newMessageId(now);
  return {
    schema: CURRENT_SCHEMA,
    id,
    from,
    to: recipients.map(({ alias }) => alias),
    thread: thread ?? `group/${id}`,
    subject: draft.subject,
    created: formatTimestamp(now),
    ackRequired: draft.ack ?? false,
    refs,
    // As AMQ writes it: a kind brings a priority along, and with neither both are left out.
    priority: draft.priority ?? (draft.kind && 'normal'),
    kind: draft.kind,
    labels: draft.labels,
    context: draft.context,
  };
}

function lifetimeOf(duration: string): number {
  const ms = parseDuration(duration);
  if (ms === 0) throw new BusError('invalid_duration', 'A message cannot expire at once. Give a duration such as 10m.');
  return ms;
}

function addMessage(
  message: NewMessage,
  isOld: boolean,
  { targets, resolved }: Pick<Envelope, 'targets' | 'resolved'>,
): Change {
  const { id, from, to, thread, subject = '', priority = 'normal' } = message.header;
  const isPlain = targets?.join() === to.join();
  return {
    type: 'add-message',
    message,
    event: {
      type: isOld ? 'message.imported' : 'message.sent',
      id,
      shortId: message.tail,
      from,
      projects: message.projects,
      thread,
      to,
      targets: isPlain ? undefined : targets,
      resolved: isPlain ? undefined : resolved,
      quietFor: message.quietFor,
      subject: subject.slice(0, LIMITS.subjectLength),
      priority,
      expires: toTime(message.expiresAt) ?? undefined,
    },
  };
}
