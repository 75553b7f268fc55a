// Each of these makes a change on the bus, and gives the sentence that tells the person how it went.
import { groupBy } from '@crewline/helpers';
import {
  BusError,
  type Bus,
  type CallOptions,
  type MessageSummary,
  type Output,
  type Reservation,
  type TaskSummary,
} from '@crewline/protocol/wire';

const MAX_NAMED = 3;

/** Splits what was typed at its commas, and refuses a name that means nothing before any text is written for it. */
export async function checkTargets(bus: Bus, typed: string): Promise<string[]> {
  const targets = typed.split(',').map((target) => target.trim());
  for (const target of targets) await bus.resolve({ target });
  return targets;
}

export async function sendMail(bus: Bus, to: string[], body: string, options: CallOptions): Promise<string> {
  return describeSent(await bus.send({ to, body }, options));
}

export async function replyToMail(
  bus: Bus,
  { id }: MessageSummary,
  body: string,
  options: CallOptions,
): Promise<string> {
  return describeSent(await bus.reply({ id, body }, options));
}

/** Replies to what the task's holder asked, or else to what it last wrote. */
export async function answerTask(
  bus: Bus,
  { thread, holder, status }: TaskSummary,
  body: string,
  options: CallOptions,
): Promise<string> {
  const own = (await bus.thread({ id: thread, latest: true })).messages.filter(({ from }) => from === holder);
  const step = own.findLast(({ context }) => context?.status === status);
  const asked = status === 'needs_input' || status === 'blocked' ? (step ?? own.at(-1)) : own.at(-1);
  const sent = await (asked
    ? bus.reply({ id: asked.id, body }, options)
    : bus.send({ to: [holder ?? ''], thread, body }, options));
  // The person has seen a step's message, since the task shows its words. The holder's other mail stays unread.
  if (asked === step && asked?.delivery?.unread) await bus.markRead({ ids: [asked.id] });
  return describeSent(sent);
}

/** The first line of the text is the title. */
export async function createTask(bus: Bus, target: string, text: string, options: CallOptions): Promise<string> {
  const [title = '', ...rest] = text.trim().split('\n');
  return describeTask('Created', await bus.createTask({ target, title, body: rest.join('\n').trim() }, options));
}

export async function reassignTask(bus: Bus, { id }: TaskSummary, target: string): Promise<string> {
  return describeTask('Reassigned', await bus.reassignTask({ id, target: target.trim() }));
}

export async function cancelTask(bus: Bus, { id }: TaskSummary): Promise<string> {
  return describeTask('Cancelled', await bus.updateTask({ id, status: 'cancelled' }));
}

/** A failure needs the person until they have read its mail, whose words the task shows as its latest step. */
export async function dismissFailure(bus: Bus, { id, thread, status }: TaskSummary): Promise<string> {
  const { messages } = await bus.thread({ id: thread, latest: true });
  const ids = messages
    .filter(({ context, delivery }) => delivery?.unread && context?.status === status)
    .map((message) => message.id);
  if (ids.length === 0)
    throw new BusError(
      'invalid_input',
      `The mail about ${id} tells of other tasks too. Read it under Threads, which clears them all.`,
    );
  await bus.markRead({ ids });
  return `${id} stays ${status}.`;
}

export async function breakReservation(bus: Bus, { pattern, holder, project }: Reservation): Promise<string> {
  await bus.release({ patterns: [pattern], holder, project });
  return `Broke it, and told ${holder}.`;
}

export function describeSent({ deliveries, warnings }: Output<'send'>): string {
  const told = [...groupBy(deliveries, ({ wakeReason }) => wakeReason)].map(([reason, alike]) => {
    const who = alike.length > MAX_NAMED ? `${alike.length} agents` : alike.map(({ alias }) => alias).join(', ');
    return `${who}, ${alike.length > 1 ? 'each of whom' : 'who'} ${reason}`;
  });
  return [`Sent to ${told.join('; ')}.`, ...warnings].join(' ');
}

export function describeTask(verb: string, { task, warnings }: Output<'createTask'>): string {
  return [`${verb} ${task.id}${task.status === 'open' ? ` for ${task.target}` : ''}.`, ...warnings].join(' ');
}
