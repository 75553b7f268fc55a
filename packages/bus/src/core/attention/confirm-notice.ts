import { LIMITS, type Notice, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { asAgent, identify } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import { updateDelivery } from '../mail/delivery-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { withActivity } from '../status/activity.ts';
import { chargeWake } from './decide-wake.ts';
import { newestUnread } from './unread-mail.ts';

/** The hook has written its text out. Only now does anything count as told, or a turn as continued. */
export function confirmNotice(
  runtime: Runtime,
  input: ParsedInput<'confirmNotice'>,
  { caller }: Call,
): Promise<Output<'confirmNotice'>> {
  return runtime.write(async (batch) => {
    const before = asAgent(await identify(batch, caller), 'has no conversation');
    const { notice, briefed, continuedTurn } = input;
    const changes = notice ? await markNotified(batch, before.alias, notice) : [];
    const result = { notified: changes.length };

    const agent = {
      ...before,
      session: before.session && { ...before.session, isBriefed: before.session.isBriefed || briefed },
    };
    if (notice && continuedTurn) changes.push(putAgent(await continued(batch, agent, notice.upTo), 'agent.continued'));
    else if (briefed) changes.push(putAgent(agent));
    return { changes, result };
  });
}

async function markNotified(
  batch: Batch,
  alias: string,
  { scope, upTo }: Pick<Notice, 'scope' | 'upTo'>,
): Promise<Change[]> {
  return (await newestUnread(batch, alias, scope, LIMITS.largestPage)).entries
    .filter(({ message, delivery }) => message.position <= upTo && delivery.notifiedAt === null)
    .reverse()
    .map(({ message, delivery }) =>
      updateDelivery(message, { ...delivery, notifiedAt: batch.now }, 'delivery.notified'),
    );
}

async function continued(batch: Batch, agent: AgentRecord, upTo: number): Promise<AgentRecord> {
  const latest = await batch.read((store) => store.lastPosition());
  const attention = await chargeWake(batch, agent, Math.min(upTo, latest));
  return withActivity({ ...agent, attention: { ...attention, quietUntil: 0 } }, 'working', batch.now);
}
