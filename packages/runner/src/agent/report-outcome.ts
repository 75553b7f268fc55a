// What the person is told when a worker cannot go on: on its task where it holds one, and otherwise by mail.
import type { Ending } from '@crewline/harness/launch';
import { abridge, inertJson, shortened } from '@crewline/helpers';
import type { Bus, Task } from '@crewline/protocol/wire';
import type { HeldAgent } from './hold-agent.ts';
import { tailOf } from './logs.ts';

export interface Standing {
  bus: Bus;
  agent: HeldAgent;
  task: Task | undefined;
  /** Where it works. */
  folder: string;
  log: string;
}

const LOG_LINES = 20;
const MAX_DENIED = 5;
const MAX_CALL_LENGTH = 200;

/** Blocks its task, since another turn would only be denied the same. */
export async function reportDenials(
  { bus, agent: { alias, as }, task }: Standing,
  harness: string,
  denied: string[],
): Promise<void> {
  const calls = abridge(
    [...new Set(denied)].map((call) => inertJson(shortened(call, MAX_CALL_LENGTH))),
    MAX_DENIED,
  );
  const note = `${alias} was denied ${calls}. To allow that, add a rule to the harness's own settings, or an argument under harnessArgs.${harness} in Crewline's config.json. Then write to ${alias}, or reopen the task.`;
  await (task
    ? bus.updateTask({ id: task.id, status: 'blocked', note }, as)
    : bus.send({ to: ['user'], kind: 'question', body: note }, as));
}

/** Leaves no task held, and no failure untold. */
export async function reportEnding(
  { bus, agent, task, folder, log }: Standing,
  ending: Ending | undefined,
): Promise<void> {
  const { as, alias } = agent;
  const output = ending?.isFault ? tailOf(log, LOG_LINES) : '';
  const fault =
    ending?.isFault &&
    `${alias} has stopped, since ${ending.text}${output && `\n\nThe end of its log, ${log}:\n\n${output.replace(/^/gm, '> ')}`}`;
  if (task?.holder === alias && task.leaseExpires !== null) {
    // An open task would no longer show that it needs the person.
    const asked =
      task.status === 'claimed' || agent.stopped.aborted
        ? undefined
        : (task.history.at(-1)?.note ?? `It was ${task.status}.`);
    const failure = fault || asked;
    await (failure
      ? bus.updateTask({ id: task.id, status: 'failed', note: failure }, as)
      : bus.releaseTask({ id: task.id, note: `${alias} was stopped. Its work is kept in ${folder}.` }, as));
  } else if (fault)
    await bus.send({ to: ['user'], priority: 'urgent', subject: `${alias} has stopped`, body: fault }, as);
}
