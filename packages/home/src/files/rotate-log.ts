import fs from 'node:fs';

export interface Rotation {
  maxBytes: number;
  /** How many old files stay, from `.1`, the newest. */
  kept: number;
}

export const LOG_ROTATION: Rotation = { maxBytes: 5 * 1024 * 1024, kept: 3 };

/** Copies and empties, since stderr would follow a rename, and the trace of a crash would end up in an old file. */
export function rotateLog(log: string, kept: number): void {
  const copy = `${log}.tmp`;
  try {
    fs.copyFileSync(log, copy);
    for (let age = kept - 1; age > 0; age--)
      if (fs.existsSync(`${log}.${age}`)) fs.renameSync(`${log}.${age}`, `${log}.${age + 1}`);
    fs.renameSync(copy, `${log}.1`);
  } finally {
    fs.rmSync(copy, { force: true });
  }
  fs.truncateSync(log);
}

/** Opens a log that other processes will write to, and so can be rotated only now. Gives its descriptor. */
export function openLog(log: string, { maxBytes, kept }: Rotation = LOG_ROTATION): number {
  if ((fs.statSync(log, { throwIfNoEntry: false })?.size ?? 0) >= maxBytes) rotateLog(log, kept);
  return fs.openSync(log, 'a', 0o600);
}
