import type { Output } from '@crewline/protocol/wire';
import type { Session } from '../program/session.ts';
import { noteBlocks, taskLine } from '../views/tasks.ts';

/** Prints a task that a command has changed. */
export async function showChange({ output }: Session, changed: Output<'createTask'>): Promise<void> {
  await output.show(changed, () => [taskLine(changed.task), ...noteBlocks(changed.task)]);
  await output.warn(changed.warnings);
}
