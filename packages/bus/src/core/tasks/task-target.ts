import { aliasSchema, BusError, isBusError, LIMITS, quote, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, TaskRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { refuseMember } from '../access/edges.ts';
import { checkProject } from '../access/project-scope.ts';
import { sharedWith } from '../access/visibility.ts';
import { isHumanActor, type Actor, type Sender } from '../agents/actor.ts';
import { projectNamed, requireProject } from '../agents/projects.ts';
import { groupsOf, parseGroup } from '../targets/groups.ts';
import { labelScopeOf, resolveTargets } from '../targets/resolve-targets.ts';

type TargetInput = Pick<ParsedInput<'createTask'>, 'target' | 'project' | 'allowEmpty'>;

export interface ResolvedTarget {
  target: string;
  project: string | null;
  changes: Change[];
  warnings: string[];
}

/** Every target whose tasks this agent can take, spelled as tasks store it. A crew's member is in no pool, and nor is an agent for one task. */
export function targetsOf(agent: AgentRecord): string[] {
  return (agent.crew ?? agent.runner?.task) ? [agent.alias] : [agent.alias, ...groupsOf(agent, null)];
}

/** The same for any caller. Only an agent is in pools. */
export function targetsOfSender(sender: Sender): string[] {
  return sender.kind === 'agent' ? targetsOf(sender.agent) : [sender.alias];
}

/** Whether a person started this agent to work on this task, or to review it. */
export function isStartedFor({ runner }: AgentRecord, { number }: TaskRecord, as: 'worker' | 'reviewer'): boolean {
  return runner?.task?.number === number && runner.task.as === as;
}

export function canTake(actor: Actor, { target }: TaskRecord): boolean {
  return actor.kind === 'agent'
    ? targetsOf(actor.agent).includes(target)
    : isHumanActor(actor) && target === actor.alias;
}

/** Who could take a task for this target now. */
export async function takersOf(view: View, target: string): Promise<AgentRecord[]> {
  const addressee = await view.agent(target);
  if (addressee) return [addressee];
  const present = await view.read((store) => store.listAgents({ includeDeparted: false }));
  return present.filter((agent) => targetsOf(agent).includes(target)).slice(0, LIMITS.recipients);
}

/** Resolves as mail's target does, except that a group stays a group. */
export async function resolveTaskTarget(
  view: View,
  sender: Sender,
  { target: typed, project, allowEmpty }: TargetInput,
): Promise<ResolvedTarget> {
  const scope = await labelScopeOf(view, sender, project);
  const group = scope === null ? undefined : parseGroup(typed, scope);
  if (!group) {
    if (sender.kind === 'outsider' && sender.allowedProjects)
      throw new BusError('beyond_token', "A sender's token creates tasks for pools only. Name a group, such as @all.");
    const [agent] = (await resolveTargets(view, sender, [typed], project)) as [AgentRecord];
    const { alias, presence } = agent;
    const warnings =
      presence === 'departed' ? [`${alias} has left, so the task waits until it comes back or is reassigned.`] : [];
    return { target: alias, project: sharedWith(agent), changes: [], warnings };
  }

  refuseMember(sender, 'give a task to a pool. Name one member');
  checkProject(sender, group.project);
  const pool = { target: `${group.project}:@${group.name}`, project: group.project, warnings: [] };
  if (!allowEmpty) {
    const takers = await resolveTargets(view, sender, [typed], project).catch((error: unknown) => {
      if (!isBusError(error, 'empty_group')) throw error;
      throw new BusError(
        error.code,
        `${error.message} For agents who join later, allow an empty group (--allow-empty).`,
        error.details,
      );
    });
    if (takers.some(({ crew }) => !crew)) return { ...pool, changes: [] };
    const candidates = takers.map(({ alias }) => alias);
    const cause = `The group ${quote(typed)} holds only members of crews, who take nothing from a pool. Name one of them.`;
    throw new BusError('empty_group', cause, { target: typed, candidates });
  }
  if (!aliasSchema.safeParse(group.name).success) {
    throw new BusError(
      'unknown_target',
      `No role can be called ${quote(group.name)}, so nobody could ever take that task.`,
      { candidates: [] },
    );
  }
  // The operator's own folder may be a project that nobody has joined yet. Any other must exist, or a typo would strand the task.
  const folder = 'folder' in sender ? sender.folder : undefined;
  if (group.project !== (await labelScopeOf(view, sender))) await requireProject(view, group.project);
  return { ...pool, changes: (await projectNamed(view, group.project, folder)).changes };
}
