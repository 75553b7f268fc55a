import type { Fields } from '../setup/installer.ts';
import { parseRecord } from '../status/read-tail.ts';

/** A harness asks for permission for each command of a chain. */
export function commandsOf(check: string | undefined): string[] {
  return check === undefined
    ? []
    : [...new Set([check, ...check.split(/&&|\|\||[;|]/)].map((part) => part.trim()).filter(Boolean))];
}

export function grantsOf(check: string | undefined): string[] {
  return ['edit files in its own worktree', ...(check === undefined ? [] : [`run ${check}`])];
}

/** The lines of a turn's output that are JSON objects. */
export function recordsIn(output: string): Fields[] {
  return output
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map(parseRecord)
    .filter((record) => record !== undefined);
}

export const newConversationId = (): string => globalThis.crypto.randomUUID();
