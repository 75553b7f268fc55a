import { BusError, OPERATOR, quote } from '@crewline/protocol';
import { resolveAliasExact, ResolveError, resolveTarget, type Candidate } from '@crewline/resolve';
import type { AgentRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { checkAgent, coversAgent } from '../access/project-scope.ts';
import type { Actor } from '../agents/actor.ts';
import { groupsOf } from './groups.ts';
import { firstFew, nearMisses, suggest } from './near-misses.ts';

/** The project in which a bare label is read; null for a sender who reaches exact aliases only. */
export type LabelScope = string | null;

function toCandidate({ alias, project, label, presence }: AgentRecord): Candidate {
  // Every label on this bus was set on purpose.
  return {
    alias,
    project: project ?? '',
    label: label ?? '',
    labelManual: label !== null,
    departed: presence === 'departed',
  };
}

/** The one agent that an alias or label means, among those whom the actor may know of. */
export async function resolveName(
  view: View,
  actor: Actor,
  typed: string,
  scopeOf: () => Promise<LabelScope>,
): Promise<AgentRecord> {
  // An exact alias outranks every label, so nobody else needs loading.
  const exact = await view.agent(typed);
  // One beyond the token does not, or any project could put another's label out of use.
  if (exact && (typed === OPERATOR || coversAgent(actor, exact))) return checkAgent(actor, exact);

  const scope = await scopeOf();
  const present = await agentsKnownTo(view, actor, { includeDeparted: false });
  const candidates = present.map(toCandidate);
  try {
    const alias = scope === null ? resolveAliasExact(candidates, typed) : resolveTarget(candidates, typed, scope);
    return present.find((agent) => agent.alias === alias) as AgentRecord;
  } catch (error) {
    if (!(error instanceof ResolveError)) throw error;
    if (error.code === 'unknown_target' && exact) return checkAgent(actor, exact);
    if (error.code === 'unknown_target') throw await unknownTarget(view, actor, typed, scope);
    throw new BusError(error.code, error.message, { target: typed, candidates: error.candidates });
  }
}

export async function agentsKnownTo(
  view: View,
  actor: Actor,
  which: { includeDeparted: boolean },
): Promise<AgentRecord[]> {
  return (await view.read((store) => store.listAgents(which))).filter((agent) => coversAgent(actor, agent));
}

async function unknownTarget(view: View, actor: Actor, typed: string, scope: LabelScope): Promise<BusError> {
  const everyone = await agentsKnownTo(view, actor, { includeDeparted: true });
  const known = everyone.flatMap((agent) => namesOf(agent, scope));
  // A project is wrong or needless more often than the name after it.
  const candidates = firstFew([typed, typed.slice(typed.indexOf(':') + 1)].flatMap((name) => nearMisses(name, known)));
  const cause =
    scope === null
      ? `No agent has the alias ${quote(typed)}, and a sender who has not joined cannot use labels or groups.`
      : `No agent or label is called ${quote(typed)}.`;
  return new BusError('unknown_target', `${cause} ${suggest(candidates)}`, { target: typed, candidates });
}

/** Every target that would reach this agent, and that the sender may use. */
function namesOf(agent: AgentRecord, scope: LabelScope): { name: string; alsoLike: string[] }[] {
  const { alias, project, label, role } = agent;
  const isPresent = agent.presence !== 'departed';
  // A sender who cannot use the label is pointed to the alias behind it.
  const names = [{ name: alias, alsoLike: isPresent && label !== null && scope === null ? [label] : [] }];
  if (scope === null || !isPresent || project === null) return names;

  if (label !== null) {
    const qualified = `${project}:${label}`;
    names.push({ name: project === scope && !label.includes(':') ? label : qualified, alsoLike: [label] });
  }
  if (role !== null) names.push({ name: groupsOf(agent, scope).at(-1) ?? role, alsoLike: [role] });
  return names;
}
