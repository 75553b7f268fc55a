import type { Output } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { describeAgents } from '../agents/agent-record.ts';
import { holdingsOf } from '../attention/standing.ts';
import { isHeirOf, strandedWork, tasksWaitingFor } from '../status/death.ts';
import { taskIdOf } from '../tasks/task-record.ts';

const PEERS_NAMED = 8;

/** Null for an agent that is alone, has no mail, role or label and holds nothing: it has no use for Crewline yet. */
export async function briefingFor(
  view: View,
  agent: AgentRecord,
  hasMail: boolean,
): Promise<Output<'report'>['briefing']> {
  const { alias, project, role, label } = agent;
  const { hasReadyTask, tasks, reservations } = await holdingsOf(view, agent);
  // A briefing reaches the model with no fence, so it must not hold a pattern that another agent chose.
  const patterns = reservations.filter(({ isInherited }) => !isInherited).map(({ pattern }) => pattern);
  const present = await view.read((store) => store.listAgents({ includeDeparted: false }));
  const leftBehind = [];
  const gone = (await strandedWork(view)).map((work) => work.agent);
  for (const dead of [...present, ...gone].filter((other) => isHeirOf(agent, other)).slice(0, PEERS_NAMED)) {
    const ids = (await tasksWaitingFor(view, dead.alias)).map(({ number }) => taskIdOf(number));
    if (ids.length > 0) leftBehind.push({ alias: dead.alias, label: dead.label, tasks: ids });
  }
  const peers = present
    .filter((peer) => peer.project === project && peer.alias !== alias && peer.crew?.id === agent.crew?.id)
    .sort((a, b) => Number(b.presence === 'online') - Number(a.presence === 'online'));
  const isNamed = role !== null || label !== null;
  if (!isNamed && !hasMail && !hasReadyTask && [peers, tasks, patterns, leftBehind].flat().length === 0) return null;
  return {
    project,
    role,
    label,
    hasReadyTask,
    peers: await describeAgents(view, peers.slice(0, PEERS_NAMED)),
    peerCount: peers.length,
    tasks,
    patterns,
    leftBehind,
  };
}
