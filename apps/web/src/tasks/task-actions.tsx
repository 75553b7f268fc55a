import { inert } from '@crewline/helpers';
import { isSubmittedStatus, type Task } from '@crewline/protocol/wire';
import { choicesFor, describeTask } from '@crewline/station';
import { lazy, type ReactNode } from 'react';
import { useStation } from '../shell/station.ts';
import { ActionButton } from '../ui/action.tsx';
import { Fallible } from '../ui/fallible.tsx';
import { Expander, ExpandingForm, TextForm } from '../ui/form.tsx';
import { HandOver } from './hand-over.tsx';

const Review = lazy(() => import('./diff/review.tsx'));

/** A new completion is a new diff, with comments of its own. */
export function TaskDiff({ task }: { task: Task }): ReactNode {
  return (
    <Fallible key={[task.git?.head, task.git?.diffBase, task.git?.worktree].join()}>
      <Review task={task} />
    </Fallible>
  );
}

export function TaskActions({ task }: { task: Task }): ReactNode {
  const { bus, mirror } = useStation();
  const { id, status, git } = task;
  const { reply, rework, cancel, dismiss } = choicesFor(mirror, { kind: 'task', task });
  const problem = git?.head ? 'It has not been opened.' : undefined;
  const { approve } = choicesFor(mirror, { kind: 'diff', task, text: '', isCut: false, problem });
  const isAsking = status === 'needs_input' || status === 'blocked';
  const hasFailed = status === 'failed' || status === 'declined';
  const buttons = (
    <>
      {isSubmittedStatus(status) && git && (
        <Expander title="Read the diff">
          <TaskDiff task={task} />
        </Expander>
      )}
      {approve && (
        <ActionButton tone="primary" question={approve.question} run={() => approve.run(bus)}>
          Approve
        </ActionButton>
      )}
      {rework && (
        <ExpandingForm
          title="Send back"
          name={`rework ${id}`}
          label="What must change"
          verb="Send it back"
          run={(note, options) => rework.run(bus, note, options)}
        />
      )}
      {hasFailed && (
        <ActionButton run={async () => describeTask('Reopened', await bus.updateTask({ id, status: 'open' }))}>
          Try again
        </ActionButton>
      )}
      {status !== 'completed' && !isSubmittedStatus(status) && (
        <Expander title="Hand over">
          <HandOver task={task} />
        </Expander>
      )}
      {dismiss && (
        <ActionButton question={dismiss.question} run={() => dismiss.run(bus)}>
          Leave it
        </ActionButton>
      )}
      {cancel && (
        <ActionButton tone="danger" question={inert(cancel.question)} run={() => cancel.run(bus)}>
          Cancel task
        </ActionButton>
      )}
    </>
  );
  return (
    <>
      {isAsking && reply && (
        <TextForm
          name={`answer ${id}`}
          label={`Answer ${reply.to}`}
          verb="Answer"
          run={(text, options) => reply.run(bus, text, options)}
        />
      )}
      <div className="row">{buttons}</div>
    </>
  );
}
