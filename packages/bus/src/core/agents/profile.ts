import type { Output, ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { refuseMember } from '../access/edges.ts';
import { checkCanManage } from '../access/owners.ts';
import { requireHuman } from '../access/require-human.ts';
import type { Call, Runtime } from '../runtime.ts';
import { agentNamed } from '../targets/resolve-targets.ts';
import { asAgent, asMember, identify, projectOf, recognise } from './actor.ts';
import { describeAgent, putAgent } from './agent-record.ts';

export async function whoami(
  { view }: Runtime,
  _input: ParsedInput<'whoami'>,
  { caller }: Call,
): Promise<Output<'whoami'>> {
  const actor = asMember(await identify(view, caller));
  if (actor.kind === 'agent') return describeAgent(view, actor.agent);
  return describeAgent(view, {
    ...((await view.agent(actor.alias)) as AgentRecord),
    project: await projectOf(view, actor),
  });
}

export function label(runtime: Runtime, input: ParsedInput<'label'>, call: Call): Promise<Output<'label'>> {
  return runtime.write(async (batch) => {
    const before = await agentToLabel(batch, input.target, call);
    refuseMember(before, 'change its label or role');
    const { label = before.label, role = before.role } = input;
    const agent = { ...before, label, role };
    const isChanged = label !== before.label || role !== before.role;
    return { changes: isChanged ? [putAgent(agent, 'agent.updated')] : [], result: await describeAgent(batch, agent) };
  });
}

async function agentToLabel(view: View, target: string | undefined, { caller }: Call): Promise<AgentRecord> {
  if (target === undefined) return asAgent(await identify(view, caller), 'has no label or role');
  const human = await requireHuman(view, caller, "set another agent's label or role");
  const agent = await agentNamed(view, human, target);
  checkCanManage(human, agent, agent.alias);
  // Being labelled is no sign of life, so it renews no lease.
  return agent.crew ? agent : asAgent(await recognise(view, { agent: agent.alias }), 'has no label or role');
}
