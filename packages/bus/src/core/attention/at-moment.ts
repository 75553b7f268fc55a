import type { Asked, ParsedInput, PromptOutcome } from '@crewline/protocol';
import type { AgentRecord, AttentionRecord, PromptRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { closePrompts, openPrompt } from '../prompts/prompt-record.ts';
import type { Runtime } from '../runtime.ts';
import { isInTurn, withActivity } from '../status/activity.ts';
import { afterFailure, afterRecovery, withoutStall } from '../status/stall.ts';
import type { Told } from '../status/status-notices.ts';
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

/** What a moment of its conversation does to an agent, and what the agent should hear of its mail now. */
export async function attendToMoment(
  runtime: Runtime,
  batch: Batch,
  before: AgentRecord,
  input: Report,
): Promise<WakeDecision & { promptId?: string }> {
  const { alias } = before;
  const { agent, changes, promptId } = await statusAfter(runtime, batch, before, input);
  const silent = { agent, notice: null, changes, promptId };
  if (!input.canTell || input.subagent !== undefined) return silent;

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

async function statusAfter(
  runtime: Runtime,
  batch: Batch,
  before: AgentRecord,
  input: Report,
): Promise<Told & { promptId?: string }> {
  const { moment, subagent, asked = UNDESCRIBED, failure = { reason: 'error' } } = input;
  // There was no turn to interrupt, so a stall or a wake on its way is as it was.
  if (moment === 'interrupt' && input.takesWakes && !isInTurn(before)) return { agent: before, changes: [] };
  const turn = withActivity(before, activityAfter(before, input), batch.now);
  const closed = closePrompts(turn, (prompt) => outcomeAt(prompt, input) !== undefined);
  const { agent, promptId } =
    moment === 'permission'
      ? openPrompt(closed, asked, batch.now, { subagent })
      : { agent: closed, promptId: undefined };
  // A subagent's failure does not stall its parent. Its other hooks show that work goes on, but not that the parent's model answers.
  if (subagent !== undefined)
    return {
      agent: agent.stall?.reason === 'no_progress' ? withoutStall(agent, batch.now) : agent,
      changes: [],
      promptId,
    };

  const attended = { ...agent, attention: attentionAfter(agent.attention, input, batch.now) };
  if (moment === 'failure') return afterFailure(runtime, batch, attended, failure, input);
  const running = withoutStall(attended, batch.now);
  // A harness may report a failed turn as interrupted before it reports the failure.
  const hasRecovered =
    moment === 'prompt' ? input.byPerson && !isWakePending(before.attention, batch.now) : moment !== 'interrupt';
  return { agent: hasRecovered ? afterRecovery(running) : running, changes: [], promptId };
}

const UNDESCRIBED: Asked = { kind: 'other', text: 'It asks for permission.', isCut: false, canBeAnswered: false };

function activityAfter({ session }: AgentRecord, { moment, source, subagent }: Report): 'working' | 'idle' {
  // A subagent may work in the background of an idle parent.
  if (subagent !== undefined || source === 'compacted') return session?.activity === 'idle' ? 'idle' : 'working';
  return moment === 'prompt' || moment === 'tool' || moment === 'permission' ? 'working' : 'idle';
}

/** How a moment shows that a prompt has closed, if it does. Another tool may end while the dialog is still up. */
export function outcomeAt(
  prompt: PromptRecord,
  { moment, source, byPerson, subagent, call, wasRefused }: Report,
): PromptOutcome | undefined {
  // A subagent's prompts are on its parent's screen, which a person cannot type into while one is up.
  if (byPerson || source === 'opened') return 'abandoned';
  if (prompt.subagent !== subagent || moment === 'permission' || source === 'compacted') return undefined;
  if (moment !== 'tool') return moment === 'turn_end' ? 'closed' : 'abandoned';
  if (prompt.call === undefined) return 'closed';
  if (prompt.call !== call) return undefined;
  return wasRefused ? 'closed' : 'ran';
}

function attentionAfter(
  before: AttentionRecord,
  { moment, byPerson, takesWakes }: Report,
  now: number,
): AttentionRecord {
  const { pendingWake } = before;
  const isPending = isWakePending(before, now);
  const attention = byPerson && !isPending ? afterPersonSpoke(before) : before;
  const { reminder, ...rest } = attention;
  return {
    ...rest,
    // A person who types has seen the agent, and so needs no word of its silence yet.
    ...(reminder && attention === before && { reminder: { ...reminder, isDue: false } }),
    // No turn followed that wake, so its mail has not had one spent on it.
    urgedUpTo: pendingWake && !isPending ? pendingWake.urgedBefore : attention.urgedUpTo,
    wakesWithoutTool: moment === 'tool' ? 0 : attention.wakesWithoutTool,
    pendingWake: null,
    // An interrupted Codex holds whatever is queued until its user's next turn.
    wakeFailure: moment === 'interrupt' && !takesWakes ? 'it was interrupted' : null,
  };
}
