import type { runProgram } from './program/run-program.ts';
import type { runHook } from './run-hook.ts';
import { loadCompiled } from './start-up/load-compiled.ts';

/** A cache holds only the functions that its first run called, so each of these has its own. */
const EVERYDAY = ['send', 'reply', 'inbox', 'read', 'status', 'task', 'reserve', 'guard'];

async function main(args: string[]): Promise<number> {
  // A hook runs around every tool call and must never fail, so it bypasses the parser, its cost and its exit codes.
  const isHook = args[0] === 'hook' && !args.includes('--help') && !args.includes('-h');
  const use = isHook ? 'hook' : (args.find((arg) => EVERYDAY.includes(arg)) ?? 'other');
  const { exports, keepCache } = loadCompiled(isHook ? 'hook.js' : 'program.js', use, process.env);
  const exitCode = await (isHook
    ? (exports as { runHook: typeof runHook }).runHook(args.slice(1), process.env)
    : (exports as { runProgram: typeof runProgram }).runProgram(args, process.env));
  // A server changes V8's flags, and no other command could use its cache.
  if (exitCode === 0 && !args.includes('mcp') && !args.includes('daemon')) keepCache();
  return exitCode;
}

// Exits outright, since a server that was told to stop may still have handles open. Every write has been awaited.
void main(process.argv.slice(2)).then((exitCode) => process.exit(exitCode));
