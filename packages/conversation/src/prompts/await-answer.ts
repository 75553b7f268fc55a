import type { Client } from '@crewline/client';
import { locateHome, readSettings, type Environment } from '@crewline/home';
import { LIMITS, type PromptAnswer } from '@crewline/protocol/wire';

const RETRY_MS = 1000;

/** The setting is on the agent's own machine, so no bus can switch it on. */
export function takesAnswers(env: Environment): boolean {
  try {
    return readSettings(locateHome(env)).answers === 'on';
  } catch {
    // The hooks tell the user of a broken config.json.
    return false;
  }
}

/** Undefined if the prompt closes unanswered. The dialog outlasts an outage of the bus, and so does this wait. */
export async function awaitAnswer(
  bus: Client,
  id: string,
  env: Environment,
  signal: AbortSignal,
): Promise<PromptAnswer | undefined> {
  while (!signal.aborted) {
    const state = await bus.awaitAnswer({ id, wait: LIMITS.waitSeconds }, { signal }).catch(() => undefined);
    if (state?.answer) return takesAnswers(env) ? state.answer : undefined;
    if (state?.isOpen === false) break;
    if (!state) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return undefined;
}
