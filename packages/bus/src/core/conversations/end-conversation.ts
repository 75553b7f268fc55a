import type { ConnectionRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import type { Caller } from '../../engine/caller.ts';
import { hasRunner, putAgent, withConnections } from '../agents/agent-record.ts';
import { planDeparture } from '../agents/departure.ts';
import { agentById } from './bindings.ts';

/** A terminal has closed its conversation. Gives the agent's alias if that conversation goes on in another terminal. */
export async function planEnd(batch: Batch, caller: Caller): Promise<Plan<string | null>> {
  const agent = await agentById(batch, caller);
  const session = agent?.session;
  // The end of an id that a /clear has left behind is not the end of the agent. One that has a runner may have many
  // conversations, and ends with that.
  if (!agent || hasRunner(agent) || !session || session.conversation !== caller.conversation)
    return { changes: [], result: null };
  // From now on a command with its variables has inherited them, even if the agent had chosen to leave.
  if (agent.presence === 'departed')
    return { changes: [putAgent({ ...agent, session: { ...session, hasQuit: false } })], result: null };

  const connections = await batch.read((store) => store.listConnections(agent.alias));
  const isWatcher = ({ kind }: ConnectionRecord): boolean => kind === 'sentinel' || kind === 'waiter';
  const isCurrent = caller.process === undefined || session.process === caller.process;
  const own = connections.filter((each) => isWatcher(each) && (each.holder ?? session.process) === caller.process);
  const kept = connections.filter((each) => !own.includes(each));
  const other = caller.process && kept.find(({ kind, holder }) => kind === 'sentinel' && holder !== null)?.holder;
  if (isCurrent && !other) {
    // A closed window, or a kill of Codex's terminal, ends the conversation in good order. Its work is left all the same.
    const hasWork = (await batch.read((store) => store.listHeldTasks(agent.alias))).length > 0;
    const leaving = hasWork ? { ...agent, diedAt: batch.now } : agent;
    return { changes: (await planDeparture(batch, leaving, 'its conversation ended')).changes, result: null };
  }

  const goingOn = isCurrent ? { ...session, process: other ?? null, pane: null } : session;
  const after = withConnections({ ...agent, session: goingOn }, kept, batch.now);
  return {
    changes: [
      ...own.map(({ id }) => ({ type: 'remove-connection', id }) as const),
      // The watchers of the closed terminal learn from this event that they are retired.
      putAgent(after, after.presence === agent.presence ? 'agent.listening' : 'agent.presence'),
    ],
    result: agent.alias,
  };
}
