import type { HarnessAdapter } from '@crewline/harness';
import { anchored } from '../hooks/anchor.ts';
import { isHeadless, readHooks, readPayload, staysOut } from '../hooks/read-hook.ts';
import { callerOf, reportOf } from '../hooks/report.ts';
import { busClient, type HookProcess } from '../host.ts';
import { untilSignalled, whileHarnessRuns } from '../waking/attend.ts';
import { awaitAnswer, takesAnswers } from './await-answer.ts';

/** Waits beside a dialog for the person's answer from elsewhere. In every other case it prints nothing. */
export async function runAnswerHook(adapter: HarnessAdapter, host: HookProcess): Promise<void> {
  const { env } = host;
  const { answer: route } = adapter;
  if (route?.by !== 'hook' || !takesAnswers(env)) return;
  const payload = await readPayload(host);
  const [given] = readHooks(adapter, payload, host);
  // A headless run has no dialog, and would only hang.
  if (!given?.harness || !given.event.asked || staysOut(given) || isHeadless(given)) return;
  // A background subagent's dialog opens only after its hooks have ended, so waiting here would hide it.
  if (given.event.subagent !== undefined) return;

  const hook = anchored(given);
  const bus = busClient({ env }, callerOf(hook));
  const signal = whileHarnessRuns(given.harness, env, untilSignalled());
  const asked = { ...given.event.asked, canBeAnswered: true };
  const { promptId } = await bus.report({ ...reportOf(hook, 'permission'), asked }, { signal });
  const answer = promptId === undefined ? undefined : await awaitAnswer(bus, promptId, env, signal);
  if (answer) await host.print(`${JSON.stringify(route.format(payload, answer))}\n`);
}
