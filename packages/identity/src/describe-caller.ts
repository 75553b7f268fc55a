import { harnessOfCommand } from '@crewline/harness';
import type { BusError, Caller } from '@crewline/protocol/wire';
import { obstacleOfRedaction, obstacleOfSandbox } from './describe-obstacle.ts';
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
  return {
    agent: as ?? variable(env, 'CREWLINE_AGENT'),
    project: cwd === undefined ? undefined : detectProject(cwd, env),
  };
}

/** Gathers what a command can tell of who is calling. The daemon, which knows each conversation's agent, decides. */
export function describeCaller(circumstances: Circumstances): Caller {
  const { caller, obstacle } = inspectCaller(circumstances);
  if (obstacle) throw obstacle;
  return caller;
}

/** The same, but it returns the refusal, for an MCP server that must keep running and pass it on. */
export function inspectCaller(circumstances: Circumstances): { caller: Caller; obstacle?: BusError } {
  const { env, as } = circumstances;
  const found = harnessOfCommand(env);
  const plain = plainCaller(circumstances);
  if (!found) return { caller: plain };

  const { adapter, process, isHidden } = found;
  const unknownBus = obstacleOfRedaction(adapter, process, env);
  if (as !== undefined) return { caller: plain, obstacle: unknownBus };
  return {
    caller: {
      ...plain,
      harness: adapter.name,
      conversation: variable(env, adapter.conversationVariable),
      process: adapter.sharesProcess ? undefined : process?.key,
    },
    obstacle: unknownBus ?? (isHidden ? obstacleOfSandbox(adapter, env) : undefined),
  };
}
