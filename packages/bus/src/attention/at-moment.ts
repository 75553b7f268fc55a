import { LIMITS, type Activity, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, AttentionRecord } from '@crewline/store';
import { asAgent, identify } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import type { Batch } from '../engine/batch.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import { updateDelivery } from '../mail/delivery-record.ts';
import { afterPersonSpoke } from './budget.ts';
import { freshNotice, newestUnread, noticeFor } from './unread-mail.ts';
import { urge, type Attended } from './urge.ts';
import { isWakePending } from './wake.ts';

type Report = ParsedInput<'report'>;

/** Codex starts a conversation only with its first prompt, and that turn will see to the mail that was waiting. */
const QUIET_AFTER_START_MS = 2000;

/** What a moment of its conversation does to an agent, and what the agent should hear of its mail now. */
export async function attendToMoment(
  runtime: Runtime,
  batch: Batch,
  before: AgentRecord,
  input: Report,
): Promise<Attended> {
  const { alias } = before;
  const attention = input.isSubagent ? before.attention : attentionAfter(before.attention, input, batch.now);
  const agent = doing({ ...before, attention }, activityAfter(before.session?.activity ?? null, input));
  const silent = { agent, notice: null, changes: [] };
  if (!input.canTell || input.isSubagent) return silent;

  switch (input.moment) {
    case 'start': {
      const notice = await noticeFor(batch, alias, 'all');
      const quietUntil = notice && input.source === 'opened' ? batch.now + QUIET_AFTER_START_MS : attention.quietUntil;
      return { ...silent, agent: { ...agent, attention: { ...attention, quietUntil } }, notice };
    }
    case 'prompt':
      return { ...silent, notice: await freshNotice(batch, alias, 'all') };
    case 'tool':
      return { ...silent, notice: await freshNotice(batch, alias, 'urgent') };
    case 'turn_end': {
      const urged = await urge(runtime, batch, agent);
      return urged.notice ? { ...urged, agent: doing(urged.agent, 'working') } : urged;
    }
    default:
      return silent;
  }
}

function doing(agent: AgentRecord, activity: Activity): AgentRecord {
  return { ...agent, session: agent.session && { ...agent.session, activity } };
}

function activityAfter(before: Activity | null, { moment, source, isSubagent }: Report): Activity {
  if (moment === 'permission') return 'needs_permission';
  // A subagent may work in the background of an idle parent, but its permission prompts are on the parent's screen.
  if (isSubagent) return before === 'needs_permission' ? 'working' : (before ?? 'working');
  if (source === 'compacted') return before ?? 'working';
  return moment === 'prompt' || moment === 'tool' ? 'working' : 'idle';
}

function attentionAfter(before: AttentionRecord, { moment, byPerson }: Report, now: number): AttentionRecord {
  const attention = byPerson && !isWakePending(before, now) ? afterPersonSpoke(before) : before;
  return {
    ...attention,
    wakesWithoutTool: moment === 'tool' ? 0 : attention.wakesWithoutTool,
    // Any hook shows that the conversation has moved on since the last wake.
    pendingWake: null,
    wakeFailure: null,
  };
}

/** The hook has written the notice out, which is the evidence that `notified` rests on. */
export function confirmNotice(
  runtime: Runtime,
  input: ParsedInput<'confirmNotice'>,
  { caller }: Call,
): Promise<Output<'confirmNotice'>> {
  return runtime.write(async (batch) => {
    const agent = asAgent(await identify(batch, caller), 'has no conversation');
    const { entries } = await newestUnread(batch, agent.alias, input.scope, LIMITS.largestPage);
    const changes = entries
      .filter(({ message, delivery }) => message.position <= input.upTo && delivery.notifiedAt === null)
      .reverse()
      .map(({ message, delivery }) =>
        updateDelivery(message, { ...delivery, notifiedAt: batch.now }, 'delivery.notified'),
      );
    const result = { notified: changes.length };

    if (input.continuedTurn) {
      const urgedUpTo = Math.max(agent.attention.urgedUpTo, Math.min(input.upTo, entries[0]?.message.position ?? 0));
      changes.push(putAgent({ ...agent, attention: { ...agent.attention, urgedUpTo } }, 'agent.continued'));
    }
    return { changes, result };
  });
}
