import type { Client } from '@crewline/client';
import { briefingText, noticeText, SUBAGENT_READ_TEXT, type HookReply } from '@crewline/harness';
import { inert } from '@crewline/helpers';
import { locateHome } from '@crewline/home';
import { obstacleToJoining } from '@crewline/identity';
import { isBusError, toBusError, type Moment } from '@crewline/protocol/wire';
import {
  afterMoment,
  beforeCommand,
  beforeEdit,
  noteAlias,
  noteConversation,
  noteDenied,
} from '../changes/track-changes.ts';
import { guardEdit } from '../guard/guard-edit.ts';
import { busClient } from '../host.ts';
import { handOverAtLimit } from '../waking/fall-back.ts';
import { startSentinel } from '../hook-server/start-sentinel.ts';
import { anchored, noteFirstFolder } from './anchor.ts';
import { noteConnection } from './connected.ts';
import { beforeDeadline, timeLeftMs } from './deadline.ts';
import { withLimitEnd } from './limit-end.ts';
import { endOutage, noteFired, noteOutage } from './markers.ts';
import { isLastOfTurn, rememberFolder, staysOut, type Hook } from './read-hook.ts';
import { relationsFor } from './relations.ts';
import { callerOf, reportDoubtfulEnd, reportLater, reportOf } from './report.ts';

/** What a hook has to say about one moment. */
export interface Answer {
  /** Left out where the agent has been told by other means. */
  reply?: HookReply;
  /** Records that the agent was told, and so is called only once the reply has been written out. */
  confirm?: () => Promise<unknown>;
  /** For standard error, where the harness has no way to show the reply. */
  fallback?: string;
}

/** Reports the moment to the bus. A failure becomes an answer for the user, once for each outage. */
export async function answerEvent(given: Hook): Promise<Answer | undefined> {
  const { adapter, host, env } = given;
  const { moment } = given.event;
  let hook = given;
  let bus: Client | undefined;
  let notes: string[] = [];
  try {
    const obstacle = obstacleToJoining(adapter, hook.harness, env);
    // It lasts as long as this conversation and concerns no other, so it is no outage to remember in the home.
    if (obstacle) return moment === 'start' && !staysOut(hook) ? outageAnswer(obstacle) : undefined;

    const home = locateHome(env);
    noteFired(home, adapter);
    // Even a chat that stays out is noted, or its calls could be taken for another's.
    adapter.chats?.record(home, hook.event, hook.harness?.key);
    if (moment === 'mcp_call') return undefined;
    rememberFolder(hook);
    noteFirstFolder(hook);
    if (staysOut(hook)) {
      await reportDoubtfulEnd(hook);
      return adapter.hasPlugin && moment === 'start' ? { reply: { staysOut: true } } : undefined;
    }
    if (moment === 'end' && adapter.endsOnClear && hook.harness) {
      reportLater(anchored(hook), moment, hook.harness);
      return undefined;
    }
    if (moment === 'subagent_read') return { reply: { denial: SUBAGENT_READ_TEXT } };

    noteConversation(hook);
    if (moment === 'shell') return { reply: await beforeCommand(hook) };

    // An edit's paths are read in its own folder.
    if (moment !== 'edit') hook = await withLimitEnd(anchored(given));
    const caller = callerOf(hook);
    bus = busClient(host, caller);
    const limit = {
      isStart: moment === 'start',
      what: bus.url === undefined ? 'The daemon did not answer' : `The bus at ${bus.url} did not take the call`,
    };
    if (moment === 'edit') {
      await beforeEdit(hook);
      const verdict = await beforeDeadline(guardEdit(caller, hook), host, limit);
      if (verdict?.reply.denial !== undefined) noteDenied(hook);
      // An edit may pass without a call of the bus, and so ends no outage.
      return verdict;
    }

    notes = await afterMoment(given, { bus, hook });
    const answer = await beforeDeadline(reportMoment(bus, hook, moment, given), host, limit);
    endOutage(home, adapter, bus);
    return withNotes(answer, notes);
  } catch (error) {
    // No later hook would make up for these, and the agent would seem busy, or there, when it is not.
    if (isLastOfTurn(moment) && isBusError(error, 'timed_out')) reportLater(hook, moment);
    return withNotes(noteOutage(hook, bus) ? outageAnswer(error) : undefined, notes);
  }
}

async function reportMoment(bus: Client, hook: Hook, moment: Moment, inOwnFolder: Hook): Promise<Answer | undefined> {
  const report = reportOf(hook, moment);
  const { alias, briefing, notice, needsSentinel } = await bus.report(report);
  noteConnection(hook, alias !== null);
  noteAlias(hook, alias);
  if (alias === null) return undefined;

  await handOverAtLimit(
    hook.host,
    { ...hook, bus, alias },
    hook.event.subagent === undefined ? hook.event.failure : undefined,
  );
  if (needsSentinel && hook.harness) await startSentinel(hook, hook.harness, alias, report.pane);
  const named = [...(notice?.senders ?? []), ...(briefing?.peers.map((peer) => peer.alias) ?? [])];
  // The rest of the time is for confirming the notice.
  const relations = await relationsFor(bus, named, timeLeftMs(hook.host, moment === 'start') / 2);
  const toAgent = briefing ? briefingText(alias, briefing, notice, relations) : notice && noticeText(notice, relations);
  const warning = hook.event.files.length > 0 ? await guardEdit(callerOf(inOwnFolder), inOwnFolder) : undefined;
  const texts = [warning?.reply.toAgent, toAgent].filter((text) => typeof text === 'string');
  if (texts.length === 0) return undefined;

  const isToldAlready = hook.event.isNotice && !briefing;
  return {
    reply: isToldAlready ? undefined : { toAgent: texts.join('\n') },
    async confirm() {
      await warning?.confirm();
      if (toAgent === null) return;
      await bus.confirmNotice({
        notice: notice ? { upTo: notice.upTo, scope: notice.scope } : undefined,
        briefed: briefing !== null,
        continuedTurn: moment === 'turn_end',
      });
    },
  };
}

function withNotes(answer: Answer | undefined, notes: string[]): Answer | undefined {
  if (notes.length === 0) return answer;
  const toUser = [answer?.reply?.toUser ?? [], notes].flat().join('\n');
  return { ...answer, reply: { ...answer?.reply, toUser }, fallback: toUser };
}

function outageAnswer(error: unknown): Answer {
  const toUser = `Crewline is not working, so this agent hears of no mail until it is back. ${inert(toBusError(error).message)}`;
  return { reply: { toUser }, fallback: toUser };
}
