import { BusError, OPERATOR, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { canManage, checkCanManage, isHuman, userRecordOf } from '../access/owners.ts';
import { requireHuman } from '../access/require-human.ts';
import { describeAgents, putAgent } from '../agents/agent-record.ts';
import { operatorRecord } from '../agents/operator.ts';
import type { Call, Runtime } from '../runtime.ts';
import { withRetryNow } from '../status/stall.ts';
import { agentsKnownTo } from '../targets/resolve-name.ts';
import { isGroup, resolveTargets } from '../targets/resolve-targets.ts';
import { afterPersonSpoke } from './budget.ts';

/** Pausing everyone also pauses the caller's own record, from which those who join later take it. */
export function pause(
  runtime: Runtime,
  { target, paused }: ParsedInput<'pause'>,
  { caller }: Call,
): Promise<Output<'pause'>> {
  return runtime.write(async (batch) => {
    const actor = await requireHuman(batch, caller, 'pause and resume waking');
    if (target === OPERATOR)
      throw new BusError('reserved_alias', 'The operator is never woken. Leave the target out to mean everyone.');
    const everyone = async (): Promise<AgentRecord[]> =>
      (await agentsKnownTo(batch, actor, { includeDeparted: true }))
        .filter((agent) => agent.alias === actor.alias || canManage(actor, agent))
        .filter((agent) => agent.presence !== 'departed' || agent.isPaused);
    async function named(name: string): Promise<AgentRecord[]> {
      const all = await resolveTargets(batch, actor, [name]);
      const teammate = all.find(isHuman)?.alias;
      if (teammate !== undefined) {
        const message = `${teammate} is a person, and is never woken. Name an agent, or leave the target out to mean everyone.`;
        throw new BusError('reserved_alias', message, { alias: teammate });
      }
      const own = all.filter((agent) => canManage(actor, agent));
      return isGroup(name) && own.length > 0 ? own : all.map((agent) => checkCanManage(actor, agent, agent.alias));
    }

    const agents = (target === undefined ? await everyone() : await named(target)).map((agent) =>
      paused ? { ...agent, isPaused: true } : resumed(agent, target !== undefined, batch.now),
    );
    const shown = agents.filter((agent) => !isHuman(agent) && (target !== undefined || agent.presence !== 'departed'));
    return {
      changes: agents.map((agent) =>
        putAgent(agent, shown.includes(agent) ? (paused ? 'agent.paused' : 'agent.resumed') : undefined),
      ),
      result: { paused, agents: await describeAgents(batch, shown) },
    };
  });
}

/** Resuming everyone does not cut short a limit whose end is known, since each try would only spend a request. */
function resumed(agent: AgentRecord, isNamed: boolean, now: number): AgentRecord {
  const fresh = { ...agent, isPaused: false, attention: { ...afterPersonSpoke(agent.attention), recentWakes: [] } };
  return isNamed || (agent.stall?.until ?? 0) <= now ? withRetryNow(fresh, now) : fresh;
}

/** Whether an agent that joins now is paused from the start. */
export async function startsPaused(view: View, owned: Pick<AgentRecord, 'owner'>): Promise<boolean> {
  return (await operatorRecord(view)).isPaused || (await userRecordOf(view, owned)).isPaused;
}
