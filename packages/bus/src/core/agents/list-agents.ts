import { OPERATOR, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { badCursor, toPage } from '../../engine/paging.ts';
import { isInSight } from '../access/edges.ts';
import { ownerFor, userOf } from '../access/owners.ts';
import { coversAgent } from '../access/project-scope.ts';
import type { Call, Runtime } from '../runtime.ts';
import { identify, projectOf } from './actor.ts';
import { describeAgents } from './agent-record.ts';
import { projectFilter } from './projects.ts';

export async function agents(
  { view, store }: Runtime,
  input: ParsedInput<'agents'>,
  { caller }: Call,
): Promise<Output<'agents'>> {
  const actor = await identify(view, caller);
  const ownProject = await projectOf(view, actor);
  const only = await projectFilter(view, actor, input.project);
  const user = userOf({ owner: ownerFor(actor) });

  // The caller's project, then the others by name, then the operator.
  const placeOf = ({ project, alias }: AgentRecord): string =>
    `${project === null ? 2 : Number(project !== ownProject)}${project ?? ''}\0${alias}`;

  let after = '';
  if (input.cursor !== undefined) {
    const last = await view.agent(input.cursor);
    if (!last) throw badCursor(input.cursor);
    after = placeOf(last);
  }

  const stored = input.aliases
    ? (await store.findAgents([...new Set(input.aliases)])).filter(
        ({ presence }) => input.all || presence !== 'departed',
      )
    : await store.listAgents({ includeDeparted: input.all });
  const listed = stored
    .filter((agent) => (only === undefined || agent.project === only) && placeOf(agent) > after)
    .filter((agent) => isInSight(actor, agent))
    // To a teammate's agent, that name means its owner.
    .filter(
      (agent) => coversAgent(actor, agent) && (agent.alias !== OPERATOR || actor.kind !== 'agent' || user === OPERATOR),
    )
    .sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  const { items, ...page } = toPage(listed, input.limit, ({ alias }) => alias);
  return { agents: await describeAgents(view, items, actor), ...page };
}
