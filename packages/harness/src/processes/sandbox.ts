import type { Environment } from '@crewline/home';
import type { HarnessAdapter } from '../adapter.ts';
import { harnesses } from '../harnesses.ts';
import { isHarnessHidden, markedHarnesses } from './find-harness.ts';

/** The harness whose sandbox this process runs in, if any. */
export function sandboxingHarness(env: Environment): HarnessAdapter | undefined {
  const declared = harnesses.find(({ sandbox }) => sandbox?.isDeclared(env));
  const [marked] = markedHarnesses(env);
  return declared ?? (marked && isHarnessHidden(env) ? marked : undefined);
}

/** The next step for a command that this harness's sandbox has stopped. */
export function sandboxAdvice({ sandbox }: HarnessAdapter): string {
  return sandbox?.advice ?? "Use Crewline's MCP tools, which run outside the sandbox.";
}
