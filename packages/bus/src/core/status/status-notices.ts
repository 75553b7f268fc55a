import type { AgentRecord, Change } from '@crewline/store';
import type { Batch, Steps } from '../../engine/batch.ts';
import { putAgent } from '../agents/agent-record.ts';
import { busNotice, sentIds } from '../mail/bus-notice.ts';
import { messageWithId } from '../mail/message-file.ts';
import { withdraw } from '../mail/withdraw.ts';

type About = NonNullable<AgentRecord['statusNotices']>[number]['about'];

/** An agent for the caller to store, and the mail that goes with it. */
export interface Told {
  agent: AgentRecord;
  changes: Change[];
}

const IS_STILL_TRUE: Record<About, (agent: AgentRecord) => boolean> = {
  stall: ({ stall, presence }) => stall?.retryAt === null && presence !== 'departed',
  death: ({ diedAt }) => diedAt !== undefined,
  budget: ({ attention }) => attention.isOverBudgetTold,
};

/** Sends mail about a state of an agent, which is withdrawn if it is still unread when that state ends. */
export function tellOfStatus(
  batch: Batch,
  agent: AgentRecord,
  about: About,
  recipients: readonly AgentRecord[],
  notice: { subject: string; body: string },
): Told {
  const changes = recipients.flatMap((to) =>
    busNotice(batch, to, { ...notice, context: { agent: agent.alias, about } }),
  );
  const sent = sentIds(changes).map((id) => ({ about, id }));
  return { agent: { ...agent, statusNotices: [...(agent.statusNotices ?? []), ...sent] }, changes };
}

/** Follows every batch. */
export async function withdrawStatusNotices(steps: Steps, changes: readonly Change[]): Promise<void> {
  const aliases = changes.flatMap((change) =>
    change.type === 'put-agent' && change.agent.statusNotices ? change.agent.alias : [],
  );
  if (aliases.length === 0) return;

  for (const agent of await steps.agents([...new Set(aliases)])) {
    const { statusNotices = [], ...rest } = agent;
    const kept = statusNotices.filter(({ about }) => IS_STILL_TRUE[about](agent));
    if (kept.length === statusNotices.length) continue;
    for (const { id } of statusNotices.filter((notice) => !kept.includes(notice))) {
      const message = await messageWithId(steps, id);
      if (message) steps.stage(await withdraw(steps, message, message.header.to));
    }
    steps.stage([putAgent(kept.length > 0 ? { ...rest, statusNotices: kept } : rest)]);
  }
}
