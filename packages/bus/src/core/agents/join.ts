import { BusError, OPERATOR, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, ConnectionRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { teammateOf, type Caller } from '../../engine/caller.ts';
import { once } from '../../engine/once.ts';
import { agentOfToken, beyondToken, refuseUnprovenMember } from '../access/agent-tokens.ts';
import { refuseMember } from '../access/edges.ts';
import { anothersName, isAnothersName } from '../access/owners.ts';
import {
  agentById,
  agentByProcess,
  agentOfConversation,
  bind,
  isHeldWithoutHooks,
  isInConversation,
  newSession,
} from '../conversations/bindings.ts';
import { aliasForNewConversation } from '../conversations/choose-agent.ts';
import type { Call, Runtime } from '../runtime.ts';
import { checkAlias } from './actor.ts';
import { describeAgent, putAgent, withConnections } from './agent-record.ts';
import { arrive } from './arrive.ts';
import { unusedAlias } from './readable-alias.ts';

type Hold = Omit<ConnectionRecord, 'alias'>;

export function join(runtime: Runtime, input: ParsedInput<'join'>, { caller, key }: Call): Promise<Output<'join'>> {
  return runtime.write(async (batch) =>
    once(batch, {
      caller: (await agentOfToken(batch, caller))?.alias ?? teammateOf(caller) ?? caller.agent ?? OPERATOR,
      key,
      request: ['join', input],
      decide: () => planJoin(runtime, batch, input, caller),
      outcomeOf: ({ agent }) => agent.alias,
      recall: async (alias) => describeAgent(batch, (await batch.agent(alias)) as AgentRecord),
    }),
  );
}

/** Joins, or rejoins with whatever is not given left as it was. With a `hold`, the alias is held from the same moment. */
export async function planJoin(
  runtime: Runtime,
  batch: Batch,
  input: ParsedInput<'join'>,
  caller: Caller,
  hold?: Hold,
): Promise<Plan<Output<'join'>>> {
  const own = await (hold ? agentOfServer(batch, caller, hold, input.alias) : agentOfConversation(batch, caller));
  const alias = input.alias ?? own?.alias ?? (await defaultAlias(runtime, batch, caller));
  checkAlias(alias);
  const isOwn = own?.alias === alias;
  if (own && !isOwn && caller.token !== undefined) throw beyondToken(own, alias);
  if (own && !isOwn && own.presence !== 'departed') throw alreadyJoined(own.alias);
  if (await isAnothersName(batch, alias, caller)) throw anothersName(alias, caller);
  if (!isOwn) refuseUnprovenMember(await batch.agent(alias));
  else if ((input.project ?? input.label ?? input.role) !== undefined) refuseMember(own, 'change its place or names');

  const connections = await batch.read((store) => store.listConnections(alias));
  const replaced = connections.filter(({ holder }) => holder !== null && holder === hold?.holder);
  const others = connections.filter((connection) => !replaced.includes(connection));
  if (!isOwn) refuseIfHeld(runtime, alias, others, caller);

  // A conversation's server or shell may stand in any folder, which must not move its agent.
  const staysPut = isOwn && own.presence !== 'departed';
  const hasPlace = staysPut && (own.project !== '' || !caller.grant);
  const arrival = await arrive(batch, alias, hasPlace ? { grant: caller.grant } : caller, input.project);
  const isTakeover = !isOwn && (hold !== undefined || isInConversation(caller));
  if (isTakeover) refuseIfConversing(runtime, await batch.agent(alias), batch.now);
  const kept = isTakeover ? null : arrival.agent.session;
  const session = kept ? { ...kept, hasQuit: false } : isInConversation(caller) ? newSession(caller) : null;
  const agent = withConnections(
    {
      ...arrival.agent,
      label: input.label ?? arrival.agent.label,
      role: input.role ?? arrival.agent.role,
      place: (staysPut ? own.place : undefined) ?? input.place ?? arrival.agent.place,
      livesInProcess: isInConversation(caller),
      session,
    },
    hold ? [...others, hold] : others,
    batch.now,
  );

  const changes = [...arrival.changes, putAgent(agent, staysPut ? eventOfRejoining(own, agent) : 'agent.joined')];
  if (!isOwn || !own.session?.isHooked) changes.push(...bind(caller, alias, isTakeover));
  for (const { id } of replaced) changes.push({ type: 'remove-connection', id });
  if (hold) changes.push({ type: 'add-connection', connection: { ...hold, alias } });
  return { changes, result: await describeAgent(batch, agent) };
}

/** A conversation's server or shell finds its agent there already, which is no news unless something changed. */
function eventOfRejoining(before: AgentRecord, after: AgentRecord): 'agent.presence' | 'agent.updated' | undefined {
  if (before.presence !== after.presence) return 'agent.presence';
  return (['project', 'label', 'role'] as const).some((field) => before[field] !== after[field])
    ? 'agent.updated'
    : undefined;
}

async function defaultAlias(runtime: Runtime, batch: Batch, caller: Caller): Promise<string> {
  return isInConversation(caller)
    ? aliasForNewConversation(runtime, batch, caller)
    : (caller.agent ?? unusedAlias(batch));
}

/** A process has one server for its conversation. If its agent has another already, this is not that conversation. */
async function agentOfServer(
  batch: Batch,
  caller: Caller,
  hold: Hold,
  reconnectsAs: string | undefined,
): Promise<AgentRecord | undefined> {
  if (caller.token !== undefined) return agentById(batch, caller);
  const former = reconnectsAs === undefined ? undefined : await batch.agent(reconnectsAs);
  const isTheirs = former?.owner === teammateOf(caller);
  if (isTheirs && former?.session && !former.crew && former.session.process === caller.process) return former;
  const byId = await agentById(batch, caller);
  const byProcess = byId ? undefined : await agentByProcess(batch, caller);
  if (!byProcess) return byId;
  const connections = await batch.read((store) => store.listConnections(byProcess.alias));
  const hasOtherServer = connections.some(({ kind, holder }) => kind === 'server' && holder !== hold.holder);
  return hasOtherServer && caller.conversation !== undefined ? undefined : byProcess;
}

function alreadyJoined(alias: string): BusError {
  return new BusError(
    'already_joined',
    `This conversation has already joined as ${quote(alias)}. Set a label to be found by another name, or leave first.`,
    { alias },
  );
}

function refuseIfHeld(runtime: Runtime, alias: string, connections: ConnectionRecord[], caller: Caller): void {
  const rival = connections.find(({ kind, daemon, pid }) => {
    // Somebody who already acts under the alias may well be the one who waits under it.
    if (kind === 'wait') return caller.agent !== alias;
    return daemon === runtime.daemon || pid === null || runtime.isProcessAlive(pid);
  });
  if (!rival) return;
  const process =
    rival.kind === 'server' && rival.pid !== null ? `another live process (pid ${rival.pid})` : 'another live process';
  throw new BusError(
    'alias_held',
    `The alias ${quote(alias)} is held by ${process}. Choose another alias, or end that process.`,
    {
      alias,
      pid: rival.pid,
    },
  );
}

function refuseIfConversing(runtime: Runtime, agent: AgentRecord | undefined, now: number): void {
  if (!agent || !isHeldWithoutHooks(runtime, agent, now)) return;
  const { alias } = agent;
  throw new BusError(
    'alias_held',
    `The alias ${quote(alias)} belongs to another conversation. Choose another alias. If that one has ended, its user can run: crewline leave --as ${alias}`,
    { alias },
  );
}
