import { KIND_REVIEW_REQUEST } from '@crewline/format';
import { LIMITS } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../../../engine/batch.ts';
import { withdraw } from '../../mail/withdraw.ts';
import { taskMail } from '../task-mail.ts';
import { taskIdOf, threadOf } from '../task-record.ts';
import { reviewersOf } from './reviewers.ts';

const SHORT_COMMIT = 12;

/** It is from the author, since it holds the author's result and diff. */
export async function requestReview(
  batch: Batch,
  task: TaskRecord,
  result: string | undefined,
  diff: string | undefined,
): Promise<Change[]> {
  const id = taskIdOf(task.number);
  const commit = task.git?.head?.slice(0, SHORT_COMMIT);
  const body = [
    `Please review ${id}${commit ? `, at the commit ${commit}` : ''}. Read it with "crewline task show ${id}". Then answer with the task tool's action approve or rework, or run one of:`,
    `    crewline task approve ${id}${commit ? ` --commit ${commit}` : ''}\n    crewline task rework ${id} --note "What must change"`,
    result && `Result:\n\n${result}`,
    task.submission?.hasNoChange && 'It was completed with no change.',
    diff && `Diff (the whole of it: crewline task diff ${id}):\n\n${diff}`,
  ];
  return taskMail(
    batch,
    task,
    { from: task.holder ?? task.creator, to: await reviewersOf(batch, task) },
    {
      subject: `Review ${id}: ${task.title}`,
      body: `${body.filter(Boolean).join('\n\n').trimEnd()}\n`,
      kind: KIND_REVIEW_REQUEST,
      priority: task.priority === 'urgent' ? 'urgent' : 'normal',
    },
  );
}

/** Once one reviewer has answered, the others need not read the request. */
export async function withdrawReviewRequest(batch: Batch, task: TaskRecord): Promise<Change[]> {
  const query = { thread: threadOf(task), fromEnd: true, after: 0, limit: LIMITS.pageSize };
  const requests = (await batch.read((store) => store.readThread(query))).filter(
    ({ header }) => header.kind === KIND_REVIEW_REQUEST && header.context?.status === 'in_review',
  );
  return (await Promise.all(requests.map((request) => withdraw(batch, request, request.header.to)))).flat();
}
