import { detectConversation } from '@crewline/harness';
import type { Caller } from '@crewline/protocol/wire';
import { detectProject } from './project/detect-project.ts';

interface Circumstances {
  env: Record<string, string | undefined>;
  /** Undefined if the current folder has been deleted. */
  cwd: string | undefined;
  /** `--as`, which outranks the conversation and the environment. */
  as?: string;
}

/** Gathers what this process can tell of who is calling. The daemon, which knows each conversation's agent, decides. */
export function describeCaller({ env, cwd, as }: Circumstances): Caller {
  const project = cwd === undefined ? undefined : detectProject(cwd);
  if (as !== undefined) return { agent: as, project };
  return { ...detectConversation(env), agent: env.CREWLINE_AGENT === '' ? undefined : env.CREWLINE_AGENT, project };
}
