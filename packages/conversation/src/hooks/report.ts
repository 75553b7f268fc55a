import { isProcessAlive, paneOf, type ProcessInfo } from '@crewline/harness';
import { detectPlace, plainCaller } from '@crewline/identity';
import type { Caller, Input, Moment } from '@crewline/protocol/wire';
import { busClient, type Host } from '../host.ts';
import { anchored } from './anchor.ts';
import { beforeDeadline } from './deadline.ts';
import { detach } from './detach.ts';
import { isHeadless, staysOut, type Hook } from './read-hook.ts';

const EXIT_WAIT_MS = 10_000;
const EXIT_POLL_MS = 50;

export function callerOf({ adapter, event, env, cwd, harness }: Hook): Caller {
  return {
    ...plainCaller({ env, cwd }),
    harness: adapter.name,
    conversation: event.conversation,
    process: harness?.key,
  };
}

export function reportOf(hook: Hook, moment: Moment): Input<'report'> {
  const { adapter, event, env, cwd, harness } = hook;
  const { source, canTell, byPerson, subagent, failure, asked, call, lastWords, conversation, transcript } = event;
  const isAttended = !isHeadless(hook);
  const route = adapter.wakeRoute?.(env);
  return {
    moment,
    source,
    canTell,
    byPerson: byPerson && isAttended,
    subagent,
    failure,
    asked,
    call,
    wasRefused: event.wasRefused,
    lastWords,
    isWatched: harness && adapter.turnRecord?.exists({ conversation, transcript, harness, env }),
    sharesProcess: adapter.sharesProcess,
    reportsPermission: Boolean(adapter.turnRecord) || Object.values(adapter.events).flat().includes('permission'),
    sentinelWakes: isAttended && route?.by === 'sentinel',
    // A headless run's next turn is for whoever started it.
    cannotBeWoken: isAttended && !route,
    takesWakes: moment === 'interrupt' && !adapter.holdsWakesAfterEsc ? true : undefined,
    // A subagent may work in a worktree of its own.
    place: cwd === undefined || subagent !== undefined ? undefined : detectPlace(cwd),
    // A headless run has inherited somebody else's pane, and a shared server has that of its first terminal.
    pane: isAttended && !(harness && adapter.isDetached?.(harness)) ? paneOf(env) : undefined,
  };
}

/** Hands a report to a process that has all the time it needs. With `onceExited`, it is dropped if that lives on. */
export function reportLater(hook: Hook, moment: Moment, onceExited?: ProcessInfo): void {
  // The order goes on a command line, which every user of the machine can read.
  const order = { caller: callerOf(hook), report: { ...reportOf(hook, moment), canTell: false, lastWords: undefined } };
  detach(hook.adapter, '--replay', { ...order, pid: onceExited?.pid }, hook.host);
}

export async function replayReport([order = '']: string[], host: Host): Promise<void> {
  const { caller, report, pid } = JSON.parse(order) as { caller: Caller; report: Input<'report'>; pid?: number };
  for (let waited = 0; pid !== undefined && isProcessAlive(pid); waited += EXIT_POLL_MS) {
    if (waited > EXIT_WAIT_MS) return;
    await new Promise((resolve) => setTimeout(resolve, EXIT_POLL_MS));
  }
  await busClient(host, caller).report(report);
}

/**
 * A harness may give its terminal back before its last hook, and then looks headless where only the terminal could
 * tell. The end of a conversation that never joined changes nothing, so it is reported to a bus that runs.
 */
export async function reportDoubtfulEnd(hook: Hook): Promise<void> {
  const { event, env, harness } = hook;
  if (event.moment !== 'end' || harness?.foregroundTerminal === undefined) return;
  if (staysOut({ ...hook, harness: undefined })) return;
  const report = busClient({ env }, callerOf(anchored(hook))).report(reportOf(hook, 'end'));
  await beforeDeadline(report, hook.host, { what: 'The bus did not answer' });
}
