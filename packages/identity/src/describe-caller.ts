import { harnessOfCommand, sandboxingHarness, type CommandHarness } from '@crewline/harness';
import type { Environment } from '@crewline/home';
import type { BusError, Caller, ShellOrigin } from '@crewline/protocol/wire';
import { obstacleOfInheritance, obstacleOfRedaction, obstacleOfSandbox } from './describe-obstacle.ts';
import { aliasInCheck, refusalInCheck } from './in-check.ts';
import { detectProject } from './project/detect-project.ts';

export interface CallContext {
  env: Environment;
  /** Undefined if the current folder has been deleted. */
  cwd: string | undefined;
  /** `--as`, which outranks the conversation and the environment. */
  as?: string;
}

export function variable(env: CallContext['env'], name: string | undefined): string | undefined {
  return name === undefined || env[name] === '' ? undefined : env[name];
}

/** The caller as far as the folder and the environment say, in no conversation. */
export function plainCaller({ env, cwd, as }: CallContext): Caller {
  return {
    agent: as ?? variable(env, 'CREWLINE_AGENT'),
    project: cwd === undefined ? undefined : detectProject(cwd, env),
  };
}

/** Gathers what a command can tell of who is calling. The daemon, which knows each conversation's agent, decides. */
export function describeCaller(context: CallContext): Caller {
  const { caller, obstacle } = inspectCaller(context);
  if (obstacle) throw obstacle;
  return caller;
}

/** The same, but it returns the refusal, for an MCP server that must keep running and pass it on. */
export function inspectCaller(context: CallContext): { caller: Caller; obstacle?: BusError } {
  const { env, as } = context;
  const plain = plainCaller(context);
  const check = aliasInCheck(env);
  if (check !== undefined)
    return {
      caller: { ...plain, agent: check },
      obstacle: as === undefined ? undefined : refusalInCheck('act as somebody else'),
    };
  const found = harnessOfCommand(env);
  if (!found) return { caller: plain };

  const { adapter, process, isHidden } = found;
  const shell = shellOrigin(found, env);
  const unknownBus = obstacleOfRedaction(adapter, process, env);
  if (as !== undefined) return { caller: { ...plain, shell }, obstacle: unknownBus };
  return {
    caller: { ...plain, harness: shell.harness, conversation: shell.conversation, process: shell.process, shell },
    obstacle: unknownBus ?? (isHidden ? obstacleOfSandbox(adapter, env) : obstacleOfInheritance(found, env)),
  };
}

/** The conversation whose variables a command has, if it has any. */
export function shellOriginOf(env: CallContext['env']): ShellOrigin | undefined {
  const found = harnessOfCommand(env);
  return found && shellOrigin(found, env);
}

function shellOrigin({ adapter, process, isAncestor }: CommandHarness, env: CallContext['env']): ShellOrigin {
  const isDeclared = variable(env, adapter.pidVariable) !== undefined;
  // Where a harness names its process, an ancestor that only has the right name proves nothing.
  const own = isDeclared || adapter.pidVariable === undefined ? process : undefined;
  return {
    harness: adapter.name,
    conversation: variable(env, adapter.conversationVariable),
    process: adapter.sharesProcess ? undefined : own?.key,
    pid: isAncestor ? own?.pid : undefined,
    hasExited: isDeclared && !process && !sandboxingHarness(env),
  };
}

/** Whether a command is a subagent's, where its harness says so. Mail that only a subagent was shown is not read. */
export function isSubagentCommand(env: CallContext['env']): boolean {
  const adapter = harnessOfCommand(env)?.adapter;
  const thread = variable(env, adapter?.threadVariable);
  return thread !== undefined && thread !== (variable(env, adapter?.conversationVariable) ?? thread);
}
