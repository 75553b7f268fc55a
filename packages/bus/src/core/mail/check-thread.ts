import type { View } from '../../engine/view.ts';
import { audienceOf } from '../access/visibility.ts';
import type { Sender } from '../agents/actor.ts';
import { findTaskFor, taskIdOf, taskNumberOfThread } from '../tasks/task-record.ts';
import { threadExists } from './find-message.ts';

/** A task's thread is for those who may see the task, and those whom one of them has written to in it. */
export async function checkThread(view: View, sender: Sender, thread: string): Promise<void> {
  const number = taskNumberOfThread(thread);
  // Whoever is on the socket under a name of their own could as well be the operator.
  if (number === undefined || sender.kind === 'operator' || (sender.kind === 'outsider' && !sender.allowedProjects))
    return;
  if (await threadExists(view, thread, await audienceOf(view, sender))) return;
  // A sender's token reads nothing, and yet may report on the tasks of its projects.
  const [task] = await view.read((store) => store.findTasks([number]));
  if (sender.kind === 'outsider' && task?.projects.some((project) => sender.allowedProjects?.includes(project))) return;
  await findTaskFor(view, sender, taskIdOf(number));
}
