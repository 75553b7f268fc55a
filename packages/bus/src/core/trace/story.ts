import { isEvent, STALL_CAUSES, type EventOf, type JournalEntry, type TraceStep } from '@crewline/protocol';
import type { AgentRecord, MessageRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import type { Progress } from '../mail/delivery-record.ts';

/** One message with one recipient, as they stand now. */
export interface Subject {
  message: MessageRecord;
  agent: AgentRecord;
  delivery: Progress;
}

type AgentEntry = EventOf<'agent'>;

/** Of what befell the recipient, a long story keeps this many steps from each end. */
const KEPT_AT_EACH_END = 15;

/** Only an AMQ root's receipt makes mail lapse before its time. */
export function isDeadLetter({ message, delivery }: Subject): boolean {
  return delivery.lapsedAt !== null && delivery.lapsedAt < (message.expiresAt ?? Infinity);
}

/** The message's own steps come from its delivery, so they are whole however little of the journal is read. */
function milestonesOf(subject: Subject): Map<JournalEntry['type'], TraceStep> {
  const { agent, delivery } = subject;
  const isInAmq = agent.amq !== undefined && !agent.amq.hasJoined;
  const all: [JournalEntry['type'], number | null, TraceStep['what'], (string | null)?][] = [
    ['delivery.notified', delivery.notifiedAt, isInAmq ? 'written_to_amq' : 'notified', agent.amq?.linkedRoot],
    ['delivery.withdrawn', delivery.withdrawnAt, 'withdrawn'],
    ['delivery.read', delivery.readAt, 'read'],
    ['delivery.acknowledged', delivery.acknowledgedAt, 'acknowledged'],
    ['delivery.answered', delivery.answeredAt, 'answered', delivery.answerId],
    ['delivery.lapsed', delivery.lapsedAt, isDeadLetter(subject) ? 'dead_letter' : 'lapsed'],
  ];
  return new Map(
    all.flatMap(([type, time, what, detail]) => {
      const at = toTime(time);
      return at === null ? [] : [[type, { at, what, detail: detail ?? undefined }]];
    }),
  );
}

/** Gathers one recipient's steps from the events that name it, in the journal's order. */
export class Story {
  readonly subject: Subject;
  readonly #unplaced: Map<JournalEntry['type'], TraceStep>;
  readonly #steps: TraceStep[] = [];
  /** The recipient's steps past the first few, the oldest of which gives way to the next. */
  readonly #recent: TraceStep[] = [];
  #count = 0;
  #isBeingWoken = false;

  constructor(subject: Subject) {
    this.subject = subject;
    this.#unplaced = milestonesOf(subject);
  }

  get steps(): TraceStep[] {
    return [...this.#steps, ...[...this.#unplaced.values()].sort((a, b) => a.at.localeCompare(b.at))];
  }

  take(entry: JournalEntry): void {
    if (isEvent(entry, 'agent')) {
      this.#add(entry);
      return;
    }
    const milestone = this.#unplaced.get(entry.type);
    if (milestone) this.#steps.push(milestone);
    this.#unplaced.delete(entry.type);
  }

  #add(entry: AgentEntry): void {
    const happening = happeningOf(entry);
    if (!happening) return;
    const what = happening === 'working' && this.#isBeingWoken ? 'woke' : happening;
    // A waiter ends as it wakes its agent, so what listens says nothing of how the wake went.
    if (entry.type !== 'agent.listening') this.#isBeingWoken = what === 'wake_tried';

    const step: TraceStep = {
      at: entry.at,
      what,
      detail: what === 'stalled' && entry.stall ? STALL_CAUSES[entry.stall.reason] : entry.detail,
    };
    this.#steps.push(step);
    if (++this.#count > KEPT_AT_EACH_END) this.#recent.push(step);
    if (this.#recent.length <= KEPT_AT_EACH_END) return;
    this.#steps.splice(this.#steps.indexOf(this.#recent.shift() as TraceStep), 1);
    (this.#recent[0] as TraceStep).omittedBefore = this.#count - 2 * KEPT_AT_EACH_END;
  }
}

function happeningOf({ type, presence, activity, detail }: AgentEntry): TraceStep['what'] | undefined {
  switch (type) {
    case 'agent.updated':
    case 'agent.branch':
      return undefined;
    case 'agent.presence':
      return presence === 'departed' ? 'left' : presence;
    case 'agent.activity':
      return activity ?? 'idle';
    case 'agent.listening':
      return detail === undefined ? 'not_listening' : 'listening';
    default:
      return withoutPrefix(type);
  }
}

function withoutPrefix<Name extends string>(type: `agent.${Name}`): Name {
  return type.slice('agent.'.length) as Name;
}
