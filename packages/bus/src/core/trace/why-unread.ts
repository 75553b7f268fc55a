import { stallRemedy, type RecipientTrace, type UnreadCause } from '@crewline/protocol';
import type { AgentRecord, MessageRecord } from '@crewline/store';
import { forecastWake, never, type WakeForecast } from '../attention/outlook.ts';
import { isWakePending } from '../attention/wake.ts';
import { isUnread } from '../mail/delivery-record.ts';
import { shortIdOf, toSummary } from '../mail/message-record.ts';
import type { Runtime } from '../runtime.ts';
import { stallOf } from '../status/activity.ts';
import { isOffer } from '../tasks/task-record.ts';
import { isDeadLetter, type Subject } from './story.ts';

/** These promise a turn, or say what would free one. Mail is given only one, so they hold only until then. */
const AHEAD_OF_A_TURN: UnreadCause[] = ['working', 'wake_due', 'no_waker', 'paused', 'over_budget'];

export function whyUnread(
  runtime: Runtime,
  subject: Subject,
  { isOperator, quietFor }: { isOperator: boolean; quietFor: string[] | undefined },
): RecipientTrace['unread'] {
  const { agent, message, delivery } = subject;
  if (!isUnread(delivery)) return null;
  const forecast = forecastNow(runtime, subject, quietFor);
  return { ...forecast, listener: agent.listener, remedy: remediesFor(agent, message, isOperator)[forecast.cause] };
}

/** The outlook of new mail, corrected by what has been done about this one since. */
function forecastNow(runtime: Runtime, subject: Subject, quietFor: string[] | undefined): WakeForecast {
  const { agent, message, delivery } = subject;
  const { now } = runtime.view;
  if (delivery.answeredAt !== null || delivery.acknowledgedAt !== null)
    return never(
      'not_shown',
      `has ${delivery.answeredAt === null ? 'acknowledged' : 'answered'} it without opening it`,
    );
  if (isDeadLetter(subject)) return never('dead_letter', 'is in AMQ, which put it among the dead letters');

  const forecast = forecastWake(runtime, agent, { ...toSummary(message), quietFor }, now);
  if (forecast.cause === 'others_group_mail' && isOffer(message))
    return never('quiet_offer', 'is not among those woken for this offer, and sees it at its next turn');
  if (forecast.cause === 'in_amq' && delivery.notifiedAt === null)
    return never('not_written_to_amq', 'is in AMQ, and the link has not written it to the root yet');
  if (message.position > agent.attention.urgedUpTo || !AHEAD_OF_A_TURN.includes(forecast.cause)) return forecast;

  if (isWakePending(agent.attention, now))
    return { cause: 'being_woken', wake: 'will_be_woken', wakeReason: 'is being woken for it' };
  return forecast.cause === 'working'
    ? { ...forecast, wakeReason: 'is working, and has been given a turn for it' }
    : never('passed_over', 'was given a turn for it, and is not woken twice for the same mail');
}

function remediesFor(agent: AgentRecord, message: MessageRecord, isOperator: boolean): Record<UnreadCause, string> {
  const { alias, session } = agent;
  const stall = stallOf(agent);
  const run = (command: string): string => `${isOperator ? 'run' : 'ask user to run'}: crewline ${command}`;
  const prompt = session?.pane ? `Prompt it, or ${run(`nudge ${alias}`)}` : 'Prompt it to read its inbox.';
  const wait = 'Nothing needs doing yet.';
  return {
    waiting: 'If it stays unread, that wait is for other mail, or only lists it.',
    person: isOperator ? `Read it with: crewline read ${shortIdOf(message)}` : 'Wait for them to look.',
    in_amq: 'Have it run: amq drain',
    not_written_to_amq: `If that lasts, ${run('amq status')}`,
    dead_letter: "Look at the root's dead letters, and send it again.",
    away: 'Start it again, or write to somebody else. Its mail is kept.',
    departed: 'Write to somebody else. Its mail is kept in case it comes back.',
    no_hooks: `Prompt it to read its inbox. To give it hooks, ${run('setup')}`,
    low_priority: 'Prompt it, or send it again at normal priority.',
    others_group_mail: 'Write to it by name, or have its owner run: crewline allow',
    quiet_offer: "An unclaimed task wakes another worker each minute, where that worker's owner allows it.",
    paused: `To let it be woken, ${run(`resume ${alias}`)}`,
    over_budget: `If it is in no loop, ${run(`resume ${alias}`)}`,
    needs_permission: isOperator ? 'Answer that prompt. See: crewline prompts' : 'Ask user to answer that prompt.',
    stalled:
      stall && (isOperator || stall.retryAt === null)
        ? isOperator
          ? stallRemedy(alias, stall)
          : 'Its person has been told. Write to somebody else if it cannot wait.'
        : wait,
    working: wait,
    wake_refused: prompt,
    no_waker: prompt,
    wake_due: 'A wake is due, so nothing needs doing yet.',
    being_woken: wait,
    passed_over: prompt,
    not_shown: 'Nothing needs doing.',
  };
}
