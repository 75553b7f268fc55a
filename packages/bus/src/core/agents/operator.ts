import { OPERATOR } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import type { Runtime } from '../runtime.ts';
import { newAgent, putAgent } from './agent-record.ts';

/** The operator always exists, so a new bus starts with them. */
export function admitOperator(runtime: Runtime): Promise<void> {
  return runtime.write(async (batch) => {
    const operator = { ...newAgent(OPERATOR, batch.now), lastActiveAt: null };
    return { changes: (await batch.agent(OPERATOR)) ? [] : [putAgent(operator, 'agent.joined')], result: undefined };
  });
}

export async function operatorRecord(view: View): Promise<AgentRecord> {
  return (await view.agent(OPERATOR)) as AgentRecord;
}

/** Whom to tell. Somebody who never joined has no inbox, and the operator is the one who can act for them. */
export async function agentOrOperator(view: View, alias: string): Promise<AgentRecord> {
  return (await view.agent(alias)) ?? operatorRecord(view);
}
