import type { HarnessAdapter, ProcessInfo } from '@crewline/harness';
import type { Settings } from '@crewline/home';
import { variable, type Circumstances } from './describe-caller.ts';
import { takesPart } from './project/participation.ts';

/** Whether a hook or an MCP server should stay out of the way: in a project that is off, or unasked in a headless run. */
export function isLeftAlone(
  settings: Settings,
  { env, cwd, as }: Circumstances,
  adapter?: HarnessAdapter,
  harness?: ProcessInfo,
): boolean {
  if (cwd !== undefined && !takesPart(settings, cwd)) return true;
  const isAskedFor = (as ?? variable(env, 'CREWLINE_AGENT') ?? variable(env, 'CREWLINE_TOKEN')) !== undefined;
  return !isAskedFor && (adapter?.isHeadless(env, harness) ?? false);
}
