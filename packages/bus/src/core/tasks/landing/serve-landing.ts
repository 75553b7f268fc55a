import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isFinalStatus, LIMITS, TASK_STATUSES, type Output, type ParsedInput } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import type { View } from '../../../engine/view.ts';
import { canManage } from '../../access/owners.ts';
import { requireHuman } from '../../access/require-human.ts';
import type { Human } from '../../agents/actor.ts';
import { ownProject } from '../../agents/own-project.ts';
import { disconnect, reconnect } from '../../agents/presence.ts';
import type { Call, Runtime } from '../../runtime.ts';
import { isPersonOf } from '../review/reviewers.ts';
import { taskIdOf } from '../task-record.ts';

type Work = Output<'landingQueue'>;

/** A rework wakes no waiter for ready tasks, so the list is also read this often. */
const POLL_MS = 30_000;

export async function landingQueue({ view }: Runtime, _input: unknown, { caller }: Call): Promise<Work> {
  const person = await requireHuman(view, caller, 'land work');
  return workFor(view, person, (await ownProject(view, person, undefined)).name);
}

/** Yields at once, and after each change of the queue. While it is open, the project has a lander. */
export async function* serveLanding(
  runtime: Runtime,
  { pid }: ParsedInput<'serveLanding'>,
  { caller, signal }: Call,
): AsyncIterable<Output<'serveLanding'>> {
  const { view, journal } = runtime;
  const person = await requireHuman(view, caller, 'land work');
  const { name: project } = await ownProject(view, person, undefined);
  const { alias } = person;
  const id = randomUUID();
  const add = {
    id,
    alias,
    daemon: runtime.daemon,
    kind: 'lander',
    hearsMail: false,
    holder: project,
    pid: pid ?? null,
  } as const;
  await reconnect(runtime, alias, { add });
  try {
    let told: Work | undefined;
    let now: Work = { tasks: [], unaccepted: [] };
    async function hasChanged(): Promise<boolean> {
      now = await workFor(view, person, project);
      return !isDeepStrictEqual(now, told);
    }
    while (!signal?.aborted) {
      if (!(await journal.until('ready task', hasChanged, { signal, timeoutMs: POLL_MS }))) continue;
      told = now;
      yield { waiting: now.tasks.length };
    }
  } finally {
    // A stopping daemon leaves the connection in place, for its lander to take up with the next one.
    if (!journal.closed) await disconnect(runtime, { id, alias });
  }
}

/** A lander runs a task's code with its person's rights, so it takes only that person's tasks and their agents' work. */
export async function canLand(view: View, person: Human, task: TaskRecord): Promise<boolean> {
  const holder = await view.agent(task.holder ?? '');
  return (
    isPersonOf(person, task) || person.alias === task.holder || (holder !== undefined && canManage(person, holder))
  );
}

async function workFor(view: View, person: Human, project: string): Promise<Work> {
  const query = { onlyReady: false, after: 0, limit: LIMITS.largestPage };
  const landing = await view.read((store) => store.listTasks({ ...query, statuses: ['landing'] }));
  const tasks: Work['tasks'] = [];
  for (const task of landing.sort((a, b) => a.updatedAt - b.updatedAt)) {
    const { number, title, git, submission } = task;
    if (submission?.project !== project || !(await canLand(view, person, task))) continue;
    tasks.push({
      id: taskIdOf(number),
      title,
      submission: submission.number,
      head: submission.hasNoChange ? null : (git?.head ?? null),
      isApprovedByPerson: submission.isApprovedByPerson ?? false,
      move: submission.move,
    });
  }
  if (tasks.length === 0) return { tasks, unaccepted: [] };

  const statuses = TASK_STATUSES.filter((status) => status !== 'landing' && status !== 'completed');
  const others = await view.read((store) => store.listTasks({ ...query, statuses, project, fromEnd: true }));
  const unaccepted = others.flatMap(({ number, status, reviewer, git, submission }) => {
    const head = git?.head ?? git?.earlier;
    const isBarred =
      submission &&
      !submission.hasNoChange &&
      (isFinalStatus(status) || reviewer !== undefined || status === 'in_review');
    return isBarred && head ? { id: taskIdOf(number), status, head } : [];
  });
  return { tasks, unaccepted };
}
