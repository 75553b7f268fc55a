import { BUS_SENDER, LIMITS } from '@crewline/protocol';
import type { AgentRecord, Change } from '@crewline/store';
import { MAX_SLEEP_MS, runJob, sleep } from '../../engine/background.ts';
import type { Batch } from '../../engine/batch.ts';
import { untilCommit } from '../../engine/until-commit.ts';
import { isHuman, userRecordOf } from '../access/owners.ts';
import { putAgent } from '../agents/agent-record.ts';
import { isAgentAhead, planRedating } from '../agents/clock-set-back.ts';
import { planDeparture } from '../agents/departure.ts';
import { busNotice, listOf } from '../mail/bus-notice.ts';
import type { Runtime } from '../runtime.ts';
import { openPromptsOf } from '../status/activity.ts';
import { pressingMail } from './unread-mail.ts';

const OVERDUE_MS = 10 * 60_000;
const DEPARTS_AFTER_MS = 24 * 60 * 60_000;

function hasBeenAwayTooLong(
  { presence, presenceSince, lastActiveAt, livesInProcess }: AgentRecord,
  now: number,
): boolean {
  return presence === 'away' && livesInProcess && now - Math.max(presenceSince, lastActiveAt ?? 0) >= DEPARTS_AFTER_MS;
}

function hasLongBeenLive(agent: AgentRecord, now: number): boolean {
  // A stall or a prompt is reported by itself, and explains why mail stays unread.
  const isStopped = agent.stall !== undefined || openPromptsOf(agent).length > 0;
  return agent.presence === 'online' && !isHuman(agent) && !isStopped && now - agent.presenceSince >= OVERDUE_MS;
}

function isDue(agent: AgentRecord, hasUnread: boolean, now: number): boolean {
  return isAgentAhead(agent, now) || hasBeenAwayTooLong(agent, now) || (hasUnread && hasLongBeenLive(agent, now));
}

/** Acts on what only the passing of time brings about. Runs until the bus stops. */
export function sweepAgents(runtime: Runtime): Promise<void> {
  const candidates = untilCommit(runtime, async () => {
    const present = await runtime.store.listAgents({ includeDeparted: false });
    const unread = await runtime.store.countUnread(present.map(({ alias }) => alias));
    return present
      .map((agent, index) => ({ agent, hasUnread: unread[index] !== 0 }))
      .filter(
        ({ agent, hasUnread }) => isDue(agent, hasUnread, runtime.clock.now()) || isDue(agent, hasUnread, Infinity),
      );
  });
  return runJob(runtime, async () => {
    await sleep(runtime, MAX_SLEEP_MS);
    const due = (await candidates()).filter(({ agent, hasUnread }) => isDue(agent, hasUnread, runtime.clock.now()));
    await Promise.all(
      due.map(({ agent: { alias } }) =>
        runtime.write(async (batch) => ({ changes: await sweepOne(batch, alias), result: undefined })),
      ),
    );
    return 'again';
  });
}

async function sweepOne(batch: Batch, alias: string): Promise<Change[]> {
  const agent = (await batch.agent(alias)) as AgentRecord;
  if (isAgentAhead(agent, batch.now)) return planRedating(batch, alias);
  if (hasBeenAwayTooLong(agent, batch.now)) return (await planDeparture(batch, agent, 'it was away for a day')).changes;
  if (!hasLongBeenLive(agent, batch.now)) return [];

  const old = (await pressingMail(batch, alias, agent.attention.overdueUpTo, LIMITS.pageSize))
    .map(({ message }) => message)
    .filter(({ header }) => batch.now - Date.parse(header.created) >= OVERDUE_MS);
  if (old.length === 0) return [];

  const overdueUpTo = Math.max(...old.map(({ position }) => position));
  const swept = putAgent({ ...agent, attention: { ...agent.attention, overdueUpTo } });
  const overdue = old.filter(({ header }) => header.from !== BUS_SENDER);
  if (overdue.length === 0) return [swept];
  const notice = busNotice(batch, await userRecordOf(batch, agent), {
    subject: `${alias} has left mail unread for ten minutes`,
    body: `${alias} is running, and has not read:\n\n${listOf(overdue)}\n\nPrompt it, or try \`crewline nudge ${alias}\`.\n`,
    context: { agent: alias, about: 'unread' },
  });
  return [swept, ...notice];
}
