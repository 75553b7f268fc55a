import type { ParsedInput } from '@crewline/protocol';
import type { AgentRecord, AttentionRecord, SessionRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import type { Runtime } from '../runtime.ts';
import { afterPersonSpoke } from './budget.ts';
import { decideWake, type WakeDecision } from './decide-wake.ts';
import { freshNotice, noticeFor } from './unread-mail.ts';
import { isWakePending } from './wake.ts';

type Report = ParsedInput<'report'>;

/**
 * No wake is tried for this long after a hook was given a notice that should start a turn's work on it. If that hook
 * died before it could print, the wake then makes up for it.
 */
const QUIET_MS = 2000;

/** Stands for the conversation itself among those who ask for permission. */
const ITSELF = '';

/** What a moment of its conversation does to an agent, and what the agent should hear of its mail now. */
export async function attendToMoment(
  runtime: Runtime,
  batch: Batch,
  before: AgentRecord,
  input: Report,
): Promise<WakeDecision> {
  const { alias, session } = before;
  const isOwn = input.subagent === undefined;
  const agent = {
    ...before,
    attention: isOwn ? attentionAfter(before.attention, input, batch.now) : before.attention,
    session: session && {
      ...session,
      activity: activityAfter(session, input),
      askingPermission: askersAfter(session, input),
    },
  };
  const silent = { agent, notice: null, changes: [] };
  if (!input.canTell || !isOwn) return silent;

  const quiet = (attended: WakeDecision): WakeDecision =>
    attended.notice
      ? {
          ...attended,
          agent: { ...attended.agent, attention: { ...attended.agent.attention, quietUntil: batch.now + QUIET_MS } },
        }
      : attended;
  switch (input.moment) {
    case 'start':
      return quiet({ ...silent, notice: await noticeFor(batch, alias, 'all') });
    case 'prompt':
      return { ...silent, notice: await freshNotice(batch, alias, 'all') };
    case 'tool':
      return { ...silent, notice: await freshNotice(batch, alias, 'urgent') };
    case 'turn_end':
      return quiet(await decideWake(runtime, batch, agent));
    default:
      return silent;
  }
}

function activityAfter({ activity }: SessionRecord, { moment, source, subagent }: Report): SessionRecord['activity'] {
  // A subagent may work in the background of an idle parent.
  if (subagent !== undefined || source === 'compacted') return activity ?? 'working';
  return moment === 'prompt' || moment === 'tool' || moment === 'permission' ? 'working' : 'idle';
}

/** A subagent's prompts are on its parent's screen. Only the asker's next hook, or a person typing, shows that one is gone. */
function askersAfter(
  { askingPermission }: SessionRecord,
  { moment, source, byPerson, subagent = ITSELF }: Report,
): string[] {
  const others = byPerson || source === 'opened' ? [] : askingPermission.filter((asker) => asker !== subagent);
  return moment === 'permission' ? [...others, subagent] : others;
}

function attentionAfter(before: AttentionRecord, { moment, byPerson }: Report, now: number): AttentionRecord {
  const { pendingWake } = before;
  const isPending = isWakePending(before, now);
  const attention = byPerson && !isPending ? afterPersonSpoke(before) : before;
  return {
    ...attention,
    // No turn followed that wake, so its mail has not had one spent on it.
    urgedUpTo: pendingWake && !isPending ? pendingWake.urgedBefore : attention.urgedUpTo,
    wakesWithoutTool: moment === 'tool' ? 0 : attention.wakesWithoutTool,
    pendingWake: null,
    // An interrupted Codex holds whatever is queued until its user's next turn.
    wakeFailure: moment === 'interrupt' ? 'it was interrupted' : null,
  };
}
