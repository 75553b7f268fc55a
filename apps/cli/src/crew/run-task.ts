import { setTimeout as delay } from 'node:timers/promises';
import { logOf } from '@crewline/crew';
import { locateHome } from '@crewline/home';
import {
  BusError,
  isBusError,
  isEvent,
  isFinalStatus,
  LIMITS,
  type Crew,
  type JournalEntry,
  type Task,
} from '@crewline/protocol/wire';
import { tailOf } from '@crewline/runner';
import { holdFor } from '../input/wait-options.ts';
import { markShown } from '../program/mark-shown.ts';
import type { Session } from '../program/session.ts';
import { eventLine } from '../views/events.ts';
import type { Supervisor } from './supervisor.ts';
import { keptBlocks, logBlock } from './views.ts';

/** How long the entry member has to finish after another has died, since it may be waiting for that one for ever. */
const AFTER_A_DEATH_MS = 5000;
const TAIL_LINES = 20;

interface TaskRequest {
  text: string;
  seconds: number;
  keepGoing: boolean;
  signal: AbortSignal;
  warnings: string[];
  /** Where the journal stood before the crew started. */
  after: number;
}

/** Gives a crew its one task, shows how it goes, and stops the crew whatever comes of it. */
export async function runTask(session: Session, supervisor: Supervisor, request: TaskRequest): Promise<void> {
  const { bus, output } = session;
  const { id } = supervisor.crew;
  const [watching, waiting] = [new AbortController(), new AbortController()];
  let onDeath = (): void => undefined;
  const death = new Promise<void>((resolve) => (onDeath = resolve));
  const events = bus.events({ after: request.after }, { signal: watching.signal });
  // Whatever ends this stream ends the wait for the task too, and is reported from there.
  const shown = showProgress(session, supervisor.crew, events, onDeath).catch(() => undefined);

  let outcome: { task: Task; failure?: BusError };
  try {
    const { task } = await createTask(session, supervisor.crew, request.text);
    const ask = (wait: number): Promise<{ task: Task }> => bus.task({ id: task.id, wait }, { signal: waiting.signal });
    const failure = await Promise.race([
      holdFor(request.seconds, ask, (seen) => isFinalStatus(seen.task.status)).then(
        () => new BusError('timed_out', 'The time is up. Give a longer --timeout.'),
      ),
      ...givingUp(supervisor, request, death),
    ]);
    outcome = await conclude(session, task.id, failure);
  } finally {
    waiting.abort();
    await supervisor.stop();
    // A supervisor that was killed has not said that the crew has stopped, and the bus soon finds out.
    await bus.crew({ id, wait: 5 }).catch(() => watching.abort());
    await Promise.race([shown, delay(1000, undefined, { ref: false })]);
    watching.abort();
  }

  const { task, failure } = outcome;
  const { crew } = await bus.crew({ id });
  const deaths = crew.members
    .filter(({ state }) => state === 'died')
    .map(({ name, ending }) => ({ member: name, ending, log: tailOfMember(session, crew, name) }));
  const result = task.history.findLast(({ kind }) => !kind)?.note ?? null;
  const report = { task, result, crew, deaths, warnings: request.warnings };
  await output.aside(keptBlocks(crew));
  if (task.status === 'completed') {
    await output.show(report, () => [{ margin: '', passage: result ?? 'Completed.' }]);
    return markResultShown(session, task);
  }

  if (!failure && result !== null) await output.aside([{ margin: '│ ', passage: result }]);
  const message = `The task ${task.id} is ${task.status}. ${failure?.message ?? `See: crewline crew logs ${id}`}`;
  throw new BusError(failure?.code ?? 'task_not_completed', message, { ...report, status: task.status });
}

/** The result came as mail too, which has now been shown. */
async function markResultShown(session: Session, { thread, status }: Task): Promise<void> {
  const { messages } = await session.bus.inbox({ thread });
  const results = messages.filter(({ context }) => context?.status === status);
  await markShown(session, results);
}

function createTask({ bus }: Session, { members }: Crew, text: string): Promise<{ task: Task }> {
  const target = members.find(({ entry }) => entry)?.alias ?? '';
  const title = text
    .replace(/[\r\n].*/s, '')
    .slice(0, LIMITS.subjectLength)
    .toWellFormed();
  return bus.createTask({ target, title, body: title === text ? '' : text }).catch((error: unknown) => {
    throw isBusError(error, 'member_gone') ? new BusError('crew_failed', error.message, error.details) : error;
  });
}

function givingUp(
  { ended }: Supervisor,
  { signal, keepGoing }: TaskRequest,
  death: Promise<void>,
): Promise<BusError>[] {
  const interrupted = new Promise<void>((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener('abort', () => resolve());
  });
  const afterDeath = async (): Promise<BusError> => {
    await death;
    await delay(AFTER_A_DEATH_MS, undefined, { ref: false });
    return new BusError('crew_failed', 'A member has died. To wait for the others all the same, add --keep-going.');
  };
  return [
    interrupted.then(() => new BusError('interrupted', 'You stopped the crew.')),
    ended.then(() => new BusError('crew_failed', 'The crew has stopped.')),
    ...(keepGoing ? [] : [afterDeath()]),
  ];
}

/** A task that has ended speaks for itself. Any other is cancelled, for the reason that the wait ended. */
async function conclude({ bus }: Session, id: string, failure: BusError): Promise<{ task: Task; failure?: BusError }> {
  try {
    const { task } = await bus.task({ id });
    if (isFinalStatus(task.status)) return { task };
    return { task: (await bus.updateTask({ id, status: 'cancelled', note: failure.message })).task, failure };
  } catch (error) {
    if (!isBusError(error, 'task_refused')) throw error;
    return bus.task({ id });
  }
}

function tailOfMember({ env }: Session, crew: Crew, member: string): string {
  return tailOf(logOf(locateHome(env), crew.id, member), TAIL_LINES);
}

/** Until the crew has stopped. */
async function showProgress(
  session: Session,
  crew: Crew,
  events: AsyncIterable<JournalEntry>,
  onDeath: () => void,
): Promise<void> {
  const { bus, output } = session;
  const aliases = new Set(crew.members.map(({ alias }) => alias));
  function isProgress(entry: JournalEntry): boolean {
    if (isEvent(entry, 'task')) return aliases.has(entry.target) || aliases.has(entry.creator);
    if (entry.type === 'agent.activity') return aliases.has(entry.alias) && entry.stall !== undefined;
    if (isEvent(entry, 'crew')) return entry.crew === crew.id && entry.member !== undefined;
    // The mail of a task says what its events say, except for a question or a progress note.
    if (entry.type !== 'message.sent' || !aliases.has(entry.from)) return false;
    return !entry.thread.startsWith('task/') || entry.priority === 'low';
  }

  for await (const entry of events) {
    if (entry.type === 'crew.stopped' && entry.crew === crew.id) return;
    if (!isProgress(entry)) continue;
    await output.aside([eventLine(entry)]);
    if (entry.type === 'crew.member_died' && entry.member !== undefined) {
      await output.aside([logBlock(entry.member, tailOfMember(session, crew, entry.member))]);
      onDeath();
    }
    if (
      entry.type === 'task.updated' &&
      ['needs_input', 'blocked'].includes(entry.status) &&
      !aliases.has(entry.creator)
    ) {
      const passage = (await bus.task({ id: entry.task })).task.history.findLast(({ kind }) => !kind)?.note ?? '';
      const hint = `It waits for you. In another terminal: crewline send ${entry.target} TEXT`;
      await output.aside([{ margin: '│ ', passage }, hint]);
    }
  }
}
