import type { Client } from '@crewline/client';
import {
  briefingText,
  noticeText,
  paneOf,
  SUBAGENT_READ_TEXT,
  type HarnessAdapter,
  type HookReply,
} from '@crewline/harness';
import { locateHome } from '@crewline/home';
import { detectPlace, obstacleToJoining, plainCaller } from '@crewline/identity';
import { isBusError, toBusError, type Caller, type Input, type Moment } from '@crewline/protocol/wire';
import { inert } from '../output/terminal-text.ts';
import { writeTo } from '../output/write-to.ts';
import { clientFor, onlookerFor, type Environment } from '../program/session.ts';
import { anchored, noteFirstFolder } from './anchor.ts';
import { noteConnection } from './connected.ts';
import { inTime, timeLeftMs } from './deadline.ts';
import { detach } from './detach.ts';
import { guardEdit } from './guard-edit.ts';
import { endOutage, noteFired, noteOutage } from './markers.ts';
import { readHook, readPayload, rememberFolder, staysOut, type Hook } from './read-hook.ts';
import { relationsFor } from './relations.ts';
import { startSentinel } from './sentinel.ts';

/** Reports the event to the bus, and prints what the agent should hear, if anything. */
export async function answerHook(adapter: HarnessAdapter, env: Environment): Promise<void> {
  const payload = await readPayload(env);
  try {
    const hook = readHook(adapter, payload, env);
    if (hook) await answerEvent(hook);
  } finally {
    await printOnce(adapter.defaultReply?.(payload));
  }
}

async function answerEvent(hook: Hook): Promise<void> {
  const { adapter, env } = hook;
  const { moment } = hook.event;
  let bus: Client | undefined;
  try {
    const obstacle = obstacleToJoining(adapter, hook.harness, env);
    if (obstacle) {
      // It lasts as long as this conversation and concerns no other, so it is no outage to remember in the home.
      if (moment === 'start' && !staysOut(hook)) await tellUser(hook, obstacle);
      return;
    }
    const home = locateHome(env);
    noteFired(home, adapter);
    // Even a chat that stays out is noted, or its calls could be taken for another's.
    adapter.chats?.record(home, hook.event, hook.harness?.key);
    if (moment === 'mcp_call') return;
    rememberFolder(hook);
    noteFirstFolder(hook);
    if (staysOut(hook)) {
      await reportDoubtfulEnd(hook);
      return;
    }
    if (moment === 'subagent_read') {
      await print(hook, { denial: SUBAGENT_READ_TEXT });
      return;
    }
    // An edit's paths are read in its own folder.
    const inOwnFolder = hook;
    if (moment !== 'edit') hook = anchored(hook);
    const caller = callerOf(hook);
    bus = clientFor(env, caller);
    const answering = moment === 'edit' ? checkEdit(hook, caller) : converse(bus, hook, moment, inOwnFolder);
    await inTime(answering, env, {
      isStart: moment === 'start',
      what: bus.url === undefined ? 'The daemon did not answer' : `The bus at ${bus.url} did not take the call`,
    });
    // An edit may pass without a call of the bus, and so proves nothing.
    if (moment !== 'edit') endOutage(home, adapter, bus);
  } catch (error) {
    // No later hook would make up for these, and the agent would seem busy, or there, when it is not.
    const isLast = moment === 'turn_end' || moment === 'interrupt' || moment === 'end';
    if (isLast && !hasPrinted && isBusError(error, 'timed_out')) {
      detach(
        adapter,
        '--replay',
        { caller: callerOf(hook), report: { ...reportOf(hook, moment), canTell: false } },
        env,
      );
    }
    if (!hasPrinted && noteOutage(hook, bus)) await tellUser(hook, error);
  }
}

/** Delivers, with all the time that it needs, a report that its hook had to give up on. */
export async function replayReport([order = '']: string[], env: Environment): Promise<void> {
  const { caller, report } = JSON.parse(order) as { caller: Caller; report: Input<'report'> };
  await clientFor(env, caller).report(report);
}

/**
 * A harness may give its terminal back before its last hook, and then looks headless where only the terminal could
 * tell. The end of a conversation that never joined changes nothing, so it is reported to a bus that runs.
 */
