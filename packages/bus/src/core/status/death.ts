import { groupBy } from '@crewline/helpers';
import { LIMITS } from '@crewline/protocol';
import type { AgentRecord, Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import type { View } from '../../engine/view.ts';
import { userRecordOf } from '../access/owners.ts';
import { putAgent } from '../agents/agent-record.ts';
import { takeReservations } from '../files/take-away.ts';
import { tasksOfMember } from '../tasks/capacity.ts';
import { creatorOf, idsOf } from '../tasks/task-mail.ts';
import { tellOfStatus } from './status-notices.ts';

/** A sentinel or server that has only lost its connection is back within this time. */
export const DEATH_GRACE_MS = 2000;

/** The tasks that it holds, and those that are open for it alone. */
export function tasksWaitingFor(view: View, alias: string): Promise<TaskRecord[]> {
  return tasksOfMember(view, alias, LIMITS.pageSize);
}

/** The agents that have left, each with the ready tasks that are for it alone. Nobody else may claim those. */
export async function strandedWork(view: View): Promise<{ agent: AgentRecord; tasks: TaskRecord[] }[]> {
  const byTarget = groupBy(
    await view.read((store) => store.listStrandedTasks(LIMITS.largestPage)),
    ({ target }) => target,
  );
  const agents = await view.read((store) => store.findAgents([...byTarget.keys()]));
  return agents.map((agent) => ({ agent, tasks: byTarget.get(agent.alias) ?? [] }));
}

/** Whether it lived in a process, which has gone without ending the conversation. A crew reports its own members. */
export function hasVanished({ presence, livesInProcess, session, crew, runner, diedAt }: AgentRecord): boolean {
  return (
    presence === 'away' && livesInProcess && (session !== null || runner !== undefined) && !crew && diedAt === undefined
  );
}

/** Its claims stay until their leases end, so that it can be resumed, or its work taken over. */
export async function planDeath(batch: Batch, before: AgentRecord): Promise<Change[]> {
  const { alias } = before;
  const held = await batch.read((store) => store.listHeldTasks(alias));
  if (held.length === 0) return [];

  const recipients = new Map<string, AgentRecord>();
  for (const to of [
    await userRecordOf(batch, before),
    ...(await Promise.all(held.map((task) => creatorOf(batch, task)))),
  ])
    if (to.alias !== alias) recipients.set(to.alias, to);
  const { agent, changes } = tellOfStatus(batch, { ...before, diedAt: batch.now }, 'death', [...recipients.values()], {
    subject: `${alias} has died with work in hand`,
    body: `${alias} went offline without ending its conversation. It holds ${idsOf(held)}.\n\nResume it, start a new conversation in its worktree to take over, or reassign the work. Otherwise the work is open again when its lease ends.\n`,
  });
  return [putAgent(agent, 'agent.died'), ...changes];
}

/** Whether an agent may take over the work of one that has died: it has the same person, project and worktree. */
export function isHeirOf(heir: AgentRecord, dead: AgentRecord): boolean {
  const worktree = dead.place?.worktree;
  const isSamePlace = worktree !== undefined && worktree === heir.place?.worktree && dead.project === heir.project;
  const isGone = dead.diedAt !== undefined && dead.alias !== heir.alias;
  return isGone && isSamePlace && dead.owner === heir.owner && !heir.crew;
}

/** Hands on the label and the role where the heir has none, and frees the files that would be in its way. */
export async function planInheritance(batch: Batch, heir: AgentRecord, dead: AgentRecord): Promise<Change[]> {
  const reservations = await batch.read((store) => store.listReservations({ holder: dead.alias }));
  const changes = await takeReservations(batch, reservations, 'lapsed');
  const label = heir.label ?? dead.label;
  const role = heir.role ?? dead.role;
  if (label !== heir.label || role !== heir.role) changes.push(putAgent({ ...heir, label, role }, 'agent.updated'));

  const { diedAt, ...rest } = dead;
  const hasMoreWork = (await tasksWaitingFor(batch, dead.alias)).length > 1;
  const kept = { ...rest, ...(hasMoreWork && { diedAt }), label: dead.label === label ? null : dead.label };
  return [...changes, putAgent(kept, 'agent.updated')];
}
