import { quote, type ParsedInput } from '@crewline/protocol';
import type { Change, PlanEntry, PlanRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { canManage, ownerFor } from '../access/owners.ts';
import type { Sender } from '../agents/actor.ts';
import { findTasksFor, taskIdOf } from '../tasks/task-record.ts';
import type { OldItem } from './match-items.ts';
import type { Item } from './plan-items.ts';

/** Refuses a sender who may not see all of the plan's tasks. */
export async function readOldItems(view: View, sender: Sender, { entries }: PlanRecord): Promise<OldItem[]> {
  const stored = await view.read((store) => store.findTasks(entries.map(({ task }) => task)));
  const visible = await findTasksFor(
    view,
    sender,
    stored.map(({ number }) => taskIdOf(number)),
  );
  const tasks = new Map(visible.map((task) => [task.number, task]));
  return view.read((store) =>
    Promise.all(
      entries.map(async (entry) => ({
        entry,
        task: tasks.get(entry.task),
        body: (await store.readTaskDetail(entry.task, 0)).body,
      })),
    ),
  );
}

interface Import extends Pick<ParsedInput<'importPlan'>, 'name' | 'context'> {
  project: string;
  /** The plan's number, and the number of each item's task. */
  number: number;
  numbers: ReadonlyMap<Item, number>;
}

/** Remembers which task each item has, and takes the plan's new name and context. */
export async function putPlan(
  view: View,
  sender: Sender,
  { number, project, name, context, numbers }: Import,
): Promise<{ change: Change; warnings: string[] }> {
  const earlier = await view.read((store) => store.findPlan(number));
  // An entry keeps its first key, so that an item which only resembled it gets a task once the original is back.
  const entries = new Map<number, PlanEntry>(earlier?.plan.entries.map((entry) => [entry.task, entry]));
  for (const [{ key, id, section }, task] of numbers)
    entries.set(task, { task, key: entries.get(task)?.key ?? key, id, section });
  const plan = { number, project, name, author: sender.alias, owner: ownerFor(sender), entries: [...entries.values()] };
  if (!earlier) return { change: { type: 'put-plan', plan, context }, warnings: [] };

  const { author, owner, name: oldName } = earlier.plan;
  const warnings = oldName === name ? [] : [`This is the plan that was imported as ${quote(oldName)}.`];
  const isChanged = context !== earlier.context;
  if (isChanged && (sender.alias === author || canManage(sender, earlier.plan))) {
    warnings.push("The plan's context has changed. Its tasks show the new text from now on.");
    return { change: { type: 'put-plan', plan, context }, warnings };
  }
  if (isChanged)
    warnings.push(`The plan's context differs, and was kept. Only ${author} or the operator can replace it.`);
  return { change: { type: 'put-plan', plan: { ...plan, author, owner }, context: earlier.context }, warnings };
}
