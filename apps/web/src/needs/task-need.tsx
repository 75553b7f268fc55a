import type { ReactNode } from 'react';
import { useStation, watchTask } from '../shell/station.ts';
import { TaskActions } from '../tasks/task-actions.tsx';
import { StepNote } from '../tasks/task-history.tsx';
import { TaskLink } from '../ui/labels.tsx';
import { Pending } from '../ui/screen.tsx';

/** A task with its latest word, and what can be done about it. */
export function TaskNeed({ id, isBrief = false }: { id: string; isBrief?: boolean }): ReactNode {
  const loaded = watchTask(useStation(), id);
  const task = loaded?.value;
  if (!task) return <Pending loaded={loaded} />;
  const step = isBrief ? undefined : task.history.findLast(({ note }) => note !== null);
  return (
    <div className={isBrief ? 'stack part' : 'stack'}>
      <TaskLink task={task} />
      {step && <StepNote step={step} />}
      <TaskActions task={task} />
    </div>
  );
}
