import type { ReactNode } from 'react';
import { useStation, watchTask } from '../shell/station.ts';
import { TaskActions } from '../tasks/task-actions.tsx';
import { StepNote } from '../tasks/task-history.tsx';
import { TaskLink } from '../ui/labels.tsx';
import { Pending } from '../ui/screen.tsx';

/** A task with what was said since its status last changed, and what can be done about it. */
export function TaskNeed({ id, isBrief = false }: { id: string; isBrief?: boolean }): ReactNode {
  const loaded = watchTask(useStation(), id);
  const task = loaded?.value;
  if (!task) return <Pending loaded={loaded} />;
  // A later comment or edit must neither hide what the holder said nor pass for it.
  const start = Math.max(
    0,
    task.history.findLastIndex(({ kind }) => !kind),
  );
  const steps = isBrief ? [] : task.history.slice(start).filter(({ note }) => note !== null);
  return (
    <div className={isBrief ? 'stack part' : 'stack'}>
      <TaskLink task={task} />
      {steps.map((step, index) => (
        <div key={index}>
          {step.by !== task.holder && <b>{step.by}</b>}
          <StepNote step={step} />
        </div>
      ))}
      <TaskActions task={task} />
    </div>
  );
}
