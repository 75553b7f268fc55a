import { randomUUID } from 'node:crypto';
import { BusError, quote, RUN_REVIEWERS, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, ConnectionRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import type { Caller } from '../../engine/caller.ts';
import { checkCanManage, ownerFor } from '../access/owners.ts';
import { requireHuman } from '../access/require-human.ts';
import { hashToken } from '../access/token-cache.ts';
import type { Call, Runtime } from '../runtime.ts';
import { withoutStall } from '../status/stall.ts';
import { resolveTargets } from '../targets/resolve-targets.ts';
import { findTaskFor, isInPool, putTask } from '../tasks/task-record.ts';
import { canTake } from '../tasks/task-target.ts';
import { checkAlias, type Human } from './actor.ts';
import { describeAgent, describeAgents, putAgent, withConnections } from './agent-record.ts';
import { arrive } from './arrive.ts';
import { planDeparture } from './departure.ts';
import { disconnect } from './presence.ts';
import { unusedAlias } from './readable-alias.ts';

type Input = ParsedInput<'runAgent'>;

const isRunners = ({ holder }: ConnectionRecord): boolean => holder?.startsWith('runner ') ?? false;

/** Yields the agent once it has joined, and again when somebody wants it stopped. Ends when it has left. */
export async function* runAgent(
  runtime: Runtime,
  input: Input,
  { caller, signal }: Call,
): AsyncIterable<Output<'runAgent'>> {
  const { view, journal } = runtime;
  const holder = `runner ${hashToken(input.token)}`;
  const hold = {
    id: randomUUID(),
    daemon: runtime.daemon,
    kind: 'server',
    hearsMail: false,
    holder,
    pid: input.pid,
  } as const;
  let agent = await runtime.write((batch) => planJoining(batch, input, caller, hold));
  const { alias } = agent;
  let isStopping = false;
  async function hasNews(): Promise<boolean> {
    agent = (await view.agent(alias)) ?? agent;
    return agent.presence === 'departed' || (agent.runner?.isStopping ?? false) !== isStopping;
  }
  try {
    do {
      isStopping = agent.runner?.isStopping ?? false;
      yield { ...(await describeAgent(view, agent)), isStopping };
    } while ((await journal.until(`agent ${alias}`, hasNews, { signal })) && agent.presence !== 'departed');
  } finally {
    // A stopping daemon leaves the hold in place, for its runner to take up with the next one.
    if (!journal.closed) await disconnect(runtime, { id: hold.id, alias });
  }
}

async function planJoining(
  batch: Batch,
  input: Input,
  caller: Caller,
  hold: Omit<ConnectionRecord, 'alias'>,
): Promise<Plan<AgentRecord>> {
  const person = await requireHuman(batch, caller, 'start an agent');
  const tokenHash = hashToken(input.token);
  // A request that is repeated before its answer came does not know the alias yet.
  const known = await batch.read((store) => store.findToken(tokenHash));
  const alias = known?.alias ?? (await formerAlias(batch, person, input.alias)) ?? (await unusedAlias(batch));
  const before = await batch.agent(alias);
  const isSame = before?.runner?.tokenHash === tokenHash;
  if (known && !isSame)
    throw new BusError('invalid_input', 'That token is in use. Make a new one.', { field: 'token' });
  if (input.role !== undefined) checkAlias(input.role);

  const arrival = await arrive(batch, alias, caller);
  const { task, changes: adopted } = await adoptTask(batch, person, input, arrival.agent.project ?? '');
  const connections = await batch.read((store) => store.listConnections(alias));
  const agent = withConnections(
    {
      ...(isSame ? arrival.agent : withoutStall(arrival.agent, batch.now)),
      role: input.role ?? arrival.agent.role,
      place: input.place,
      projectPinned: true,
      runner: { ...(isSame && before.runner), harness: input.harness, tokenHash, task },
    },
    [...connections.filter((each) => !isRunners(each)), hold],
    batch.now,
  );
  const earlierToken = isSame ? undefined : before?.runner?.tokenHash;
  return {
    changes: [
      ...arrival.changes,
      ...adopted,
      ...connections.filter(isRunners).map(({ id }): Change => ({ type: 'remove-connection', id })),
      putAgent(agent, before?.presence === 'online' ? 'agent.updated' : 'agent.joined'),
      ...(earlierToken === undefined ? [] : [{ type: 'remove-token', hash: earlierToken, event: undefined } as const]),
      ...(known ? [] : [{ type: 'add-token', token: { hash: tokenHash, alias } } as const]),
      { type: 'add-connection', connection: { ...hold, alias } },
    ],
    result: agent,
  };
}

/** A runner that starts again has its agent back, unless somebody else has taken that name meanwhile. */
async function formerAlias(batch: Batch, person: Human, wanted: string | undefined): Promise<string | undefined> {
  const agent = wanted === undefined ? undefined : await batch.agent(wanted);
  if (!agent?.runner || agent.owner !== ownerFor(person)) return undefined;
  const isRun = (await batch.read((store) => store.listConnections(agent.alias))).some(isRunners);
  if (!isRun) return agent.alias;
  throw new BusError('alias_held', `${agent.alias} is still running. First run: crewline stop ${agent.alias}`, {
    alias: agent.alias,
  });
}

/** Gives a task the landing and the review that its runner will carry out. */
async function adoptTask(
  batch: Batch,
  person: Human,
  { task: wanted }: Input,
  project: string,
): Promise<{ task: NonNullable<AgentRecord['runner']>['task']; changes: Change[] }> {
  if (!wanted) return { task: undefined, changes: [] };
  const before = await findTaskFor(batch, person, wanted.id);
  if (!canTake(person, before) && person.alias !== before.creator && !isInPool(before))
    checkCanManage(person, before, wanted.id);
  const lands = before.lands ?? (wanted.mustLand || undefined);
  const reviewer = before.reviewer ?? (wanted.as === 'reviewer' ? `${project}:@${RUN_REVIEWERS}` : undefined);
  const isChanged = lands !== before.lands || reviewer !== before.reviewer;
  return {
    task: { number: before.number, as: wanted.as },
    changes: isChanged ? [putTask(before, { ...before, lands, reviewer }, 'task.reworded', person.alias)] : [],
  };
}

export async function stopAgent(
  runtime: Runtime,
  { target, wait }: ParsedInput<'stopAgent'>,
  call: Call,
): Promise<Output<'stopAgent'>> {
  const { view, journal } = runtime;
  const aliases = await runtime.write(async (batch) => {
    const person = await requireHuman(batch, call.caller, 'stop an agent');
    const named = await resolveTargets(batch, person, [target]);
    const agents = named.filter(({ runner }) => runner).map((agent) => checkCanManage(person, agent, agent.alias));
    if (agents.length === 0) {
      const how = named.some(({ crew }) => crew)
        ? 'Stop its crew with: crewline down'
        : 'Close it in its own terminal.';
      throw new BusError('not_spawned', `${quote(target)} was not started by spawn or run. ${how}`, { target });
    }
    const changes: Change[] = [];
    for (const agent of agents) changes.push(...(await planStop(batch, agent)));
    return { changes, result: agents.map(({ alias }) => alias) };
  });
  const current = (): Promise<AgentRecord[]> => view.read((store) => store.findAgents(aliases));
  const haveLeft = async (): Promise<boolean> => (await current()).every(({ presence }) => presence === 'departed');
  await journal.until('arrivals', haveLeft, { timeoutMs: wait * 1000, signal: call.signal });
  return { agents: await describeAgents(view, await current()) };
}

async function planStop(batch: Batch, agent: AgentRecord): Promise<Change[]> {
  const { runner, alias } = agent;
  const isRun = (await batch.read((store) => store.listConnections(alias))).some(isRunners);
  // A runner's processes end with it, so without one there is nothing left to stop.
  if (!isRun || !runner) return (await planDeparture(batch, agent, 'it was stopped')).changes;
  return [putAgent({ ...agent, runner: { ...runner, isStopping: true } }, 'agent.updated')];
}
