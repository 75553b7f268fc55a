import { BusError, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, PersonRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { identify, type Actor } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { isHuman } from './owners.ts';
import { coversAgent } from './project-scope.ts';

const EVERYONE = '@all';

/**
 * Of those whom a group brought this mail, the ones that it must not wake: a wake is a turn that the owner pays for.
 * CI and agents without an owner are no other person.
 */
export async function quietAmong(
  batch: Batch,
  from: string,
  grouped: readonly AgentRecord[],
): Promise<string[] | undefined> {
  const owned = grouped.filter(({ owner }) => owner !== undefined);
  const sender = owned.length > 0 ? await batch.agent(from) : undefined;
  const author = sender && isHuman(sender) ? sender.alias : sender?.owner;
  if (author === undefined) return undefined;
  const unwilling = (await batch.agents([...new Set(owned.map(({ owner = '' }) => owner))]))
    .filter(
      ({ alias, person }) => ![alias, ...(person?.wakers ?? [])].some((name) => name === author || name === EVERYONE),
    )
    .map(({ alias }) => alias);
  const quiet = owned.filter(({ owner = '' }) => unwilling.includes(owner)).map(({ alias }) => alias);
  return quiet.length > 0 ? quiet : undefined;
}

function asTeammate(actor: Actor): AgentRecord & { person: PersonRecord } {
  if (actor.kind === 'person') return actor.record;
  throw new BusError('token_required', "This is a teammate's choice for their own agents. Use a person's token.");
}

export async function wakers({ view }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'wakers'>> {
  return { people: asTeammate(await identify(view, caller)).person.wakers };
}

export function setWakers(
  runtime: Runtime,
  input: ParsedInput<'setWakers'>,
  { caller }: Call,
): Promise<Output<'wakers'>> {
  return runtime.write(async (batch) => {
    const actor = await identify(batch, caller);
    const record = asTeammate(actor);
    const people = [...new Set(input.people)];
    const candidates = (await batch.read((store) => store.listAgents({ includeDeparted: false })))
      .filter((agent) => isHuman(agent) && agent.alias !== actor.alias && coversAgent(actor, agent))
      .map(({ alias }) => alias);
    const target = people.find((name) => name !== EVERYONE && !candidates.includes(name));
    if (target !== undefined) {
      const message = `No teammate of yours is called ${quote(target)}. Name ${[...candidates, EVERYONE].join(' or ')}.`;
      throw new BusError('unknown_target', message, { target, candidates });
    }
    return { changes: [putAgent({ ...record, person: { ...record.person, wakers: people } })], result: { people } };
  });
}
