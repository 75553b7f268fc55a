import path from 'node:path';
import type { Environment } from '@crewline/home';
import type { HarnessAdapter } from '../adapter.ts';
import { harnesses } from '../harnesses.ts';
import { INTERPRETER, SHELL, type ProcessInfo } from './process-info.ts';
import { canSeeProcesses, lineageOf, readProcess } from './process-table.ts';

const LAUNCHER = /^(env|npx|npm|pnpm|nice|timeout)\b/;

export function isShell(program: string): boolean {
  return SHELL.test(path.basename(program));
}

/** What a process runs: for an interpreter, the script. */
function programOf({ command: [program = '', ...args] }: ProcessInfo): string {
  const script = args.findIndex((arg) => !arg.startsWith('-'));
  const hasInlineScript = args.slice(0, script).some((flag) => /^-\w*c/.test(flag));
  const runsScript = INTERPRETER.test(path.basename(program)) || (isShell(program) && !hasInlineScript);
  return (runsScript ? args[script] : undefined) ?? program;
}

function isIntermediary(info: ProcessInfo): boolean {
  return isShell(info.command[0] ?? '') || LAUNCHER.test(path.basename(programOf(info)));
}

/** The process that started this hook or MCP server, whatever shells stand between. */
export function parentHarness(adapter: HarnessAdapter): ProcessInfo | undefined {
  for (const ancestor of lineageOf(process.ppid)) {
    if (adapter.isHelper?.(ancestor)) continue;
    if (adapter.program.test(programOf(ancestor))) return ancestor;
    // An orphan's parent is init, which would keep its agent online for ever.
    if (!isIntermediary(ancestor)) return ancestor.pid === 1 ? undefined : ancestor;
  }
  return undefined;
}

function declaredProcess({ pidVariable }: HarnessAdapter, env: Environment): ProcessInfo | undefined {
  return pidVariable === undefined ? undefined : readProcess(Number(env[pidVariable]));
}

export function harnessOfHook(adapter: HarnessAdapter, env: Environment): ProcessInfo | undefined {
  return declaredProcess(adapter, env) ?? parentHarness(adapter);
}

/** The harnesses that have left their variables in this environment. */
export function markedHarnesses(env: Environment): HarnessAdapter[] {
  return harnesses.filter(({ markers }) => markers.some((name) => env[name]));
}

export interface CommandHarness {
  adapter: HarnessAdapter;
  process: ProcessInfo | undefined;
  /** Only its process could name the conversation, and a sandbox hides that. */
  isHidden?: boolean;
  /** Its process was seen among the command's ancestors. */
  isAncestor?: boolean;
}

/**
 * The harness that a shell command runs in. Only the environment can say that there is one: a process above us with
 * the right name proves nothing. Where one was started inside another and both left their marks, the nearer counts.
 */
export function harnessOfCommand(env: Environment): CommandHarness | undefined {
  const marked = markedHarnesses(env);
  const [first] = marked;
  if (!first) return undefined;
  const nearest = nearestMarked(env);
  if (nearest) return nearest;
  if (marked.length === 1 && first.conversationVariable !== undefined)
    return { adapter: first, process: declaredProcess(first, env) };
  // A harness that declares its pid would have been found. A sandbox may hide the others.
  const adapter = marked.find(({ pidVariable }) => pidVariable === undefined) ?? first;
  if (adapter.conversationVariable !== undefined) return { adapter, process: undefined };
  return isHarnessHidden(env)
    ? { adapter, process: undefined, isHidden: true }
    : { adapter, process: parentHarness(adapter) };
}

function nearestMarked(env: Environment): CommandHarness | undefined {
  const candidates = markedHarnesses(env).map((adapter) => ({ adapter, declared: declaredProcess(adapter, env) }));
  for (const ancestor of lineageOf(process.ppid)) {
    const found = candidates.find(({ adapter, declared }) =>
      declared ? declared.pid === ancestor.pid : adapter.program.test(programOf(ancestor)),
    );
    if (found) return { adapter: found.adapter, process: ancestor, isAncestor: true };
  }
  return undefined;
}

/** Seatbelt hides every process. Bubblewrap runs as process 1 of a namespace, and hides those outside it. */
export function isHarnessHidden(env: Environment): boolean {
  if (!canSeeProcesses()) return true;
  return path.basename(readProcess(1)?.command[0] ?? '') === 'bwrap' && !nearestMarked(env);
}
