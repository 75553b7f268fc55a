import { abridge } from '@crewline/helpers';
import { BusError, isSubmittedStatus, quote, type ParsedInput, type TaskGit } from '@crewline/protocol';
import type { Submission, TaskRecord } from '@crewline/store';
import type { Batch } from '../../../engine/batch.ts';
import { isHumanActor, projectOf, type Sender } from '../../agents/actor.ts';
import { planStatus } from '../plan-status.ts';
import { resultOf, taskIdOf } from '../task-record.ts';
import type { PlannedTask } from '../task-write.ts';
import { refuseTask } from '../transitions.ts';
import { requestReview } from './review-mail.ts';
import { isPersonOf } from './reviewers.ts';

type Completion = Partial<Omit<ParsedInput<'updateTask'>, 'id' | 'status'>> & { isFromNote?: boolean };
type Work = NonNullable<Completion['git']>;

const MAX_NAMED = 5;

/** The one way towards `completed`, whoever asks. It stops at the task's review and at its landing. */
export async function planCompletion(
  batch: Batch,
  sender: Sender,
  before: TaskRecord,
  completion: Completion,
): Promise<PlannedTask & { warnings: string[] }> {
  const { note, git: work, noChange, skipReview, skipLanding, isFromNote } = completion;
  checkCompletion(sender, before, completion);
  if (isSubmittedStatus(before.status)) return { ...(await planSkip(batch, sender, before, completion)), warnings: [] };

  const lands = before.lands && !skipLanding;
  const isReviewed = before.reviewer !== undefined && !skipReview;
  const holder = before.holder ?? sender.alias;
  const submission: Submission = {
    number: (before.submission?.number ?? 0) + 1,
    project: (await batch.agent(holder))?.project ?? (await projectOf(batch, sender)) ?? before.projects[0] ?? null,
    hasNoChange: noChange || undefined,
    skipsLanding: skipLanding || undefined,
    isApprovedByPerson: (isHumanActor(sender) && sender.alias === holder) || undefined,
  };
  const planned = await planStatus(batch, sender, before, {
    status: isReviewed ? 'in_review' : lands ? 'landing' : 'completed',
    note,
    // A note that says `completed` has to be shown that its task is not.
    isFromNote: isFromNote && !isReviewed && !lands,
    fields: {
      holder,
      git: work ? withWork(before.git, work) : before.git,
      result: resultOf(note),
      ...((isReviewed || lands) && { submission }),
    },
  });
  if (isReviewed) planned.changes.push(...(await requestReview(batch, planned.task, note, work?.diff)));
  const left = work?.uncommitted.length ? [`These files are not committed: ${named(work.uncommitted)}.`] : [];
  return { ...planned, warnings: work?.unfinished ? [`A ${work.unfinished} is unfinished.`, ...left] : left };
}

/** Refuses a completion that lacks its commit, or that would skip a step without a person's word. */
export function checkCompletion(sender: Sender, task: TaskRecord, completion: Completion): void {
  const { git: work, noChange, skipReview, skipLanding } = completion;
  const isPerson = isPersonOf(sender, task);
  if ((skipReview || skipLanding) && !isPerson)
    throw new BusError('operator_only', 'Only a person can skip a review or a landing. Write to user, and ask.');
  if (!isSubmittedStatus(task.status)) {
    if (task.lands && !skipLanding) checkWork(task, sender, work, noChange);
    return;
  }
  if (task.status === 'in_review' ? skipReview : skipLanding) return;
  const [way, flag] =
    task.status === 'in_review' ? ['Approve it', '--skip-review'] : ['Run "crewline land"', '--skip-landing'];
  const advice = isPerson ? ` ${way}, or run: ${completing(task)} ${flag}` : '';
  throw refuseTask(task, 'task_refused', `It has been completed already, and waits.${advice}`);
}

const completing = ({ number }: TaskRecord): string => `crewline task update ${taskIdOf(number)} completed`;

const named = (files: string[]): string => abridge(files.map(quote), MAX_NAMED);

function withWork(git: TaskGit | undefined, { branch, head, worktree, at, diffBase, uncommitted }: Work): TaskGit {
  return { base: diffBase ?? null, since: at, ...git, branch, head, worktree, diffBase, uncommitted };
}

function checkWork(task: TaskRecord, sender: Sender, work: Work | undefined, noChange: boolean | undefined): void {
  const skip = isHumanActor(sender) ? ' To complete it without landing, add --skip-landing.' : '';
  function refuse(why: string): never {
    throw refuseTask(task, 'task_refused', `It is completed by landing its commit, and ${why}${skip}`);
  }
  if (work?.unfinished) refuse(`a ${work.unfinished} is unfinished. Finish or abort that, and complete it again.`);
  if (work?.uncommitted.length)
    refuse(`these files are not committed: ${named(work.uncommitted)}. Commit or remove them, and complete it again.`);
  if (noChange) {
    if (work?.commits) refuse('it has commits, so it is not without change. Complete it again without no-change.');
    return;
  }
  if (!work) refuse(`no commit came with this. In its worktree, run "${completing(task)}".`);
  if (work.commits === 0 || work.head === null)
    refuse(
      'it has no commit of its own. Commit the work, or if nothing needed changing, add --no-change (noChange in the tool).',
    );
}

/** A person moves on a task that waits already, by naming what it is to skip. */
function planSkip(batch: Batch, sender: Sender, before: TaskRecord, completion: Completion): Promise<PlannedTask> {
  const { note, skipLanding } = completion;
  const skipped = `${sender.alias} skipped its ${before.status === 'in_review' ? 'review' : 'landing'}.`;
  return planAcceptance(batch, sender, before, note ?? skipped, skipLanding || undefined);
}

/** Takes a task past its review. */
export function planAcceptance(
  batch: Batch,
  sender: Sender,
  before: TaskRecord,
  note: string | undefined,
  skipsLanding = before.submission?.skipsLanding ?? false,
): Promise<PlannedTask> {
  const { holder, lands, submission } = before;
  const isApprovedByPerson = isHumanActor(sender) || submission?.isApprovedByPerson;
  return planStatus(batch, sender, before, {
    status: lands && !skipsLanding ? 'landing' : 'completed',
    note,
    fields: {
      holder,
      submission: submission && { ...submission, isApprovedByPerson: isApprovedByPerson || undefined },
    },
  });
}
