import type { Task } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';

/** A plan's context is stored once, and joins each of its tasks when that is shown. */
export async function describePlan(
  view: View,
  { plan, section }: NonNullable<TaskRecord['inPlan']>,
): Promise<Task['plan']> {
  const found = await view.read((store) => store.findPlan(plan));
  return found && { name: found.plan.name, section, context: found.context, author: found.plan.author };
}
