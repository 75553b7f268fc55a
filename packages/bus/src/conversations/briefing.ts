import type { Output } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { describeAgents } from '../agents/agent-record.ts';
import type { View } from '../engine/view.ts';
import { idOf } from '../tasks/task-record.ts';
import { targetsOf } from '../tasks/task-target.ts';

const PEERS_NAMED = 8;

/** Null for an agent that is alone, has no mail and holds nothing: it has no use for Crewline yet. */
export async function briefingFor(
  view: View,
  agent: AgentRecord,
  hasMail: boolean,
): Promise<Output<'report'>['briefing']> {
  const { alias, project } = agent;
  const hasReadyTask = (await view.read((store) => store.nextReadyTask(targetsOf(agent)))) !== undefined;
  const peers = (await view.read((store) => store.listAgents({ includeDeparted: false })))
    .filter((peer) => peer.project === project && peer.alias !== alias && peer.crew?.id === agent.crew?.id)
    .sort((a, b) => Number(b.presence === 'online') - Number(a.presence === 'online'));
  const tasks = await view.read((store) => store.listHeldTasks(alias));
  const reservations = await view.read((store) => store.listReservations({ holder: alias }));
  if (!hasMail && !hasReadyTask && peers.length + tasks.length + reservations.length === 0) return null;
  return {
    project,
    hasReadyTask,
    peers: await describeAgents(view, peers.slice(0, PEERS_NAMED)),
    peerCount: peers.length,
    tasks: tasks.map(({ number, status }) => ({ id: idOf(number), status })),
    patterns: reservations.map(({ pattern }) => pattern),
  };
}
