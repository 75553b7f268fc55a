import type { Output } from '@crewline/protocol';
import type { AgentRecord, ReservationRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { asMember, recognise } from '../agents/actor.ts';
import { describeAgent } from '../agents/agent-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { taskIdOf } from '../tasks/task-record.ts';
import { targetsOf } from '../tasks/task-target.ts';

/** A status bar outlives its agent, and must not keep a dead one's claims alive. */
export async function standing({ view }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'standing'>> {
  const actor = asMember(await recognise(view, caller));
  const agent = actor.kind === 'agent' ? actor.agent : ((await view.agent(actor.alias)) as AgentRecord);
  const { reservations, ...holdings } = await holdingsOf(view, agent);
  return { ...(await describeAgent(view, agent)), ...holdings, patterns: reservations.map(({ pattern }) => pattern) };
}

type Holdings = Omit<Output<'standing'>, 'agent' | 'patterns'> & { reservations: ReservationRecord[] };

export async function holdingsOf(view: View, agent: AgentRecord): Promise<Holdings> {
  const tasks = await view.read((store) => store.listHeldTasks(agent.alias));
  const reservations = await view.read((store) => store.listReservations({ holder: agent.alias }));
  return {
    hasReadyTask: (await view.read((store) => store.nextReadyTask(targetsOf(agent)))) !== undefined,
    tasks: tasks.map(({ number, status }) => ({ id: taskIdOf(number), status })),
    reservations,
  };
}
