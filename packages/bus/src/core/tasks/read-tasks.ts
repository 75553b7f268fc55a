import { isFinalStatus, type Output, type ParsedInput } from '@crewline/protocol';
import { numberCursor, readNumberCursor, toPage } from '../../engine/paging.ts';
import { rememberingAgents } from '../../engine/view.ts';
import { workAudienceOf } from '../access/visibility.ts';
import { asMember, identify, identifySender } from '../agents/actor.ts';
import { waitOnline } from '../agents/presence.ts';
import { projectFilter } from '../agents/projects.ts';
import type { Call, Runtime } from '../runtime.ts';
import { describeTask, findTask, findTaskFor, summariseTask, taskIdOf, visibleAmong } from './task-record.ts';
import { targetsOfSender } from './task-target.ts';

export async function task(
  runtime: Runtime,
  { id, wait }: ParsedInput<'task'>,
  { caller, signal }: Call,
): Promise<Output<'task'>> {
  const { view } = runtime;
  const actor = await identify(view, caller);
  const { number } = await findTaskFor(view, actor, id);
  const latest = await waitOnline(runtime, {
    actor,
    topic: `task ${taskIdOf(number)}`,
    hearsMail: false,
    seconds: wait,
    signal,
    look: () => findTask(view, id, undefined),
    isEnough: ({ status }) => isFinalStatus(status),
  });
  return { task: await describeTask(view, latest) };
}

export async function tasks(
  { view, store }: Runtime,
  input: ParsedInput<'tasks'>,
  { caller }: Call,
): Promise<Output<'tasks'>> {
  const actor = await identify(view, caller);
  const member = input.mine ? asMember(actor) : undefined;
  const after = readNumberCursor(input.cursor);
  const named = input.ids && (await visibleAmong(view, actor, input.ids)).filter(({ number }) => number > after);
  const loaded =
    named?.sort((a, b) => a.number - b.number) ??
    (await store.listTasks({
      statuses: input.status,
      onlyReady: input.ready,
      for: member && { alias: member.alias, targets: targetsOfSender(member) },
      creator: input.created ? (await identifySender(view, caller)).alias : undefined,
      label: input.label,
      project: await projectFilter(view, actor, input.project),
      visibleTo: await workAudienceOf(view, actor),
      fromEnd: input.newestFirst,
      after,
      limit: input.limit + 1,
    }));
  const { items, ...page } = toPage(loaded, input.limit, ({ number }) => numberCursor(number));
  const remembering = rememberingAgents(view);
  return { tasks: await Promise.all(items.map((item) => summariseTask(remembering, item))), ...page };
}
