import { LIMITS, type ParsedInput } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import type { Batch } from '../../../engine/batch.ts';
import { isHuman, userOf } from '../../access/owners.ts';
import { isHumanActor, type Sender } from '../../agents/actor.ts';
import type { Call, Runtime } from '../../runtime.ts';
import { awaitCascade } from '../cascade.ts';
import { planStatus } from '../plan-status.ts';
import { creatorOf, taskMail } from '../task-mail.ts';
import { findTaskFor, isInPool, numberOf, taskIdOf } from '../task-record.ts';
import { answerWith, writeTask, type PlannedTask, type TaskAnswer } from '../task-write.ts';
import { checkTransition, refuseTask } from '../transitions.ts';
import { planAcceptance } from './complete-task.ts';

export async function approveTask(
  runtime: Runtime,
  input: ParsedInput<'approveTask'>,
  call: Call,
): Promise<TaskAnswer> {
  const answer = await writeTask(runtime, call, ['approveTask', input], async (batch, sender) => {
    const task = await findTaskFor(batch, sender, input.id);
    checkTransition(sender, task, 'approve', 'completed');
    const head = task.git?.head ?? null;
    if (input.commit !== undefined && !head?.startsWith(input.commit.toLowerCase()))
      throw refuseTask(
        task,
        'task_refused',
        `The commit in review is ${head ?? 'none'}, and not ${input.commit}. Review that one.`,
      );
    const approved = `Approved${head === null ? '' : ` at ${head}`}.`;
    return answerWith(
      batch,
      await planAcceptance(batch, sender, task, input.note ? `${approved} ${input.note}` : approved),
    );
  });
  await awaitCascade(runtime, numberOf(answer.task.id)).catch(runtime.onError);
  return answer;
}

export function reworkTask(runtime: Runtime, input: ParsedInput<'reworkTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['reworkTask', input], async (batch, sender) => {
    const task = await findTaskFor(batch, sender, input.id);
    checkTransition(sender, task, 'rework', 'claimed');
    return answerWith(batch, await planRework(batch, sender, task, input.note));
  });
}

/** Sends a task back: to its author, to the pool if that one has left, or to the person once it has come back too often. */
export async function planRework(batch: Batch, sender: Sender, before: TaskRecord, note: string): Promise<PlannedTask> {
  // The bound is on rounds that no person has seen.
  const reworks = isHumanActor(sender) ? 1 : (before.reworks ?? 0) + 1;
  const author = await batch.agent(before.holder ?? '');
  const { projects, submission } = before;
  // Its status alone would read as a claim, or a release, by whoever sent it back.
  const sentTo = (target: string): string => `Sent back to ${target} for rework.\n\n${note}`;
  const reopen = (target: string): Promise<PlannedTask> =>
    planStatus(batch, sender, before, {
      status: 'open',
      note: sentTo(target),
      reassigned: { target, projects },
      fields: { reworks },
    });

  if (reworks > LIMITS.reworks) {
    const creator = await creatorOf(batch, before);
    return reopen(isHuman(creator) ? creator.alias : userOf(before));
  }
  if (!author || author.presence === 'departed') {
    const project = submission?.project ?? projects[0];
    return reopen(isInPool(before) ? before.target : project === undefined ? userOf(before) : `${project}:@all`);
  }

  const planned = await planStatus(batch, sender, before, {
    verb: 'rework',
    status: 'claimed',
    note: sentTo(author.alias),
    fields: { holder: author.alias, reworks },
  });
  const id = taskIdOf(before.number);
  const mail = await taskMail(
    batch,
    planned.task,
    { from: sender.alias, to: author.alias === sender.alias ? [] : [author] },
    {
      subject: `Rework ${id}: ${before.title}`,
      body: `${note.trimEnd()}\n\nYou hold ${id} again. When that is done${before.git ? ' and committed' : ''}, complete it once more.\n`,
      kind: 'todo',
      priority: before.priority === 'urgent' ? 'urgent' : 'normal',
    },
  );
  return { ...planned, changes: [...planned.changes, ...mail] };
}
