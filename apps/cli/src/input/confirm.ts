import { createInterface } from 'node:readline';

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** One reader for all questions, so that an answer which was typed ahead is not lost. */
let lines: AsyncIterator<string, undefined> | undefined;

/** Undefined at Ctrl-D. */
export async function ask(question: string): Promise<string | undefined> {
  process.stderr.write(`${question} `);
  // The terminal does its own echo and editing, and Ctrl-C ends the process as usual.
  lines ??= createInterface({ input: process.stdin, terminal: false })[Symbol.asyncIterator]();
  process.stdin.ref().resume();
  const { value } = await lines.next();
  process.stdin.pause();
  if (value === undefined) process.stderr.write('\n');
  return value?.trim();
}

/** Anything but a yes is a no, and so is Ctrl-D. */
export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await ask(`${question} [y/N]`)) ?? '');
}
