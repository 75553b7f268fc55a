// A lock that a kill frees at once. Its states are numbered links, each naming a process or nobody, and only one
// process can make the next number.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { processWithKey, readProcess } from '@crewline/harness';

const POLL_MS = 100;
const FREE = 'free';

/** Waits for the lock, and gives how to release it. */
export async function takeLock(folder: string, signal: AbortSignal): Promise<() => void> {
  for (;;) {
    const release = tryLock(folder);
    if (release) return release;
    await delay(POLL_MS, undefined, { signal });
  }
}

/** Gives how to release the lock, or undefined if another process has it. */
export function tryLock(folder: string): (() => void) | undefined {
  fs.mkdirSync(folder, { recursive: true });
  const own = readProcess(process.pid)?.key;
  if (own === undefined) throw new Error("This system's processes cannot be seen, so two landers could not take turns");
  const states = (): number[] => fs.readdirSync(folder).map(Number).filter(Number.isInteger);
  const latest = (): number => Math.max(0, ...states());
  const linkOf = (state: number): string => path.join(folder, String(state));

  const state = latest();
  try {
    if (state > 0 && processWithKey(fs.readlinkSync(linkOf(state)))) return undefined;
    fs.symlinkSync(own, linkOf(state + 1));
  } catch (error) {
    if (['EEXIST', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
  // A slow process may have made a number that was used and removed long ago.
  if (latest() !== state + 1) return undefined;
  for (const old of states().filter((each) => each <= state)) fs.rmSync(linkOf(old), { force: true });
  return () => fs.symlinkSync(FREE, linkOf(state + 2));
}
