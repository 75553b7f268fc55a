import type { Settings } from '@crewline/home';
import { variable, type CallContext } from './describe-caller.ts';
import { takesPart } from './project/participation.ts';

/** Whether a hook or an MCP server should stay out of the way: in a project that is off, or unasked in a headless run. */
export function isLeftAlone(settings: Settings, context: CallContext, isHeadless = (): boolean => false): boolean {
  const { env, cwd } = context;
  if (cwd !== undefined && !takesPart(settings, cwd, env)) return true;
  return !isNamed(context) && isHeadless();
}

/** Whether a flag or a variable says who to act as. */
export function isNamed({ env, as }: CallContext): boolean {
  return (as ?? variable(env, 'CREWLINE_AGENT') ?? variable(env, 'CREWLINE_TOKEN')) !== undefined;
}
