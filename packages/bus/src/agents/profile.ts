import { BusError, OPERATOR, type Caller, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change } from '@crewline/store';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { asMember, identify, projectOf } from './actor.ts';
import { describeAgent, putAgent } from './agent-record.ts';
import { NEW_OPERATOR } from './operator.ts';

export async function whoami(
  { view }: Runtime,
  _input: ParsedInput<'whoami'>,
  { caller }: Call,
): Promise<Output<'whoami'>> {
  const actor = asMember(await identify(view, caller));
  if (actor.kind === 'agent') return describeAgent(view, actor.agent);
  const operator = (await view.agent(OPERATOR)) ?? NEW_OPERATOR;
  return describeAgent(view, { ...operator, project: await projectOf(view, actor) });
}

export function label(runtime: Runtime, input: ParsedInput<'label'>, { caller }: Call): Promise<Output<'label'>> {
  return runtime.write(async (batch) => {
    const before = await callingAgent(batch, caller, 'has no label or role');
    const { label = before.label, role = before.role } = input;
    const agent = { ...before, label, role };
    const isChanged = label !== before.label || role !== before.role;
    return { changes: isChanged ? [putAgent(agent, 'agent.updated')] : [], result: await describeAgent(batch, agent) };
  });
}

export function leave(runtime: Runtime, _input: ParsedInput<'leave'>, { caller }: Call): Promise<Output<'leave'>> {
  return runtime.write(async (batch) => {
    const before = await callingAgent(batch, caller, 'cannot leave');
    const agent: AgentRecord = { ...before, presence: 'departed' };
    const connections = await batch.read((store) => store.listConnections(agent.alias));
    const changes = connections.map(({ id }): Change => ({ type: 'remove-connection', id }));
    if (before.presence !== 'departed') changes.push(putAgent(agent, 'agent.left'));
    return { changes, result: await describeAgent(batch, agent) };
  });
}

async function callingAgent(view: View, caller: Caller, operatorLimit: string): Promise<AgentRecord> {
  const actor = asMember(await identify(view, caller));
  if (actor.kind === 'agent') return actor.agent;
  throw new BusError('reserved_alias', `The operator ${operatorLimit}. Name an agent with --as ALIAS.`, {
    alias: OPERATOR,
  });
}
