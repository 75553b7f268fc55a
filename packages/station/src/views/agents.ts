import { groupBy } from '@crewline/helpers';
import { isHuman, isSubmittedStatus, type Agent, type Reservation, type TaskSummary } from '@crewline/protocol/wire';
import type { Mirror } from '../mirror/mirror.ts';

export interface Work {
  tasks: TaskSummary[];
  reservations: Reservation[];
}

/** An agent with what it holds. */
export interface AgentAtWork extends Work {
  agent: Agent;
}

/** Within each project, those that are online come first. Undefined until it has loaded. */
export function agentsByProject(mirror: Mirror): { project: string | null; agents: AgentAtWork[] }[] | undefined {
  const agents = mirror.agents.get()?.filter((agent) => !isHuman(agent));
  // An author is not at work on a task that waits for its review or its landing.
  const inHand = (mirror.tasks.get() ?? []).filter(({ status }) => !isSubmittedStatus(status));
  const tasks = groupBy(inHand, ({ holder }) => holder);
  const reservations = groupBy(mirror.reservations.get() ?? [], ({ holder }) => holder);
  if (!agents) return undefined;

  const isOnline = ({ presence }: Agent): number => Number(presence === 'online');
  return [...groupBy(agents, ({ project }) => project || null)].map(([project, theirs]) => ({
    project,
    agents: theirs
      .sort((a, b) => isOnline(b) - isOnline(a))
      .map((agent) => ({
        agent,
        tasks: tasks.get(agent.alias) ?? [],
        reservations: reservations.get(agent.alias) ?? [],
      })),
  }));
}

/** What one agent holds, and the tasks that are open for it alone. */
export function workOf(mirror: Mirror, alias: string): Work {
  return {
    tasks: (mirror.tasks.get() ?? []).filter(({ holder, target }) => (holder ?? target) === alias),
    reservations: (mirror.reservations.get() ?? []).filter(({ holder }) => holder === alias),
  };
}
