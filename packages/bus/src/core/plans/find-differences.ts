import type { Output } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import { taskIdOf } from '../tasks/task-record.ts';
import { isUnfinished, type OldItem } from './match-items.ts';
import { keyOf, type Item } from './plan-items.ts';

type Difference = Output<'importPlan'>['differences'][number];

interface Imported {
  olds: readonly OldItem[];
  matches: ReadonlyMap<Item, OldItem>;
  /** The task of each item that has one, old or new. */
  tasks: ReadonlyMap<Item, TaskRecord>;
  /** Undefined if the item's target no longer resolves. */
  targetOf: (item: Item) => Promise<string | undefined>;
}

/** How the tasks of an earlier import differ from their items, in the order of the file. */
export async function findDifferences({ olds, matches, tasks, targetOf }: Imported): Promise<Difference[]> {
  // A prerequisite that is completed or checked holds nothing up, so it is left out on both sides.
  const settled = new Set(olds.filter(({ task }) => task?.status === 'completed').map(({ entry }) => entry.task));
  for (const [{ done }, { entry }] of matches) if (done) settled.add(entry.task);
  const orderOf = (numbers: number[]): string =>
    numbers
      .filter((number) => !settled.has(number))
      .sort()
      .join();

  const differences: Difference[] = [];
  for (const [item, old] of [...matches].sort(([a], [b]) => a.line - b.line)) {
    const { task } = old;
    if (!task) continue;
    const isToDo = isUnfinished(old) && !item.done;
    const after = item.after.flatMap((first) => tasks.get(first)?.number ?? []);
    const fields = [
      keyOf(item.title) !== keyOf(task.title) && ('title' as const),
      item.body !== old.body && ('body' as const),
      isToDo && item.priority !== task.priority && ('priority' as const),
      isToDo && (await targetOf(item)) !== task.target && ('target' as const),
      isToDo && orderOf(after) !== orderOf(task.after) && ('after' as const),
      isUnfinished(old) && item.done && ('done' as const),
    ].filter((field) => field !== false);
    if (fields.length > 0) differences.push({ id: taskIdOf(task.number), line: item.line, fields });
  }

  const matched = new Set(matches.values());
  for (const { entry } of olds.filter((old) => !matched.has(old) && isUnfinished(old)))
    differences.push({ id: taskIdOf(entry.task), line: null, fields: ['removed'] });
  return differences;
}
