import { BusError, isHuman, OPERATOR, type Agent } from '@crewline/protocol/wire';
import type { Session } from './session.ts';

/**
 * For what happens on this machine, where the daemon has no say and a teammate is the operator. `action` completes "Only
 * the operator can …".
 */
export async function requireOperator({ bus }: Session, action: string): Promise<Agent> {
  const { agent } = await bus.whoami({});
  if (isHuman(agent)) return agent;
  throw operatorOnly(action);
}

/** The same without asking the daemon, for what has to work while none can start. */
export function requireOperatorOffline({ caller, env }: Session, action: string): void {
  const alias = caller.agent ?? (caller.harness === undefined ? OPERATOR : undefined);
  if (alias !== OPERATOR || env.CREWLINE_TOKEN) throw operatorOnly(action);
}

function operatorOnly(action: string): BusError {
  return new BusError('operator_only', `Only the operator can ${action}. Write to user, and ask.`);
}
