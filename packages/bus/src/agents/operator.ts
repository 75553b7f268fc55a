import { OPERATOR } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Runtime } from '../engine/runtime.ts';
import { putAgent } from './agent-record.ts';

export const NEW_OPERATOR: AgentRecord = {
  alias: OPERATOR,
  project: null,
  projectPinned: false,
  label: null,
  role: null,
  presence: 'away',
  joinedAt: null,
};

/** The operator always exists, so a new bus starts with them. */
export function admitOperator(runtime: Runtime): Promise<void> {
  return runtime.write(async (batch) => ({
    changes: (await batch.agent(OPERATOR)) ? [] : [putAgent(NEW_OPERATOR, 'agent.joined')],
    result: undefined,
  }));
}
