import { adapters, type HarnessAdapter } from '@crewline/harness';
import { BusError, quote, toBusError } from '@crewline/protocol/wire';
import { inert } from '../output/terminal-text.ts';
import { writeTo } from '../output/write-to.ts';
import type { Environment } from '../program/session.ts';
import { runSentinel } from './sentinel.ts';
import { answerHook, replayReport } from './answer-hook.ts';
import { runWaiter } from './waiter.ts';

/** `crewline hook HARNESS`. Any exit code but 0 can block the agent, so only a waiter that wakes it gives another. */
export async function runHook([name = '', mode, ...rest]: string[], env: Environment): Promise<number> {
  process.on('uncaughtException', (error) => void complain(error).then(() => process.exit(0)));
  try {
    const adapter = adapterNamed(name);
    if (mode === '--wait') return await runWaiter(adapter, env);
    if (mode === '--sentinel') await runSentinel(adapter, rest, env);
    else if (mode === '--replay') await replayReport(rest, env);
    else await answerHook(adapter, env);
  } catch (error) {
    await complain(error);
  }
  return 0;
}

function adapterNamed(name: string): HarnessAdapter {
  const adapter = adapters.find((candidate) => candidate.name === name);
  if (adapter) return adapter;
  const known = adapters.map((candidate) => candidate.name).join(', ');
  throw new BusError('bad_usage', `No harness is called ${quote(name)}. Name one of ${known}.`);
}

async function complain(error: unknown): Promise<void> {
  await writeTo(process.stderr, `crewline: ${inert(toBusError(error).message)}\n`);
}
