import type { Agent, MessageSummary, Reservation, TaskSummary } from '@crewline/protocol/wire';
import { age, MAX_ROWS } from '@crewline/station';
import { styled, type Span } from '../../output/view.ts';
import { statusSpan } from '../../views/tasks.ts';
import { remark, type Row } from './listing.ts';

export const topicOf = ({ subject, preview }: MessageSummary): string => subject || preview;

/** `lead` says why it is listed, and stands before the topic. */
export function messageRow(message: MessageSummary, lead: Span[], key = message.id): Row {
  const topic = topicOf(message);
  return {
    key,
    lines: [[...lead, ' ', message.priority === 'urgent' ? styled('red', `! ${topic}`) : topic]],
    aside: [styled('dim', age(message.created))],
    subject: { kind: 'message', message },
  };
}

/** One agent's copy, so that a nudge or a jump goes to that agent and not to the sender. */
export function deliveryRow(message: MessageSummary, recipient: string, lead: Span[]): Row {
  return {
    ...messageRow(message, lead, `${recipient} ${message.id}`),
    subject: { kind: 'message', message, recipient },
  };
}

export function taskRow(task: TaskSummary): Row {
  return {
    key: task.id,
    lines: [[styled('cyan', task.id), ' ', statusSpan(task), ` ${task.title}`]],
    aside: [styled('dim', age(task.updated))],
    subject: { kind: 'task', task },
  };
}

export function reservationRow(reservation: Reservation): Row {
  const { project, holder, pattern, shared, reason, created } = reservation;
  return {
    key: `${project} ${holder} ${pattern}`,
    lines: [[styled('cyan', pattern), shared ? ' (shared)' : '', styled('dim', reason === null ? '' : `  ${reason}`)]],
    aside: [holder, ' ', styled('dim', age(created).padStart(3))],
    subject: { kind: 'reservation', reservation },
  };
}

/** Says so where a list is as long as the mirror lets it get. */
export function withCutOff(rows: Row[] | undefined, loaded: unknown[] | undefined, command: string): Row[] | undefined {
  if (!rows || !loaded || loaded.length < MAX_ROWS) return rows;
  return [remark(`The first ${MAX_ROWS} only. See: crewline ${command}`), ...rows];
}

/** Told apart by shape, so that it reads without colour too. */
export function presenceMark({ presence }: Pick<Agent, 'presence'>): Span {
  return presence === 'online' ? styled('green', '●') : styled('dim', presence === 'away' ? '○' : '×');
}

export function doingOf({ presence, activity, stall, paused, died }: Agent): Span {
  if (died) return styled('red', 'died');
  if (activity === 'needs_permission') return styled('red', 'asking');
  if (stall) return styled(stall.retryAt === null ? 'red' : 'yellow', 'stalled');
  if (paused) return styled('yellow', 'paused');
  return activity === 'working' ? styled('green', activity) : styled('dim', activity ?? presence);
}
