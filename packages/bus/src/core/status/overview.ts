import { LIMITS, type Output } from '@crewline/protocol';
import { canManage, isHuman } from '../access/owners.ts';
import { coversAgent, coversProject } from '../access/project-scope.ts';
import { asHuman } from '../access/require-human.ts';
import { audienceOf, isMailVisibleTo } from '../access/visibility.ts';
import { recognise, type Human } from '../agents/actor.ts';
import { toSummary } from '../mail/message-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { summariseTask } from '../tasks/task-record.ts';
import { activityOf } from './activity.ts';
import { strandedWork } from './death.ts';
import { needsOf } from './needs.ts';

/** Lapsed mail is never taken back, so it stops being news after a while. */
const LAPSED_FOR_MS = 24 * 60 * 60_000;

export async function overview(runtime: Runtime, _input: unknown, { caller }: Call): Promise<Output<'overview'>> {
  // A status bar polls this, which is no sign of life.
  return overviewFor(runtime, asHuman(await recognise(runtime.view, caller), 'see what needs the operator'));
}

export async function overviewFor(runtime: Runtime, actor: Human): Promise<Output<'overview'>> {
  const { view, store } = runtime;
  const visibleTo = await audienceOf(view, actor);
  const agents = (await store.listAgents({ includeDeparted: false })).filter(
    (agent) => !isHuman(agent) && canManage(actor, agent) && coversAgent(actor, agent),
  );
  const theirs = new Set([actor.alias, ...agents.map(({ alias }) => alias)]);
  const concerns = (...aliases: (string | null)[]): boolean =>
    !visibleTo || aliases.some((alias) => theirs.has(alias ?? ''));
  const [unread = 0] = await store.countUnread([actor.alias]);
  const stuck = await store.listTasks({
    statuses: ['needs_input', 'blocked'],
    onlyReady: false,
    visibleTo,
    after: 0,
    limit: LIMITS.pageSize,
  });
  const lapsed = await store.listLapsed(view.now - LAPSED_FOR_MS, LIMITS.pageSize);
  const crews = (await store.listCrews(0)).filter(
    (crew) => canManage(actor, crew) && coversProject(actor, crew.project),
  );
  const state = {
    unread,
    online: agents.filter(({ presence }) => presence === 'online').length,
    working: agents.filter((agent) => activityOf(agent) === 'working').length,
    atPrompt: agents.filter((agent) => activityOf(agent) === 'needs_permission').map(({ alias }) => alias),
    stuck: await Promise.all(
      stuck.filter(({ creator, holder }) => concerns(creator, holder)).map((task) => summariseTask(view, task)),
    ),
    lapsed: lapsed
      .filter(({ message, delivery }) => delivery.readAt === null || message.header.ackRequired)
      .filter(
        ({ message: { header, projects }, delivery }) =>
          concerns(header.from, delivery.alias) && isMailVisibleTo(visibleTo, header, projects),
      )
      .map(({ message, delivery }) => ({ alias: delivery.alias, message: toSummary(message) })),
    dead: crews.flatMap(({ id, members }) =>
      members
        .filter(({ state }) => state === 'died')
        .map(({ alias, ending }) => ({ crew: id, alias, ending: ending ?? '' })),
    ),
  };
  const stranded = (await strandedWork(view)).flatMap(({ agent, tasks }) =>
    canManage(actor, agent) && coversAgent(actor, agent) ? tasks : tasks.filter(({ creator }) => concerns(creator)),
  );
  const waiting = await Promise.all(stranded.slice(0, LIMITS.pageSize).map((task) => summariseTask(view, task)));
  return { ...(await needsOf(runtime, actor, agents, { ...state, stuck: [...state.stuck, ...waiting] })), ...state };
}
