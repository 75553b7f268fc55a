import { BusError, HELD_STATUSES, LIMITS } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { isInPool, taskIdOf } from './task-record.ts';

/** Those that a member holds, and those that are open for it. */
export function tasksOfMember(view: View, alias: string, limit: number): Promise<TaskRecord[]> {
  const statuses = ['open', ...HELD_STATUSES] as const;
  return view.read((store) =>
    store.listTasks({ statuses, onlyReady: false, for: { alias, targets: [alias] }, after: 0, limit }),
  );
}

/** Refuses to open a task for a member that has ended, or has all that its lifecycle holds. */
export async function checkRoom(view: View, opened: { number?: number; target: string }): Promise<void> {
  const { number, target } = opened;
  const agent = isInPool(opened) ? undefined : await view.agent(target);
  if (!agent?.crew) return;
  const { name, holds } = agent.crew;
  if (agent.presence === 'departed')
    throw new BusError('member_gone', `The member ${target} has ended, so it would never do that task.`, { target });

  const others = (await tasksOfMember(view, target, Math.min(holds + 1, Number.MAX_SAFE_INTEGER))).filter(
    (task) => task.number !== number,
  );
  if (others.length < holds) return;
  const held = others.slice(0, LIMITS.pageSize).map((task) => taskIdOf(task.number));
  throw new BusError(
    'member_full',
    holds === 0
      ? `The lifecycle of ${name} holds no tasks. Give its capsule a queue, or send it mail.`
      : `${name} is full: its lifecycle holds ${holds} at once, and it has that many tasks. Try again when one has ended.`,
    { target, holds, held },
  );
}
