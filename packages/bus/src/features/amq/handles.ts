import {
  aliasSchema,
  BUS_SENDER,
  BusError,
  OPERATOR,
  type Output,
  type ParsedInput,
  type SeenHandle,
} from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { requireOperator } from '../../core/access/require-human.ts';
import { checkAlias, projectOf, type Actor } from '../../core/agents/actor.ts';
import { newAgent, putAgent } from '../../core/agents/agent-record.ts';
import { projectNamed, type ChosenProject } from '../../core/agents/projects.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch } from '../../engine/batch.ts';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';

export interface Pair {
  handle: string;
  alias: string;
}

export interface Match extends Pair {
  /** Undefined for a new one. */
  agent: AgentRecord | undefined;
  /** The operator, or the mailbox itself, says that it is that agent. */
  isVouchedFor: boolean;
  /** Why it cannot have that alias. */
  clash?: string;
}

/** Which agent each handle is: one that it was mapped to, now or before, or else the one of its own name. */
export async function matchHandles(
  view: View,
  origins: string[],
  seen: readonly SeenHandle[],
  map: readonly Pair[],
): Promise<Match[]> {
  const everyone = await view.read((store) => store.listAgents({ includeDeparted: true }));
  const byAlias = new Map(everyone.map((agent) => [agent.alias, agent]));
  const earlier = new Map(
    everyone.flatMap(({ amq, alias }) =>
      amq?.origins.some((one) => origins.includes(one)) ? [[amq.handle, alias]] : [],
    ),
  );
  const mapped = new Map(map.map(({ handle, alias }) => [handle, alias]));
  checkMap(seen, map);

  const taken = new Set<string>();
  return seen.map(({ handle, joined }) => {
    const alias = mapped.get(handle) ?? earlier.get(handle) ?? handle;
    const agent = byAlias.get(alias);
    const isVouchedFor = mapped.has(handle) || alias === OPERATOR || toTime(agent?.joinedAt ?? 0) === joined;
    const isRelated = isVouchedFor || earlier.has(handle);
    const clash = [
      !aliasSchema.safeParse(alias).success && 'is too long for an alias',
      alias === BUS_SENDER && 'is the name of the bus itself',
      taken.size === taken.add(alias).size && `would share the alias ${alias} with another handle`,
      agent && !isRelated && "is another agent's alias",
    ].find((reason) => typeof reason === 'string');
    return { handle, alias, agent, isVouchedFor, clash };
  });
}

function checkMap(seen: readonly SeenHandle[], map: readonly Pair[]): void {
  const candidates = seen.map(({ handle }) => handle).filter((handle) => handle !== OPERATOR);
  for (const { handle, alias } of map) {
    checkAlias(alias);
    if (!candidates.includes(handle))
      throw new BusError(
        'unknown_target',
        `The root has no handle ${handle} to map. It has ${candidates.join(', ')}.`,
        { candidates },
      );
  }
}

export function refuseClashes(matches: readonly Match[]): void {
  const clashes = matches.filter(({ clash }) => clash !== undefined);
  const handle = clashes[0]?.handle.slice(0, 50);
  if (handle === undefined) return;
  const causes = clashes.map((match) => `The handle ${match.handle} ${match.clash ?? ''}.`).join(' ');
  throw new BusError(
    'handle_taken',
    `${causes} Nothing was stored. Give each an alias, as in --map ${handle}=amq-${handle}, or if it is an agent of the bus say so with --map ${handle}=${handle}.`,
    { handles: clashes.map((match) => match.handle) },
  );
}

export async function projectForHandles(
  batch: Batch,
  operator: Actor,
  named: string | undefined,
): Promise<ChosenProject> {
  const folder = operator.kind === 'operator' ? operator.folder : undefined;
  return projectNamed(batch, named ?? (await projectOf(batch, operator)) ?? 'amq', folder);
}

/** A handle's agent as it will be. One that was on the bus before it was mapped stays the bus's own. */
export function agentOfHandle(
  { handle, alias, agent }: Match,
  origins: string[],
  project: string,
  now: number,
): AgentRecord {
  const amq = { hasJoined: agent !== undefined, linkedRoot: null, ...agent?.amq, origins, handle };
  return { ...(agent ?? { ...newAgent(alias, now), project, lastActiveAt: null }), amq };
}

export function admitHandles(
  runtime: Runtime,
  { origins, handles, map, project: named, dryRun }: ParsedInput<'admitHandles'>,
  { caller }: Call,
): Promise<Output<'admitHandles'>> {
  return runtime.write(async (batch) => {
    const operator = await requireOperator(batch, caller, 'import mail');
    const matches = await matchHandles(batch, origins, handles, map);
    refuseClashes(matches);
    const project = await projectForHandles(batch, operator, named);
    const changes = matches
      // Only a new agent, or a mapping, is worth remembering. A linked handle stays its link's.
      .filter(({ handle, agent }) => !agent || (map.some((pair) => pair.handle === handle) && !agent.amq?.linkedRoot))
      .map((match) =>
        putAgent(agentOfHandle(match, origins, project.name, batch.now), match.agent ? undefined : 'agent.joined'),
      );
    return {
      changes: dryRun ? [] : [...project.changes, ...changes],
      result: { aliases: matches.map(({ handle, alias }) => ({ handle, alias })) },
    };
  });
}
