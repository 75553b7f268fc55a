import { shortened } from '@crewline/helpers';
import {
  isEvent,
  type Bus,
  type EventOf,
  type JournalEntry,
  type Task,
  type TaskSummary,
} from '@crewline/protocol/wire';
import { clockTime } from '@crewline/station';
import { styled, type Span } from '../output/view.ts';
import { eventLine } from '../views/events.ts';

const MAX_REASON_LENGTH = 120;

/** A task in the list that a run shows before it asks. */
export function plannedLine({ id, title, status, after }: TaskSummary): Span[] {
  const remarks = [status !== 'open' && status, after.length > 0 && `after ${after.join(', ')}`].filter(Boolean);
  return [styled('cyan', id), ` ${title}`, remarks.length > 0 ? styled('dim', ` (${remarks.join('; ')})`) : ''];
}

/** What a run says of an event while it works. Undefined for what a person need not read, such as each turn's start. */
export async function progressLine(bus: Bus, entry: JournalEntry): Promise<Span[] | undefined> {
  if (isEvent(entry, 'agent'))
    return entry.type === 'agent.died' || (entry.type === 'agent.activity' && entry.stall)
      ? eventLine(entry)
      : undefined;
  if (!isEvent(entry, 'task') || (entry.type !== 'task.updated' && entry.type !== 'task.delayed')) return undefined;
  const news = await newsOf(bus, entry, (await bus.task({ id: entry.task })).task);
  return news && [styled('dim', `${clockTime(entry.at)} `), styled('cyan', entry.task), ` ${entry.title}: `, ...news];
}

async function newsOf(bus: Bus, entry: EventOf<'task'>, task: Task): Promise<Span[] | undefined> {
  const { type, status, by, holder, target, at } = entry;
  const steps = task.history.filter((step) => step.at <= at);
  const step = steps.at(-1);
  const reason = reasonIn(step?.note ?? '');

  if (type === 'task.delayed')
    return step?.at === at && step.by === by ? [styled('yellow', 'delayed'), reason] : undefined;
  switch (status) {
    case 'claimed': {
      if (by !== holder) return [styled('yellow', 'sent back'), reason];
      if (steps.at(-2)?.status === 'claimed') return undefined;
      const harness = (await bus.agents({ all: true })).agents.find(({ alias }) => alias === holder)?.harness;
      return ['started by ', styled('bold', by), harness ? ` (${harness})` : ''];
    }
    case 'landing':
      return [styled('dim', 'done, and waits to land')];
    case 'in_review':
      return ['waits for a review', by === holder ? '' : reason];
    case 'completed':
      return [styled('green', task.landed?.commit ? 'landed' : 'completed')];
    case 'open':
      return [target.includes('@') ? 'open again' : styled('yellow', `set aside for ${target}`), reason];
    default:
      return [styled(status === 'failed' ? 'red' : 'yellow', status.replace('_', ' ')), reason];
  }
}

/** One sentence of a note gives the cause, and the rest is for whoever must act on it. */
function reasonIn(note: string): string {
  const sentences = note.replace(/^Sent back to \S+ for rework\.\s*/, '').split(/(?<=\.)\s+|\n/);
  const cause = sentences.find((each) => /^The \S+ \(.+\) failed: /.test(each)) ?? sentences[0];
  return cause ? `. ${shortened(cause, MAX_REASON_LENGTH)}` : '';
}
