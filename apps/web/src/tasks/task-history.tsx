import { BUS_SENDER, type Task } from '@crewline/protocol/wire';
import type { ReactNode } from 'react';
import { Ago, Badge, StatusBadge } from '../ui/labels.tsx';
import { Plain, Prose } from '../ui/text.tsx';

type Step = Task['history'][number];

/** The bus's own notes hold the output of a check, which is no Markdown. */
export function StepNote({ step: { by, note } }: { step: Step }): ReactNode {
  if (note === null) return undefined;
  return by === BUS_SENDER ? <Plain text={note} /> : <Prose text={note} />;
}

export function TaskHistory({ task }: { task: Task }): ReactNode {
  return (
    <ol className="history">
      {task.history.map((step, index) => (
        <li key={index}>
          <div className="card-head">
            <span>
              <b>{step.by}</b> {step.kind ? <Badge>{step.kind}</Badge> : <StatusBadge status={step.status} />}
            </span>
            <Ago time={step.at} />
          </div>
          <StepNote step={step} />
        </li>
      ))}
    </ol>
  );
}
