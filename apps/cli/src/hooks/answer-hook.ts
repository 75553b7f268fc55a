import fs from 'node:fs';
import path from 'node:path';
import { briefingText, noticeText, paneOf, type HarnessAdapter, type HookReply } from '@crewline/harness';
import { firedMarker, locateHome, type Home } from '@crewline/home';
import { detectPlace, plainCaller } from '@crewline/identity';
import { toBusError, type Input, type Output } from '@crewline/protocol/wire';
import { inert } from '../output/terminal-text.ts';
import { writeTo } from '../output/write-to.ts';
import { clientFor, type Environment } from '../program/session.ts';
import { inTime } from './deadline.ts';
import { leaveMark, readHook, staysOut, type Hook } from './read-hook.ts';
import { startSentinel } from './sentinel.ts';

/** It is there from the telling of an outage until a hook gets through. */
const outageMarker = (home: Home): string => path.join(home.hookState, 'outage');

/** Reports the event to the bus, and prints what the agent should hear, if anything. */
export async function answerHook(adapter: HarnessAdapter, env: Environment): Promise<void> {
  const hook = await readHook(adapter, env);
  if (!hook) return;
  try {
    const home = locateHome(env);
    leaveMark(home, firedMarker(home, adapter.name));
    if (staysOut(hook)) return;
    await inTime(converse(hook), env, { isStart: hook.event.moment === 'start', what: 'The daemon did not answer' });
    if (fs.existsSync(outageMarker(home))) fs.rmSync(outageMarker(home), { force: true });
  } catch (error) {
    if (isNewOutage(hook)) await tellUser(hook, error);
  }
}

async function converse(hook: Hook): Promise<void> {
  const { adapter, event, env, cwd, harness } = hook;
  const caller = {
    ...plainCaller({ env, cwd }),
    harness: adapter.name,
    conversation: event.conversation,
    process: harness?.key,
  };
  const bus = clientFor(env, caller);
  const report = reportOf(hook);
  const answer = await bus.report(report);
  const { alias, notice, needsSentinel } = answer;
  if (alias === null) return;

  if (needsSentinel && harness) startSentinel(hook, harness, alias, report.pane);
  const toAgent = textFor(alias, answer);
  if (toAgent === undefined || !(await print(hook, { toAgent })) || !notice) return;
  await bus.confirmNotice({ upTo: notice.upTo, scope: notice.scope, continuedTurn: event.moment === 'turn_end' });
}

function reportOf({ adapter, event, env, cwd, harness }: Hook): Input<'report'> {
  const { moment, source, canTell, byPerson, isSubagent } = event;
  const isAttended = !adapter.isHeadless(env, harness?.command ?? []);
  return {
    moment,
    source,
    canTell,
    byPerson: byPerson && isAttended,
    isSubagent,
    sharesProcess: adapter.sharesProcess,
    reportsPermission: Object.values(adapter.events).includes('permission'),
    sentinelWakes: isAttended && adapter.wake?.by === 'command',
    // A subagent may work in a worktree of its own.
    place: cwd === undefined || isSubagent ? undefined : detectPlace(cwd),
    // A headless run has inherited somebody else's pane, and a shared server has that of its first terminal.
    pane: isAttended && !adapter.isDetached?.(harness?.command ?? []) ? paneOf(env) : undefined,
  };
}

function textFor(alias: string, { briefing, notice }: Output<'report'>): string | undefined {
  if (briefing) return briefingText(alias, briefing, notice);
  return notice ? noticeText(notice) : undefined;
}

let hasPrinted = false;

/** A harness reads one JSON value, so a failure after the answer must not add a second. Says whether it got out. */
async function print({ adapter, event }: Hook, reply: HookReply): Promise<boolean> {
  const value = hasPrinted ? undefined : adapter.formatReply(event, reply);
  if (value === undefined) return false;
  hasPrinted = true;
  return !(await writeTo(process.stdout, `${JSON.stringify(value)}\n`));
}

function isNewOutage({ env, event }: Hook): boolean {
  // Nobody sees what these print, so they must not use up the one telling.
  if (hasPrinted || event.moment === 'end' || event.isSubagent) return false;
  try {
    const home = locateHome(env);
    return leaveMark(home, outageMarker(home));
  } catch {
    // With no home to remember it in, once for each conversation is the nearest thing.
    return event.moment === 'start';
  }
}

async function tellUser(hook: Hook, error: unknown): Promise<void> {
  const toUser = `Crewline is not working, so this agent hears of no mail until it is back. ${inert(toBusError(error).message)}`;
  if (!(await print(hook, { toUser }))) await writeTo(process.stderr, `${toUser}\n`);
}
