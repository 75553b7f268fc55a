import { isDeepStrictEqual } from 'node:util';
import { BUS_SENDER, BusError, LANDING_REASONS, quote, type Landed, type ParsedInput } from '@crewline/protocol';
import type { Submission, TaskRecord } from '@crewline/store';
import type { Batch, Plan } from '../../../engine/batch.ts';
import { asHuman } from '../../access/require-human.ts';
import type { Sender } from '../../agents/actor.ts';
import { bulletList } from '../../mail/bus-notice.ts';
import type { Call, Runtime } from '../../runtime.ts';
import { awaitCascade } from '../cascade.ts';
import { planStatus } from '../plan-status.ts';
import { planRework } from '../review/answer-review.ts';
import { addStep, describeTask, findTaskFor, numberOf, putTask } from '../task-record.ts';
import { answerWith, writeTask, type TaskAnswer } from '../task-write.ts';
import { refuseTask } from '../transitions.ts';
import { canLand } from './serve-landing.ts';

type Outcome = ParsedInput<'reportLanding'>['outcome'];

/** A report may hold a check's output, which must not speak with the voice of the person who runs the lander. */
const LANDER: Sender = { kind: 'outsider', alias: BUS_SENDER };

export async function reportLanding(
  runtime: Runtime,
  input: ParsedInput<'reportLanding'>,
  call: Call,
): Promise<TaskAnswer> {
  const answer = await writeTask(runtime, call, ['reportLanding', input], async (batch, sender) => {
    const person = asHuman(sender, 'land work');
    const task = await findTaskFor(batch, person, input.id);
    if (!(await canLand(batch, person, task)))
      throw new BusError('beyond_token', `The task ${input.id} is neither yours nor the work of an agent of yours.`);
    const { status, submission } = task;
    if (status !== 'landing' || submission?.number !== input.submission)
      throw refuseTask(task, 'task_refused', 'That completion of it no longer waits to land.');
    return planOutcome(batch, task, submission, input.outcome);
  });
  await awaitCascade(runtime, numberOf(answer.task.id)).catch(runtime.onError);
  return answer;
}

async function planOutcome(
  batch: Batch,
  before: TaskRecord,
  submission: Submission,
  outcome: Outcome,
): Promise<Plan<TaskAnswer>> {
  const { holder } = before;
  const settled = { ...submission, move: undefined, obstacle: undefined };
  // Any report but `moving` says that the branch does not hold the task, or will not again.
  const unmoved = { ...before, submission: settled };
  switch (outcome.kind) {
    case 'moving': {
      const { commit, machine } = outcome;
      if (submission.move && submission.move.machine !== machine)
        throw refuseTask(before, 'task_refused', 'A lander on another machine is landing it.');
      const task = { ...before, submission: { ...settled, move: { commit, machine } } };
      return { changes: [putTask(before, task, 'task.delayed', BUS_SENDER)], result: await answerOf(batch, task) };
    }
    case 'landed': {
      const { branch, commit, checked } = outcome;
      const fields = { holder, submission: settled, landed: { branch, commit, checked } };
      return answerWith(
        batch,
        await planStatus(batch, LANDER, unmoved, { status: 'completed', note: landedText(outcome), fields }),
      );
    }
    case 'returned':
      return answerWith(batch, await planRework(batch, LANDER, unmoved, outcome.note));
    case 'needs_approval': {
      const note = `It changes what grants later agents their rights, so a person must approve it:\n\n${bulletList(outcome.paths.map(quote))}\n`;
      const fields = { holder, submission: { ...settled, changesRights: true as const } };
      return answerWith(batch, await planStatus(batch, LANDER, unmoved, { status: 'in_review', note, fields }));
    }
    case 'waiting': {
      const obstacle = { reason: outcome.obstacle, detail: outcome.detail };
      // A lander that has failed cannot say whether the branch has moved.
      const move = obstacle.reason === 'failed' || obstacle.reason === 'missing_commit' ? submission.move : undefined;
      const task = { ...before, submission: { ...settled, obstacle, move } };
      if (submission.obstacle?.reason === obstacle.reason && isDeepStrictEqual(move, submission.move))
        return { changes: [], result: await answerOf(batch, before) };
      const note = `It cannot land yet, since ${LANDING_REASONS[obstacle.reason]}. ${obstacle.detail}`;
      const step = { at: batch.now, by: BUS_SENDER, status: task.status, note };
      return answerWith(batch, {
        task,
        step,
        changes: [putTask(before, task, 'task.delayed', BUS_SENDER), ...addStep(batch, task, step)],
      });
    }
  }
}

async function answerOf(batch: Batch, task: TaskRecord): Promise<TaskAnswer> {
  return { task: await describeTask(batch, task), warnings: [] };
}

function landedText({ branch, commit, checked }: Landed): string {
  if (commit === null) return 'It had no change to land.';
  return `Landed on ${branch} as ${commit}, ${checked ? 'and the check passed' : 'unchecked: the project has no check'}.`;
}
