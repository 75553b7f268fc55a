import { PRIORITIES } from '@crewline/format';
import type { TaskRecord, TaskStep } from '../records/tasks.ts';
import type { Value } from './value.ts';

const rankOf = ({ priority }: TaskRecord): number => PRIORITIES.indexOf(priority);

/** In the order of the table's columns. */
export function taskValues(task: TaskRecord): Value[] {
  const readyRank = task.status === 'open' && task.unmet === 0 ? rankOf(task) : null;
  return [task.number, task.status, task.target, readyRank, task.lease && task.holder, JSON.stringify(task)];
}

export type StepRow = Omit<TaskStep, 'kind'> & { kind: NonNullable<TaskStep['kind']> | null };

export function stepOfRow({ kind, ...step }: StepRow): TaskStep {
  return kind === null ? step : { ...step, kind };
}

/** The oldest, among equals. */
export function mostUrgent(tasks: TaskRecord[]): TaskRecord | undefined {
  return tasks.toSorted((a, b) => rankOf(a) - rankOf(b) || a.number - b.number)[0];
}
