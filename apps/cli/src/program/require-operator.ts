import { BusError, isHuman, OPERATOR, type Agent } from '@crewline/protocol/wire';
import type { Session } from './session.ts';

/**
 * For what happens on this machine, where the daemon has no say and a teammate is the operator. `deed` completes "Only
 * the operator can …".
 */
export async function requireOperator({ bus }: Session, deed: string): Promise<Agent> {
  const { agent } = await bus.whoami({});
  if (isHuman(agent)) return agent;
  throw operatorOnly(deed);
}

/** The same without asking the daemon, for what has to work while none can start. */
export function requireOperatorOffline({ caller, env }: Session, deed: string): void {
  const alias = caller.agent ?? (caller.harness === undefined ? OPERATOR : undefined);
  if (alias !== OPERATOR || env.CREWLINE_TOKEN) throw operatorOnly(deed);
}

function operatorOnly(deed: string): BusError {
  return new BusError('operator_only', `Only the operator can ${deed}. Write to user, and ask.`);
}
