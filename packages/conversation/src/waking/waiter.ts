import { noticeText, WAKING_EXIT_CODE, type HarnessAdapter, type Payload } from '@crewline/harness';
import { projectAt } from '@crewline/identity';
import { isBusError } from '@crewline/protocol/wire';
import { anchored } from '../hooks/anchor.ts';
import { elapsedMs } from '../hooks/deadline.ts';
import { isHeadless, readHooks, staysOut } from '../hooks/read-hook.ts';
import { relationsFor } from '../hooks/relations.ts';
import { busClient, type HookHost } from '../host.ts';
import { hasMoved, whileHarnessRuns } from './attend.ts';

/** The waiter starts together with the hook that joins, which may take five seconds. */
const JOIN_TIMEOUT_MS = 8000;
const JOIN_POLL_MS = 100;

/** A background hook that waits for mail, and wakes its harness by its exit code. A newer one retires it. */
export async function runWaiter(
  adapter: HarnessAdapter,
  payload: Payload,
  host: HookHost,
  stopped: AbortSignal,
): Promise<number> {
  const { env } = host;
  if (adapter.wakeRoute?.(env)?.by !== 'waiter') return 0;
  const [hook] = readHooks(adapter, payload, host);
  if (!hook?.harness || hook.event.subagent !== undefined || staysOut(hook) || isHeadless(hook)) return 0;
  // A wake has used up the last waiter, and if Esc ends its turn no hook starts another. After a person's prompt the
  // last one is still there.
  if (hook.event.moment === 'prompt' && !hook.event.isNotice) return 0;

  const project = projectAt(anchored(hook).cwd, env);
  const caller = { harness: adapter.name, conversation: hook.event.conversation, process: hook.harness.key };
  const bus = busClient(host, caller, project);
  const signal = whileHarnessRuns(hook.harness, env, stopped, () => hasMoved(bus, env, project));
  for (;;) {
    try {
      for await (const { wake } of bus.attend({ role: 'waiter', wakes: true, pid: process.pid }, { signal })) {
        if (!wake) continue;
        const text = noticeText(wake, await relationsFor(bus, wake.senders));
        if (!staysOut(hook) && (await host.printError(`${text}\n`))) return WAKING_EXIT_CODE;
        await bus.wakeFailed({ reason: 'its project was switched off, or its harness has stopped listening' });
        break;
      }
      return 0;
    } catch (error) {
      // Telling the user of an outage is left to the hook that runs beside this one.
      if (!isBusError(error, 'not_joined') || elapsedMs(host) > JOIN_TIMEOUT_MS) return 0;
      await new Promise((resolve) => setTimeout(resolve, JOIN_POLL_MS));
    }
  }
}
