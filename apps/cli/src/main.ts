async function main(args: string[]): Promise<number> {
  // A hook runs around every tool call and must never fail, so it bypasses the parser, its cost and its exit codes.
  if (args[0] === 'hook' && !args.includes('--help') && !args.includes('-h')) {
    const { runHook } = await import('./hooks/run-hook.ts');
    return runHook(args.slice(1), process.env);
  }
  const { runProgram } = await import('./program/run-program.ts');
  return runProgram(args, process.env);
}

// Exits outright, since a server that was told to stop may still have handles open. Every write has been awaited.
void main(process.argv.slice(2)).then((exitCode) => process.exit(exitCode));
