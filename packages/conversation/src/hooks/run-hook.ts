import { harnessNamed } from '@crewline/harness';
import { inert } from '@crewline/helpers';
import { toBusError } from '@crewline/protocol/wire';
import { runReview } from '../changes/track-changes.ts';
import type { Host } from '../host.ts';
import { runAnswerHook } from '../prompts/answer-hook.ts';
import { runSentinel } from '../waking/sentinel.ts';
import { runWaiter } from '../waking/waiter.ts';
import { answerHook } from './answer-hook.ts';
import { replayReport } from './report.ts';

/** `crewline hook HARNESS`. Any exit code but 0 can block the agent, so only a waiter that wakes it gives another. */
export async function runHookCommand([name = '', mode, ...rest]: string[], host: Host): Promise<number> {
  process.on('uncaughtException', (error) => void complain(host, error).then(() => process.exit(0)));
  try {
    const adapter = harnessNamed(name);
    if (mode === '--wait') return await runWaiter(adapter, host);
    if (mode === '--sentinel') await runSentinel(adapter, rest, host);
    else if (mode === '--answer') await runAnswerHook(adapter, host);
    else if (mode === '--replay') await replayReport(rest, host);
    else if (mode === '--review') await runReview(rest, host);
    else await answerHook(adapter, host, mode === '--shell');
  } catch (error) {
    await complain(host, error);
  }
  return 0;
}

async function complain(host: Host, error: unknown): Promise<void> {
  await host.printError(`crewline: ${inert(toBusError(error).message)}\n`);
}