async function reportDoubtfulEnd(hook: Hook): Promise<void> {
  const { event, env, harness } = hook;
  if (event.moment !== 'end' || harness?.foregroundTerminal === undefined) return;
  if (staysOut({ ...hook, harness: undefined })) return;
  const report = onlookerFor(env, callerOf(anchored(hook))).report(reportOf(hook, 'end'));
  await inTime(report, env, { what: 'The bus did not answer' });
}

function callerOf({ adapter, event, env, cwd, harness }: Hook): Caller {
  return {
    ...plainCaller({ env, cwd }),
    harness: adapter.name,
    conversation: event.conversation,
    process: harness?.key,
  };
}

async function checkEdit(hook: Hook, caller: Caller): Promise<void> {
  const verdict = await guardEdit(caller, hook);
  if (verdict && (await print(hook, verdict.reply))) await verdict.confirm();
}

async function converse(bus: Client, hook: Hook, moment: Moment, inOwnFolder: Hook): Promise<void> {
  const report = reportOf(hook, moment);
  const { alias, briefing, notice, needsSentinel } = await bus.report(report);
  noteConnection(hook, alias !== null);
  if (alias === null) return;

  if (needsSentinel && hook.harness) startSentinel(hook, hook.harness, alias, report.pane);
  const named = [...(notice?.senders ?? []), ...(briefing?.peers.map((peer) => peer.alias) ?? [])];
  // The rest of the time is for confirming the notice.
  const relations = await relationsFor(bus, named, timeLeftMs(hook.env, moment === 'start') / 2);
  const toAgent = briefing ? briefingText(alias, briefing, notice, relations) : notice && noticeText(notice, relations);
  const warning = hook.event.files.length > 0 ? await guardEdit(callerOf(inOwnFolder), inOwnFolder) : undefined;
  const texts = [warning?.reply.toAgent, toAgent].filter((text) => typeof text === 'string');
  const isToldAlready = hook.event.isNotice && !briefing;
  if (texts.length === 0 || !(isToldAlready || (await print(hook, { toAgent: texts.join('\n') })))) return;
  await warning?.confirm();
  if (toAgent === null) return;
  await bus.confirmNotice({
    notice: notice ? { upTo: notice.upTo, scope: notice.scope } : undefined,
    briefed: briefing !== null,
    continuedTurn: moment === 'turn_end',
  });
}

function reportOf({ adapter, event, env, cwd, harness }: Hook, moment: Moment): Input<'report'> {
  const { source, canTell, byPerson, subagent } = event;
  const isAttended = !adapter.isHeadless(env, harness);
  return {
    moment,
    source,
    canTell,
    byPerson: byPerson && isAttended,
    subagent,
    sharesProcess: adapter.sharesProcess,
    reportsPermission: Object.values(adapter.events).includes('permission'),
    sentinelWakes: isAttended && adapter.wake?.by === 'command',
    // A subagent may work in a worktree of its own.
    place: cwd === undefined || subagent !== undefined ? undefined : detectPlace(cwd),
    // A headless run has inherited somebody else's pane, and a shared server has that of its first terminal.
    pane: isAttended && !(harness && adapter.isDetached?.(harness)) ? paneOf(env) : undefined,
  };
}

function print({ adapter, event }: Hook, reply: HookReply): Promise<boolean> {
  return printOnce(adapter.formatReply(event, reply));
}

let hasPrinted = false;

/** A harness reads one JSON value, so a failure after the answer must not add a second. Says whether it got out. */
async function printOnce(value: object | undefined): Promise<boolean> {
  if (hasPrinted || value === undefined) return false;
  hasPrinted = true;
  return !(await writeTo(process.stdout, `${JSON.stringify(value)}\n`));
}

async function tellUser(hook: Hook, error: unknown): Promise<void> {
  const toUser = `Crewline is not working, so this agent hears of no mail until it is back. ${inert(toBusError(error).message)}`;
  if (!(await print(hook, { toUser }))) await writeTo(process.stderr, `${toUser}\n`);
}
