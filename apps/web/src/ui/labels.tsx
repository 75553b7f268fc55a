import { inert } from '@crewline/helpers';
import type { TaskStatus, TaskSummary } from '@crewline/protocol/wire';
import { age, dateAndTime } from '@crewline/station';
import type { ReactNode } from 'react';
import { addressOf } from '../shell/address.ts';

export type Tone = 'plain' | 'good' | 'busy' | 'warn' | 'bad';

export const STATUS_TONES: Record<TaskStatus, Tone> = {
  open: 'plain',
  claimed: 'busy',
  needs_input: 'warn',
  blocked: 'warn',
  in_review: 'busy',
  landing: 'busy',
  completed: 'good',
  failed: 'bad',
  declined: 'bad',
  cancelled: 'plain',
};

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function StatusBadge({ status }: { status: TaskStatus }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{status.replace('_', ' ')}</Badge>;
}

/** Undefined within the first minute, since the page is not drawn again each second. */
export function minutesSince(time: string): string | undefined {
  return Date.now() - Date.parse(time) < 60_000 ? undefined : age(time);
}

export function Ago({ time }: { time: string }): ReactNode {
  return (
    <time className="dim" dateTime={time} title={dateAndTime(time)}>
      {minutesSince(time)?.concat(' ago') ?? 'now'}
    </time>
  );
}

export function TaskLink({ task: { id, title } }: { task: Pick<TaskSummary, 'id' | 'title'> }): ReactNode {
  return (
    <a className="task-link" href={addressOf('tasks', id)}>
      <span className="id">{id}</span> {inert(title)}
    </a>
  );
}

export function AgentLink({ alias }: { alias: string }): ReactNode {
  return (
    <a className="strong" href={addressOf('agents', alias)}>
      {alias}
    </a>
  );
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
