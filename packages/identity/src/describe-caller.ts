import { harnessOfCommand } from '@crewline/harness';
import type { Caller } from '@crewline/protocol/wire';
import { detectProject } from './project/detect-project.ts';

export interface Circumstances {
  env: Record<string, string | undefined>;
  /** Undefined if the current folder has been deleted. */
  cwd: string | undefined;
  /** `--as`, which outranks the conversation and the environment. */
  as?: string;
}

export function variable(env: Circumstances['env'], name: string | undefined): string | undefined {
  return name === undefined || env[name] === '' ? undefined : env[name];
}

/** The caller as far as the folder and the environment say, in no conversation. */
export function plainCaller({ env, cwd, as }: Circumstances): Caller {
  return { agent: as ?? variable(env, 'CREWLINE_AGENT'), project: cwd === undefined ? undefined : detectProject(cwd) };
}

/** Gathers what a command can tell of who is calling. The daemon, which knows each conversation's agent, decides. */
export function describeCaller(circumstances: Circumstances): Caller {
  const found = circumstances.as === undefined ? harnessOfCommand(circumstances.env) : undefined;
  if (!found) return plainCaller(circumstances);
  const { name, conversationVariable, sharesProcess } = found.adapter;
  return {
    ...plainCaller(circumstances),
    harness: name,
    conversation: variable(circumstances.env, conversationVariable),
    process: sharesProcess ? undefined : found.process?.key,
  };
}
