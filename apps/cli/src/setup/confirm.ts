import { createInterface } from 'node:readline';

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** Anything but a yes is a no, and so is Ctrl-D. */
export async function confirm(question: string): Promise<boolean> {
  process.stderr.write(`${question} [y/N] `);
  // The terminal does its own echo and editing, and Ctrl-C ends the process as usual.
  for await (const answer of createInterface({ input: process.stdin, terminal: false })) {
    return /^y(es)?$/i.test(answer.trim());
  }
  process.stderr.write('\n');
  return false;
}
