import { isDeepStrictEqual } from 'node:util';
import type { Output, ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { asAgent, recognise } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import { closePrompts, openPrompt, promptEvents } from '../prompts/prompt-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { activityOf, stallOf, turnBeganAt, withActivity } from './activity.ts';
import { afterFailure, afterRecovery } from './stall.ts';
import type { Told } from './status-notices.ts';

type Observation = ParsedInput<'observe'>;

/** A sentinel or a runner tells of what no hook does. It is no sign of life, and never makes an agent join. */
export function observe(runtime: Runtime, input: Observation, { caller }: Call): Promise<Output<'observe'>> {
  return runtime.write(async (batch) => {
    const before = asAgent(await recognise(batch, caller), 'has no conversation');
    const { turnEnded, closedPrompts, asked, replaces } = input;
    const isCurrent = turnEnded && (turnEnded.began === undefined || turnEnded.began === turnBeganAt(before));

    const ended = isCurrent ? await afterTurn(runtime, batch, before, turnEnded) : { agent: before, changes: [] };
    const remaining = closePrompts(ended.agent, ({ id }) => closedPrompts.includes(id));
    const { agent, promptId } = asked
      ? openPrompt(remaining, asked, batch.now, { replaces })
      : { agent: remaining, promptId: undefined };
    if (isDeepStrictEqual(agent, before)) return { changes: [], result: { promptId } };

    const isNews = activityOf(before) !== activityOf(agent) || !isDeepStrictEqual(stallOf(before), stallOf(agent));
    const changes = [
      ...promptEvents(before, agent, () => (isCurrent ? 'abandoned' : 'closed')),
      putAgent(agent, isNews || isCurrent ? 'agent.activity' : undefined),
      ...ended.changes,
    ];
    return { changes, result: { promptId } };
  });
}

async function afterTurn(
  runtime: Runtime,
  batch: Batch,
  before: AgentRecord,
  { began, failure, lastWords }: NonNullable<Observation['turnEnded']>,
): Promise<Told> {
  const idle = closePrompts(withActivity(before, 'idle', batch.now), ({ subagent }) => subagent === undefined);
  const { session } = idle;
  const agent = {
    ...idle,
    session: session && { ...session, turnsEnded: (session.turnsEnded ?? 0) + 1, ...(lastWords && { lastWords }) },
  };
  if (failure) return afterFailure(runtime, batch, agent, failure);
  // Only a runner, which names no turn, knows that the turn succeeded. A sentinel has seen it interrupted.
  return { agent: began === undefined ? afterRecovery(agent) : agent, changes: [] };
}
