import path from 'node:path';
import type { Environment, HarnessAdapter } from '../adapter.ts';
import { adapters } from '../adapters.ts';
import { INTERPRETER, SHELL, type ProcessInfo } from './process-info.ts';
import { lineageOf, readProcess } from './process-table.ts';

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

function isGoBetween(info: ProcessInfo): boolean {
  return isShell(info.command[0] ?? '') || LAUNCHER.test(path.basename(programOf(info)));
}

/** The process that started this hook or MCP server, whatever shells stand between. */
export function parentHarness(adapter: HarnessAdapter): ProcessInfo | undefined {
  for (const ancestor of lineageOf(process.ppid)) {
    if (adapter.program.test(programOf(ancestor))) return ancestor;
    // An orphan's parent is init, which would keep its agent online for ever.
    if (!isGoBetween(ancestor)) return ancestor.pid === 1 ? undefined : ancestor;
  }
  return undefined;
}

function declaredProcess({ pidVariable }: HarnessAdapter, env: Environment): ProcessInfo | undefined {
  return pidVariable === undefined ? undefined : readProcess(Number(env[pidVariable]));
}

export function harnessOfHook(adapter: HarnessAdapter, env: Environment): ProcessInfo | undefined {
  return declaredProcess(adapter, env) ?? parentHarness(adapter);
}

/**
 * The harness that a shell command runs in. Only the environment can say that there is one: a process above us with
 * the right name proves nothing. Where one was started inside another and both left their marks, the nearer counts.
 */
export function harnessOfCommand(
  env: Environment,
): { adapter: HarnessAdapter; process: ProcessInfo | undefined } | undefined {
  const marked = adapters.filter(({ markers }) => markers.some((name) => env[name]));
  const [first] = marked;
  if (!first) return undefined;
  if (marked.length === 1 && first.conversationVariable !== undefined)
    return { adapter: first, process: declaredProcess(first, env) };

  for (const ancestor of lineageOf(process.ppid)) {
    const adapter = marked.find((candidate) => {
      const declared = declaredProcess(candidate, env);
      return declared ? declared.pid === ancestor.pid : candidate.program.test(programOf(ancestor));
    });
    if (adapter) return { adapter, process: ancestor };
  }
  // A harness that declares its pid would have been found. A sandbox may hide the others.
  const adapter = marked.find(({ pidVariable }) => pidVariable === undefined) ?? first;
  return { adapter, process: adapter.conversationVariable === undefined ? parentHarness(adapter) : undefined };
}
