import { LIMITS, OPERATOR, type Output } from '@crewline/protocol';
import { recognise } from '../agents/actor.ts';
import { asOperator } from '../agents/operator.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import { toSummary } from '../mail/message-record.ts';
import { summariseTask } from '../tasks/task-record.ts';
import { activityOf } from './activity.ts';

/** Lapsed mail is never taken back, so it stops being news after a while. */
const LAPSED_FOR_MS = 24 * 60 * 60_000;

export async function overview(
  { view, store }: Runtime,
  _input: unknown,
  { caller }: Call,
): Promise<Output<'overview'>> {
  // A status bar polls this, which is no sign of life.
  asOperator(await recognise(view, caller), 'see what needs the operator');
  const agents = (await store.listAgents({ includeDeparted: false })).filter(({ alias }) => alias !== OPERATOR);
  const [unread = 0] = await store.countUnread([OPERATOR]);
  const stuck = await store.listTasks({
    statuses: ['needs_input', 'blocked'],
    onlyReady: false,
    after: 0,
    limit: LIMITS.pageSize,
  });
  const lapsed = await store.listLapsed(view.now - LAPSED_FOR_MS, LIMITS.pageSize);
  const crews = await store.listCrews(0);
  return {
    unread,
    online: agents.filter(({ presence }) => presence === 'online').length,
    working: agents.filter((agent) => activityOf(agent, view.now) === 'working').length,
    atPrompt: agents.filter((agent) => activityOf(agent, view.now) === 'needs_permission').map(({ alias }) => alias),
    stuck: await Promise.all(stuck.map((task) => summariseTask(view, task))),
    lapsed: lapsed
      .filter(({ message, delivery }) => delivery.readAt === null || message.header.ackRequired)
      .map(({ message, delivery }) => ({ alias: delivery.alias, message: toSummary(message) })),
    dead: crews.flatMap(({ id, members }) =>
      members
        .filter(({ state }) => state === 'died')
        .map(({ alias, ending }) => ({ crew: id, alias, ending: ending ?? '' })),
    ),
  };
}
