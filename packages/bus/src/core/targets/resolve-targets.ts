import { BusError, LIMITS, OPERATOR, type Output, type ParsedInput, type Resolution } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { checkCall, fellowNamed, reachable } from '../access/edges.ts';
import { userOf } from '../access/owners.ts';
import { checkProject } from '../access/project-scope.ts';
import { identify, projectOf, type Actor } from '../agents/actor.ts';
import { requireProject } from '../agents/projects.ts';
import type { Call, Runtime } from '../runtime.ts';
import { membersOf, parseGroup } from './groups.ts';
import { agentsKnownTo, resolveName, type LabelScope } from './resolve-name.ts';

export async function resolve(
  { view }: Runtime,
  input: ParsedInput<'resolve'>,
  { caller }: Call,
): Promise<Output<'resolve'>> {
  const recipients = await resolveTargets(view, await identify(view, caller), [input.target], input.project);
  return { aliases: recipients.map(({ alias }) => alias) };
}

export function isGroup(target: string): boolean {
  return parseGroup(target, '') !== undefined;
}

export async function labelScopeOf(view: View, actor: Actor, project?: string): Promise<LabelScope> {
  if (actor.kind === 'outsider' && !actor.allowedProjects) return null;
  return project ?? (await projectOf(view, actor)) ?? '';
}

/** The one agent that a name means to this actor. */
export async function agentNamed(view: View, actor: Actor, typed: string, project?: string): Promise<AgentRecord> {
  const name = typed === OPERATOR && actor.kind === 'agent' ? userOf(actor.agent) : typed;
  const fellow = await fellowNamed(view, actor, typed);
  return fellow ?? resolveName(view, actor, name, () => labelScopeOf(view, actor, project));
}

/** Everyone that these targets mean, once each and in the order named. One target that fails, fails them all. */
export async function resolveTargets(
  view: View,
  actor: Actor,
  targets: readonly string[],
  project?: string,
): Promise<AgentRecord[]> {
  return (await resolveEach(view, actor, targets, project)).recipients;
}

/** The same, with whom each target meant. */
export async function resolveEach(
  view: View,
  actor: Actor,
  targets: readonly string[],
  project?: string,
): Promise<{ recipients: AgentRecord[]; resolved: Resolution[] }> {
  if (project !== undefined) await requireProject(view, checkProject(actor, project));
  const recipients = new Map<string, AgentRecord>();
  const resolved: Resolution[] = [];
  for (const target of new Set(targets)) {
    const agents = await resolveOne(view, actor, target, project);
    for (const agent of agents) recipients.set(agent.alias, agent);
    const to = agents.map(({ alias }) => alias);
    resolved.push({ target, by: kindOfTarget(target, to), to });
  }
  return { recipients: checkRecipientCount([...recipients.values()]), resolved };
}

/** How a target was read, given aliases among which are all that it reached. A fellow's name counts as a label. */
export function kindOfTarget(target: string, reached: readonly string[]): Resolution['by'] {
  if (reached.includes(target) || target === OPERATOR) return 'alias';
  return isGroup(target) ? 'group' : 'label';
}

export function checkRecipientCount(recipients: AgentRecord[]): AgentRecord[] {
  if (recipients.length <= LIMITS.recipients) return recipients;
  throw new BusError(
    'too_many_recipients',
    `That makes ${recipients.length} recipients, and a message takes at most ${LIMITS.recipients}. Send it in several parts.`,
    { limit: LIMITS.recipients },
  );
}

async function resolveOne(
  view: View,
  actor: Actor,
  target: string,
  project: string | undefined,
): Promise<AgentRecord[]> {
  const scope = isGroup(target) ? await labelScopeOf(view, actor, project) : null;
  const group = scope === null ? undefined : parseGroup(target, scope);
  if (scope === null || !group) return [checkCall(actor, await agentNamed(view, actor, target, project))];

  checkProject(actor, group.project);
  const present = await agentsKnownTo(view, actor, { includeDeparted: false });
  const others = present.filter(({ alias }) => alias !== actor.alias);
  return reachable(actor, membersOf(group, others, scope));
}
