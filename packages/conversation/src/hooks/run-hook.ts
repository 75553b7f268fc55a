import { harnessNamed } from '@crewline/harness';
import { inert } from '@crewline/helpers';
import { toBusError } from '@crewline/protocol/wire';
import { runReview } from '../changes/track-changes.ts';
import { greetServer } from '../hook-server/greet-server.ts';
import { runSentinel } from '../hook-server/run-server.ts';
import type { HookProcess } from '../host.ts';
import { runAnswerHook } from '../prompts/answer-hook.ts';
import { untilSignalled } from '../waking/attend.ts';
import { runWaiter } from '../waking/waiter.ts';
import { answerHook } from './answer-hook.ts';
import { readPayload } from './read-hook.ts';
import { replayReport } from './report.ts';

/** `crewline hook HARNESS`. Any exit code but 0 can block the agent, so only a waiter that wakes it gives another. */
export async function runHookCommand([name = '', mode, ...rest]: string[], host: HookProcess): Promise<number> {
  process.on('uncaughtException', (error) => void complain(host, error).then(() => process.exit(0)));
  try {
    const adapter = harnessNamed(name);
    if (mode === '--wait') return await runWaiter(adapter, await readPayload(host), host, untilSignalled());
    if (mode === '--sentinel') await runSentinel(adapter, rest, host);
    else if (mode === '--answer') await runAnswerHook(adapter, host);
    else if (mode === '--replay') await replayReport(rest, host);
    else if (mode === '--review') await runReview(rest, host);
    else {
      // A machine under load must not open the git guard.
      const payload = await readPayload(host, mode === '--shell');
      const isLate = [mode, ...rest].includes('--late');
      await answerHook(adapter, payload, host, (hook, canTell) => greetServer(hook, { isLate, canTell }));
    }
  } catch (error) {
    await complain(host, error);
  }
  return 0;
}

async function complain(host: HookProcess, error: unknown): Promise<void> {
  await host.printError(`crewline: ${inert(toBusError(error).message)}\n`);
}
