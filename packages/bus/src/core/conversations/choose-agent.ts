import type { ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { refuseUnprovenMember } from '../access/agent-tokens.ts';
import { isAnothersName } from '../access/owners.ts';
import { checkAlias } from '../agents/actor.ts';
import { unusedAlias } from '../agents/readable-alias.ts';
import type { Runtime } from '../runtime.ts';
import { agentById, agentByProcess, belongsElsewhere, isHeldWithoutHooks } from './bindings.ts';

export interface HookedAgents {
  /** The agent that this conversation already is. */
  own: AgentRecord | undefined;
  /** One that the harness's MCP server joined as before any hook could say that the conversation was a resumed one. */
  premature: AgentRecord | undefined;
}

export async function findHookedAgent(
  view: View,
  caller: Caller,
  { source, sharesProcess }: ParsedInput<'report'>,
): Promise<HookedAgents> {
  const byId = await agentById(view, caller);
  if (caller.token !== undefined) return { own: byId, premature: undefined };
  const byProcess = await agentByProcess(view, caller);
  const unhooked = byProcess?.session?.isHooked === false ? byProcess : undefined;

  if (byId && !(source === 'opened' && hasMovedOn(byId, caller))) {
    return { own: byId, premature: unhooked?.alias === byId.alias ? undefined : unhooked };
  }
  // A new id in a process that has one conversation at a time is a /clear, even if its hooks were missed.
  const goesOn = !sharesProcess && source !== 'opened';
  return { own: unhooked ?? (goesOn ? byProcess : undefined), premature: undefined };
}

/** The id from before a /clear is being resumed beside the conversation that went on from it. */
function hasMovedOn({ presence, session }: AgentRecord, caller: Caller): boolean {
  return presence === 'online' && session?.conversation !== caller.conversation && session?.process !== caller.process;
}

/** The alias that the environment asks for, unless somebody else is using it. Then, or without one, a new one. */
export async function aliasForNewConversation(runtime: Runtime, view: View, caller: Caller): Promise<string> {
  if (caller.agent === undefined) return unusedAlias(view);
  checkAlias(caller.agent);
  if (await isAnothersName(view, caller.agent, caller)) return unusedAlias(view);
  const wanted = await view.agent(caller.agent);
  refuseUnprovenMember(wanted);
  const isTaken =
    wanted &&
    (Boolean(wanted.amq?.linkedRoot) ||
      belongsElsewhere(wanted, caller) ||
      isHeldWithoutHooks(runtime, wanted, view.now) ||
      (wanted.presence === 'online' && wanted.livesInProcess));
  return isTaken ? unusedAlias(view) : caller.agent;
}
