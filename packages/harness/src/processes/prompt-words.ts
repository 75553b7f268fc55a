import fs from 'node:fs';
import type { ProcessInfo } from './process-info.ts';

/**
 * Whether what looks like a flag or a subcommand in this command may be a word of its first prompt. On macOS,
 * `codex "review this"` and `codex review this` have one command line. The terminal tells them apart: an interactive
 * harness takes each key as it is pressed, and a headless one leaves the terminal reading lines, or has none.
 */
export function mayShowPromptWords({ isCommandExact, foregroundTerminal }: ProcessInfo): boolean {
  return !isCommandExact && foregroundTerminal !== undefined && !readsLines(foregroundTerminal);
}

function readsLines(terminal: string): boolean {
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  let input: number | undefined;
  try {
    input = fs.openSync(terminal, fs.constants.O_RDONLY | fs.constants.O_NOCTTY | fs.constants.O_NONBLOCK);
    // The flag that names a device differs between systems, but every stty reads its standard input.
    return /\sicanon\b/.test(execFileSync('/bin/stty', ['-a'], { encoding: 'utf8', stdio: [input, 'pipe', 'pipe'] }));
  } catch {
    // In doubt the run joins, since that is seen and staying out is not.
    return false;
  } finally {
    if (input !== undefined) fs.closeSync(input);
  }
}

/** Whether it was started with such a flag. */
export function hasFlag(harness: ProcessInfo | undefined, flag: RegExp): boolean {
  return harness !== undefined && harness.command.some((arg) => flag.test(arg)) && !mayShowPromptWords(harness);
}
